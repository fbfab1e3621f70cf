"""Reboot a node, looking at its chips once more in the same breath."""

from __future__ import annotations

from typing import TypedDict, cast

from ..module_utils._model.results import TaskResult
from ..module_utils._model.steps import RunOptions
from ..module_utils._model.typing_forms import Json
from ..plugin_utils._ansible.action import AscendAction
from ..plugin_utils._ansible.connection import run_action

_REBOOT = {"msg": "Rebooting to activate the Ascend driver and firmware", "reboot_timeout": 1800}


class Arguments(TypedDict):
    stack_path: str
    run: RunOptions


class Clearance(TaskResult, total=False):
    reboot: bool


class ActionModule(AscendAction[Arguments]):
    takes = Arguments

    def work(self, task_vars: Json) -> TaskResult:
        clearance = cast(Clearance, self.call("reboot_clearance", self.arguments, task_vars))
        if not clearance.get("reboot"):
            clearance["rebooted"] = False
            return clearance
        return cast(TaskResult, run_action(self, "ansible.builtin.reboot", _REBOOT, task_vars))
