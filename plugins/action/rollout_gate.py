"""Say whether the next batch of a rollout may start."""

from __future__ import annotations

from ..module_utils._model.findings import Facts, Finding
from ..plugin_utils._ansible.action import AscendAction
from ..plugin_utils._jobs.rollout.schedule import reason_to_stop


class ActionModule(AscendAction):
    _requires_connection = False

    def work(self, task_vars: Facts) -> Facts:
        schedule = self._task.args["schedule"]
        start = min(map(schedule["hosts"].index, task_vars["ansible_play_batch"]))
        outcomes = {name: task_vars["hostvars"][name].get("_ascend_outcome") for name in schedule["hosts"][:start]}
        reason = reason_to_stop(schedule, outcomes)
        if not reason:
            return {"stop": ""}
        fix = "See to those hosts and run again, or raise ascend_rollout_max_failures."
        finding = Finding("rollout-stopped", f"The rollout stopped before this node: {reason}.", fix, "warning")
        return {"stop": reason, "findings": [finding.as_dict()], "about": schedule["hosts"][start:]}
