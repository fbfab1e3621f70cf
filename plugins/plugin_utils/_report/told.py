"""The one place where a task's result is read."""

from __future__ import annotations

from typing import NamedTuple

from ...module_utils._model.facts import NodeFacts
from ...module_utils._model.finding_ids import FindingId
from ...module_utils._model.findings import FindingData
from ...module_utils._model.results import AuditReport, NodeReport, PlanReport, ReportUpdate, Risk, TaskResult, Versions


class Told(NamedTuple):
    """A TaskResult in which every field has a value."""

    changed: bool
    findings: list[FindingData]
    settled: list[FindingId]
    report: ReportUpdate | NodeReport | PlanReport | AuditReport | None
    about: list[str] | None
    log_tail: str
    facts: NodeFacts | None
    risk: Risk | None
    claimed: bool
    rebooted: bool
    proven: bool
    switched: bool

    @classmethod
    def by(cls, result: TaskResult) -> Told:
        failed: bool = result.get("failed", False)
        return cls(
            changed=result.get("changed", False),
            findings=result.get("findings", []),
            settled=result.get("settled", []),
            report=result.get("report"),
            about=result.get("about"),
            log_tail=result.get("log_tail", ""),
            facts=result.get("facts"),
            risk=result.get("risk"),
            claimed=result.get("claimed", False),
            rebooted=result.get("rebooted", False) and not failed,
            proven=result.get("proven", False) and not failed,
            switched=result.get("switched", False),
        )

    @property
    def versions(self) -> Versions | None:
        """Only a task that has just read the node tells them."""
        return self.report.get("versions") if self.report else None

    @property
    def explains_failure(self) -> bool:
        return any(finding["severity"] == "error" for finding in self.findings)

    @property
    def was_cut_off(self) -> bool:
        return any(finding["id"] == "step-interrupted" for finding in self.findings)
