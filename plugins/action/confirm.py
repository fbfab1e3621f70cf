"""Ask once, for all hosts, before their changes. A bundle that cannot serve one host stops all."""

from __future__ import annotations

from pathlib import Path

from ansible import constants
from ansible.errors import AnsiblePromptInterrupt, AnsiblePromptNoninteractive
from ansible.utils.display import Display

from ..module_utils._model.findings import Finding
from ..module_utils._model.results import Plan, TaskResult
from ..module_utils._model.typing_forms import Json
from ..plugin_utils._ansible.action import AscendAction
from ..plugin_utils._ansible.arguments import NoArguments
from ..plugin_utils._ansible.registered import Registered
from ..plugin_utils._jobs.bundle.check import reason_to_stop

_NAMES_SHOWN = 10


def question(plans: dict[str, Plan]) -> str | None:
    hosts_by_change: dict[str, list[str]] = {}
    for host, plan in plans.items():
        for change in plan["needs_consent"]:
            hosts_by_change.setdefault(change, []).append(host)
    lines = [
        f"  {change}  on {len(hosts)}: {', '.join(hosts[:_NAMES_SHOWN])}{', ...' if hosts[_NAMES_SHOWN:] else ''}"
        for change, hosts in hosts_by_change.items()
    ]
    return "\n".join(["About to change:", *lines, "Go on? [y/N]"]) if lines else None


class ActionModule(AscendAction[NoArguments]):
    takes = NoArguments
    _requires_connection = False

    def work(self, task_vars: Json) -> TaskResult:
        if fault := reason_to_stop(Path(constants.DEFAULT_LOCAL_TMP)):
            return self.blocked(fault)
        batch = task_vars["ansible_play_batch"]
        plans = {host: plan for host in batch if (plan := Registered.on(host, task_vars).plan)}
        prompt = question(plans)
        if prompt is None or self.check_mode:
            return {}
        try:
            answer = Display().prompt_until(prompt)
        except AnsiblePromptInterrupt:
            answer = b"no"
        except AnsiblePromptNoninteractive:
            if not any(plan["needs_consent"] and plan["consent_required"] for plan in plans.values()):
                return {}
            return self._stop(
                "ascend_confirm is true, but this run has no terminal to ask on. Nothing was changed.",
                "Run the playbook from a terminal, or pass -e ascend_confirm=false to make the changes unasked.",
            )
        if answer.strip().lower() in (b"y", b"yes"):
            return {}
        return self._stop(
            "The changes were not confirmed; nothing was changed.", "To make them, run again and answer yes."
        )

    def _stop(self, cause: str, fix: str) -> TaskResult:
        return self.blocked(Finding("not-confirmed", cause, fix))
