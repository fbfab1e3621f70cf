"""Reboot a node, looking at its chips once more in the same breath."""

from __future__ import annotations

from ..module_utils._model.findings import Facts
from ..plugin_utils._ansible.action import AscendAction

_REBOOT = {"msg": "Rebooting to activate the Ascend driver and firmware", "reboot_timeout": 1800}


class ActionModule(AscendAction):
    def work(self, task_vars: Facts) -> Facts:
        clearance = self._execute_module("npuops.ascend.reboot_clearance", self._task.args, task_vars=task_vars)
        if not clearance.get("reboot"):
            return {**clearance, "rebooted": False}
        task = self._task.copy()
        task.action, task.args = "ansible.builtin.reboot", dict(_REBOOT)
        reboot = self._shared_loader_obj.action_loader.get(
            task.action,
            task=task,
            connection=self._connection,
            play_context=self._play_context,
            loader=self._loader,
            templar=self._templar,
            shared_loader_obj=self._shared_loader_obj,
        )
        return reboot.run(task_vars=task_vars)
