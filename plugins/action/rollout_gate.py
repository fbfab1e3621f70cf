"""Say whether the next batch of a rollout may start."""

from __future__ import annotations

from typing import TypedDict

from ..module_utils._model.findings import Finding
from ..module_utils._model.results import TaskResult
from ..module_utils._model.typing_forms import Json
from ..plugin_utils._ansible.action import AscendAction
from ..plugin_utils._ansible.registered import Registered
from ..plugin_utils._jobs.rollout.schedule import Schedule, reason_to_stop


class Arguments(TypedDict):
    schedule: Schedule


class Result(TaskResult):
    stop: str


class ActionModule(AscendAction[Arguments]):
    takes = Arguments
    _requires_connection = False

    def work(self, task_vars: Json) -> Result:
        schedule = self.arguments["schedule"]
        start = min(map(schedule["hosts"].index, task_vars["ansible_play_batch"]))
        outcomes = {name: Registered.on(name, task_vars).outcome for name in schedule["hosts"][:start]}
        reason = reason_to_stop(schedule, outcomes)
        if not reason:
            return {"stop": ""}
        fix = "Follow those hosts' own findings and run rollout.yml again, or raise ascend_rollout_max_failures."
        finding = Finding("rollout-stopped", f"The rollout stopped before this node: {reason}.", fix, "warning")
        return {"stop": reason, "findings": [finding.as_dict()], "about": schedule["hosts"][start:]}
