"""Show the plans of all hosts as one."""

from __future__ import annotations

from ansible.utils.display import Display

from ..module_utils._model.results import TaskResult
from ..module_utils._model.typing_forms import Json
from ..plugin_utils._ansible.action import AscendAction
from ..plugin_utils._ansible.arguments import NoArguments
from ..plugin_utils._ansible.registered import Registered
from ..plugin_utils._report import Report, text


class ActionModule(AscendAction[NoArguments]):
    takes = NoArguments
    _requires_connection = False

    def work(self, task_vars: Json) -> TaskResult:
        report = Report()
        # A dry run of the collection's playbooks ends with the plan.
        if self.check_mode and Registered(task_vars).has_report:
            return {}
        for host in task_vars["ansible_play_batch"]:
            if plan := Registered.on(host, task_vars).plan:
                report.absorb_plan(host, plan)
        # Not as a result, which Ansible would print as JSON or fold as YAML.
        Display().display(text.plan(report.hosts) if report.hosts else "No layer is selected.")
        return {}
