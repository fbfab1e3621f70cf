"""Read a node, once no other run is changing it."""

from __future__ import annotations

import time
from collections.abc import Mapping
from typing import Annotated, TypedDict, cast

from ansible import constants
from ansible.utils.display import Display

from ..module_utils._model.findings import StepError
from ..module_utils._model.query import Query
from ..module_utils._model.results import TaskResult
from ..module_utils._model.typing_forms import Json
from ..plugin_utils._ansible.action import AscendAction
from ..plugin_utils._ansible.arguments import Default, Secret
from ..plugin_utils._ansible.claimant import identity, must_wait
from ..plugin_utils._ansible.registered import pack

_POLL_SECONDS = 5


class Arguments(TypedDict):
    query: Query
    audit: Annotated[bool, Default(False)]
    removing: Annotated[bool, Default(False)]
    sensors: Annotated[bool, Default(False)]
    packed: Annotated[bool, Default(False)]
    token: Annotated[str | None, Secret]


class ActionModule(AscendAction[Arguments]):
    takes = Arguments

    def _with_cluster(self, result: TaskResult, task_vars: Json) -> TaskResult:
        if self.arguments["query"]["kubernetes"] and "facts" in result:
            from ..plugin_utils._ansible.cluster import Membership  # most runs have no use for it

            result["facts"]["stack"]["kubernetes"] = Membership(self, task_vars).read()
        return result

    def work(self, task_vars: Json) -> Mapping[str, object]:
        result = self._read(task_vars)
        packed = pack(result.pop("facts")) if self.arguments["packed"] and "facts" in result else {}
        return {**result, **packed}

    def _read(self, task_vars: Json) -> TaskResult:
        only_looking = self.check_mode or self.arguments["audit"]
        me, first_seen = identity(constants.DEFAULT_LOCAL_TMP), None
        while True:
            result = cast(TaskResult, self.call("stack_facts", self.arguments, task_vars))
            claim = None if only_looking or "facts" not in result else result["facts"]["stack"]["claim"]
            try:
                if not must_wait(claim, first_seen, me):
                    return self._with_cluster(result, task_vars)
            except StepError as error:
                return self.blocked(error.finding)
            if first_seen is None:
                first_seen = claim
                Display().display(f"{task_vars['inventory_hostname']}: waiting for the end of an earlier run's work.")
            time.sleep(_POLL_SECONDS)
