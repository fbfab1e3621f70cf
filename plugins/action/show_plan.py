"""Show the plans of all hosts as one."""

from __future__ import annotations

from ansible.utils.display import Display

from ..module_utils._model.findings import Facts
from ..plugin_utils._ansible.action import AscendAction
from ..plugin_utils._report import Report, text


class ActionModule(AscendAction):
    _requires_connection = False

    def work(self, task_vars: Facts) -> Facts:
        report = Report()
        # A dry run of the collection's playbooks ends with the plan.
        if self._task.check_mode and task_vars.get("_ascend_reported"):
            return {}
        for host in task_vars["ansible_play_batch"]:
            plan = task_vars["hostvars"].raw_get(host).get("_ascend_plan", {})
            if "report" in plan:
                report.expect([host])
                report.absorb(host, plan)
        # Not as a result, which Ansible would print as JSON or fold as YAML.
        Display().display(text.plan(report.hosts) if report.hosts else "No layer is selected.")
        return {}
