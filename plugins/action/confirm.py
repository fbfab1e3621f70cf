"""Ask once, for all hosts, before their changes. A bundle that cannot serve one host stops all."""

from __future__ import annotations

from pathlib import Path

from ansible import constants
from ansible.errors import AnsiblePromptInterrupt, AnsiblePromptNoninteractive
from ansible.utils.display import Display

from ..module_utils._model.findings import Facts, Finding
from ..plugin_utils._ansible.action import AscendAction
from ..plugin_utils._jobs.bundle.check import reason_to_stop

_NAMES_SHOWN = 10


def question(plans: dict[str, Facts]) -> str | None:
    hosts_by_change: dict[str, list[str]] = {}
    for host, plan in plans.items():
        for change in plan["needs_consent"]:
            hosts_by_change.setdefault(change, []).append(host)
    lines = [
        f"  {change}  on {len(hosts)}: {', '.join(hosts[:_NAMES_SHOWN])}{', ...' if hosts[_NAMES_SHOWN:] else ''}"
        for change, hosts in hosts_by_change.items()
    ]
    return "\n".join(["About to change:", *lines, "Go on? [y/N]"]) if lines else None


class ActionModule(AscendAction):
    _requires_connection = False

    def work(self, task_vars: Facts) -> Facts:
        if fault := reason_to_stop(Path(constants.DEFAULT_LOCAL_TMP)):
            return self.blocked(fault)
        plans = {host: task_vars["hostvars"][host]["_ascend_plan"] for host in task_vars["ansible_play_batch"]}
        prompt = question(plans)
        if prompt is None or self._task.check_mode:
            return {}
        try:
            answer = Display().prompt_until(prompt)
        except AnsiblePromptInterrupt:
            answer = b"no"
        except AnsiblePromptNoninteractive:
            if not any(plan["needs_consent"] and plan["consent_required"] for plan in plans.values()):
                return {}
            return self._stop(
                "ascend_confirm is true, but there is no terminal to ask on.", "Use one, or set it to false."
            )
        if answer.strip().lower() in (b"y", b"yes"):
            return {}
        return self._stop("The changes were not confirmed; nothing was changed.", "Run again and answer yes.")

    def _stop(self, cause: str, fix: str) -> Facts:
        return self.blocked(Finding("not-confirmed", cause, fix))
