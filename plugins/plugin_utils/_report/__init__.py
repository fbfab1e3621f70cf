"""The cluster's report, gathered from task results. `text` shows it, and `files` stores it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from ...module_utils._model.findings import Facts, Finding
from ...module_utils._model.secrets import masked
from ...module_utils._model.verdicts import STATUS_FINDINGS
from .clock import stamp
from .diagnosis import diagnose
from .progress import Progress
from .text import outcome, some_names

__all__ = ["Report", "some_names"]

_EVIDENCE_LINES = 8
_NO_RESULT = ("No start of json char", "MODULE FAILURE", "set the interpreter", "module interpreter")


def _task_failure(task: str, attempts: Sequence[Mapping[str, Any]], was_read: bool) -> Finding:
    """Over SSH without pipelining, a module's stderr arrives as its stdout."""
    said = "\n".join(str(one.get(key) or "") for one in attempts for key in ("msg", "module_stdout", "module_stderr"))
    lines, fix = [line for line in masked(said).splitlines() if line.strip()], "Fix the cause and run again."
    if not was_read and any(sign in said for sign in _NO_RESULT):
        fix = "The node's Python did not run the module. Set ansible_python_interpreter to one that works."
        if "SyntaxError" in said or "requires Python" in said:
            fix += " If the node has only Python 3.7, use ansible-core 2.16 or 2.17 on the controller."
    return Finding("task-failed", f"The task '{task}' failed.", fix, evidence=lines[-_EVIDENCE_LINES:])


class Report:
    def __init__(self) -> None:
        self.dry = False
        self.hosts: dict[str, Facts] = {}
        self.progress: dict[str, Progress] = defaultdict(Progress)

    def expect(self, names: Iterable[str]) -> None:
        for name in names:
            verification = {"mode": "none", "passed": None, "max_error": None}
            blank: Facts = {
                "status": "not_started",
                "findings": [],
                "verification": verification,
                "versions": {},
                "changes": [],
                "time": None,
            }
            self.hosts.setdefault(name, blank)

    def still_going(self) -> list[str]:
        return [name for name, host in self.hosts.items() if host["status"] not in ("blocked", "failed", "unreachable")]

    def forget_status_findings(self, name: str) -> None:
        """Drop what an earlier reading said about reboots and busy chips."""
        self._forget(name, STATUS_FINDINGS)

    def _forget(self, name: str, ids: Iterable[str]) -> None:
        host = self.hosts[name]
        host["findings"] = [finding for finding in host["findings"] if finding["id"] not in ids]

    def _add(self, name: str, findings: Iterable[Facts]) -> None:
        known = self.hosts[name]["findings"]
        known += [finding for finding in findings if finding not in known]

    def absorb(self, name: str, result: Mapping[str, Any]) -> None:
        """Take the `report` and `findings` of one of our own tasks, and diagnose its `log_tail` if it failed."""
        host = self.hosts[name]
        if "versions" in result.get("report", {}):
            self.forget_status_findings(name)
        if "report" in result:
            host.update(result["report"], time=stamp())
        if result.get("switched") and not self.dry and host["versions"].get("cann_staged"):
            host["versions"] = {**host["versions"], "cann": host["versions"]["cann_staged"], "cann_staged": None}
        self.progress[name].absorb(result)
        self._forget(name, result.get("settled", []))
        self._add(name, result.get("findings", []))
        for finding in diagnose(result["log_tail"], result.get("facts")) if result.get("log_tail") else []:
            same_fault = [
                known for known in host["findings"] if (known["id"], known["severity"]) == (finding.id, "error")
            ]
            if same_fault:
                same_fault[-1]["fix"] = f"{finding.cause} {finding.fix} {same_fault[-1]['fix']}"
            else:
                host["findings"].append(finding.as_dict())

    def fail(self, name: str, task: str, attempts: Sequence[Mapping[str, Any]], explained: bool) -> None:
        """`explained`: the result was one of ours, and has set its own finding and, if it is not `failed`, status."""
        host = self.hosts[name]
        host["time"] = stamp()
        if host["status"] != "blocked":
            host["status"] = "failed"
            if not explained:
                host["findings"].append(_task_failure(task, attempts, bool(host["versions"])).as_dict())
            self._add(name, map(Finding.as_dict, self.progress[name].after_failure()))

    def lose(self, name: str, message: str) -> None:
        finding = Finding(
            "unreachable", "The host cannot be reached.", "Check SSH and run again.", evidence=[masked(message)]
        )
        self.hosts[name].update(status="unreachable", time=stamp())
        self._add(name, map(Finding.as_dict, [finding, *self.progress[name].after_failure()]))

    def in_case_of_death(self, names: Iterable[str]) -> dict[str, Facts]:
        """The hosts as they must read if the run is killed while it changes these."""
        hosts = dict(self.hosts)
        for name in names:
            findings = [*hosts[name]["findings"], *map(Finding.as_dict, self.progress[name].if_never_finished())]
            hosts[name] = {**hosts[name], "status": "unverified", "findings": findings}
        return hosts

    def render(self, table: list[str] | None = None) -> str:
        return outcome(self.hosts, table)
