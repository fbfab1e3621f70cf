"""The cluster's report, gathered from task results. `text` shows it, and `files` stores it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence

from ...module_utils._model.finding_ids import FindingId
from ...module_utils._model.findings import Finding, FindingData
from ...module_utils._model.results import Plan, TaskResult
from ...module_utils._model.secrets import masked
from ...module_utils._model.typing_forms import Json
from ...module_utils._model.verdicts import STATUS_FINDINGS
from .clock import stamp
from .progress import Progress
from .records import STOPPED, Host, HostFinding, blank_host, host_finding, versions_in
from .told import Told

_EVIDENCE_LINES = 8
_NO_RESULT = ("No start of json char", "MODULE FAILURE", "set the interpreter", "module interpreter")


def _task_failure(task: str, attempts: Sequence[Json], was_read: bool) -> Finding:
    """Over SSH without pipelining, a module's stderr arrives as its stdout."""
    said = "\n".join(str(one.get(key) or "") for one in attempts for key in ("msg", "module_stdout", "module_stderr"))
    lines = [line for line in masked(said).splitlines() if line.strip()]
    fix = "Correct what the task's message names, and run the playbook again."
    if not was_read and any(sign in said for sign in _NO_RESULT):
        fix = "The node's Python did not run the module. Set ansible_python_interpreter to one that works."
        if "SyntaxError" in said or "requires Python" in said:
            fix += " If the node has only Python 3.7, use ansible-core 2.16 or 2.17 on the controller."
    return Finding("task-failed", f"The task '{task}' failed.", fix, evidence=lines[-_EVIDENCE_LINES:])


def _listed(findings: Iterable[Finding]) -> list[HostFinding]:
    return [host_finding(finding.as_dict()) for finding in findings]


class Report:
    def __init__(self) -> None:
        self.dry = False
        self.hosts: dict[str, Host] = {}
        self.progress: dict[str, Progress] = defaultdict(Progress)

    def expect(self, names: Iterable[str]) -> None:
        for name in names:
            self.hosts.setdefault(name, blank_host())

    def still_going(self) -> list[str]:
        return [name for name, host in self.hosts.items() if host["status"] not in STOPPED]

    def _forget(self, name: str, ids: Collection[FindingId]) -> None:
        host = self.hosts[name]
        host["findings"] = [finding for finding in host["findings"] if finding["id"] not in ids]

    def _add(self, name: str, findings: Iterable[FindingData]) -> None:
        known = self.hosts[name]["findings"]
        known += [host_finding(finding) for finding in findings if finding not in known]

    def _add_diagnosed(self, name: str, finding: Finding) -> None:
        known = self.hosts[name]["findings"]
        same_fault = [one for one in known if one["id"] == finding.id and one["severity"] == "error"]
        if same_fault:
            same_fault[-1]["fix"] = f"{finding.cause} {finding.fix} {same_fault[-1]['fix']}"
        else:
            known += _listed([finding])

    def _activate_staged(self, name: str) -> None:
        versions = versions_in(self.hosts[name])
        if versions["cann_staged"]:
            versions["cann"], versions["cann_staged"] = versions["cann_staged"], None
            self.hosts[name]["versions"] = versions

    def absorb(self, name: str, result: TaskResult) -> None:
        """Take what one of our own tasks tells, and diagnose the log of one that failed."""
        told = Told.by(result)
        # What an earlier reading said about reboots and busy chips is out of date.
        if told.versions or (told.rebooted and not self.dry):
            self._forget(name, STATUS_FINDINGS)
        if told.report:
            self.hosts[name] = {**self.hosts[name], **told.report, "time": stamp()}
        if told.switched and not self.dry:
            self._activate_staged(name)
        self.progress[name].absorb(told)
        self._forget(name, told.settled)
        self._add(name, told.findings)
        if told.log_tail:
            from .diagnosis import diagnose  # its signatures are slow to load, and most runs have no failure

            for finding in diagnose(told.log_tail, told.facts):
                self._add_diagnosed(name, finding)

    def absorb_plan(self, name: str, plan: Plan) -> None:
        self.expect([name])
        self.absorb(name, {"report": plan["report"], "findings": plan["findings"], "risk": plan["risk"]})

    def fail(self, name: str, task: str, attempts: Sequence[Json], explained: bool) -> None:
        """`explained`: the result was one of ours, and has set its own finding and, if it is not `failed`, status."""
        host = self.hosts[name]
        host["time"] = stamp()
        if host["status"] != "blocked":
            host["status"] = "failed"
            if not explained:
                host["findings"] += _listed([_task_failure(task, attempts, bool(host["versions"]))])
            self._add(name, map(Finding.as_dict, self.progress[name].after_failure()))

    def lose(self, name: str, message: str) -> None:
        fix = "Check that it is up and that you can log in to it with SSH, then run the playbook again."
        finding = Finding("unreachable", "The host cannot be reached.", fix, evidence=[masked(message)])
        self.hosts[name].update({"status": "unreachable", "time": stamp()})
        self._add(name, map(Finding.as_dict, [finding, *self.progress[name].after_failure()]))

    def in_case_of_death(self, names: Iterable[str]) -> dict[str, Host]:
        """The hosts as they must read if the run is killed while it changes these."""
        hosts = dict(self.hosts)
        for name in names:
            findings = [*hosts[name]["findings"], *_listed(self.progress[name].if_never_finished())]
            hosts[name] = {**hosts[name], "status": "unverified", "findings": findings}
        return hosts
