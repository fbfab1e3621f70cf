"""Claim the node. As our own action, it opens the connection as the uploads that follow need it."""

from __future__ import annotations

from ..module_utils._model.findings import Facts
from ..plugin_utils._ansible.action import AscendAction


class ActionModule(AscendAction):
    def work(self, task_vars: Facts) -> Facts:
        return self._execute_module("npuops.ascend.claim", self._task.args, task_vars=task_vars)
