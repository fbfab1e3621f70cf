"""Read a node, once no other run is changing it."""

from __future__ import annotations

import time

from ansible import constants
from ansible.utils.display import Display

from ..module_utils._model.findings import Facts, StepError
from ..plugin_utils._ansible.action import AscendAction
from ..plugin_utils._ansible.claimant import identity, must_wait
from ..plugin_utils._config.conversions import to_flag

_POLL_SECONDS = 5


class ActionModule(AscendAction):
    def work(self, task_vars: Facts) -> Facts:
        only_looking = self._task.check_mode or to_flag(self._task.args.get("audit", False))
        me, first_seen = identity(constants.DEFAULT_LOCAL_TMP), None
        while True:
            result = self._execute_module("npuops.ascend.stack_facts", self._task.args, task_vars=task_vars)
            claim = None if only_looking or "facts" not in result else result["facts"]["stack"]["claim"]
            try:
                if not must_wait(claim, first_seen, me):
                    return result
            except StepError as error:
                return self.blocked(error.finding)
            if first_seen is None:
                first_seen = claim
                Display().display(f"{task_vars['inventory_hostname']}: waiting for the end of an earlier run's work.")
            time.sleep(_POLL_SECONDS)
