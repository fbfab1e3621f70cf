"""Choose a rollout's canaries and batches, from every host's plan."""

from __future__ import annotations

from typing import TypedDict

from ..module_utils._model.typing_forms import Json
from ..plugin_utils._ansible.action import AscendAction
from ..plugin_utils._ansible.arguments import NoArguments
from ..plugin_utils._ansible.registered import Registered
from ..plugin_utils._jobs.rollout.schedule import Schedule, describe, make_schedule


class Result(TypedDict):
    schedule: Schedule
    summary: str


class ActionModule(AscendAction[NoArguments]):
    takes = NoArguments
    _requires_connection = False

    def work(self, task_vars: Json) -> Result:
        plans = {name: Registered.on(name, task_vars).plan for name in task_vars["ansible_play_hosts"]}
        lost = [name for name in task_vars["ansible_play_hosts_all"] if name not in plans]
        nodes = {name: plan["rollout"] for name, plan in plans.items() if plan and plan["rollout"]}
        schedule = make_schedule(self.settings(task_vars), nodes, lost)
        return {"schedule": schedule, "summary": describe(schedule)}
