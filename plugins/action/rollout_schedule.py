"""Choose a rollout's canaries and batches, from every host's plan."""

from __future__ import annotations

from ..module_utils._model.findings import Facts
from ..plugin_utils._ansible.action import AscendAction
from ..plugin_utils._jobs.rollout.schedule import describe, make_schedule


class ActionModule(AscendAction):
    _requires_connection = False

    def work(self, task_vars: Facts) -> Facts:
        plans = {name: task_vars["hostvars"][name]["_ascend_plan"] for name in task_vars["ansible_play_hosts"]}
        lost = [name for name in task_vars["ansible_play_hosts_all"] if name not in plans]
        nodes = {name: plan["rollout"] for name, plan in plans.items() if "rollout" in plan}
        schedule = make_schedule(self.settings(task_vars), nodes, lost)
        return {"schedule": schedule, "summary": describe(schedule)}
