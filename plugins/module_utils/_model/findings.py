"""The one vocabulary in which plans, modules and reports name a problem."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from .typing_forms import Literal, TypedDict

if TYPE_CHECKING:
    from .finding_ids import FindingId

Severity = Literal["error", "warning", "info"]


class FindingData(TypedDict):
    id: FindingId
    cause: str
    fix: str
    severity: Severity
    evidence: list[str]
    environment: bool
    action: str | None


@dataclass
class Finding:
    id: FindingId
    cause: str
    fix: str
    severity: Severity = "error"
    evidence: list[str] = field(default_factory=list)
    environment: bool = True
    action: str | None = None  # what was done about it, if anything

    def as_dict(self) -> FindingData:
        return {
            "id": self.id,
            "cause": self.cause,
            "fix": self.fix,
            "severity": self.severity,
            "evidence": list(self.evidence),
            "environment": self.environment,
            "action": self.action,
        }

    def __str__(self) -> str:
        return "\n".join([f"[{self.id}] {self.cause}", *(f"  | {line}" for line in self.evidence), f"  {self.fix}"])


def repaired(finding_id: FindingId, cause: str, action: str) -> Finding:
    return Finding(finding_id, cause, "There is nothing more to do.", severity="info", action=action)


class StepError(Exception):
    """A failure that says what was found, what was wanted and what to do next."""

    def __init__(
        self, finding_id: FindingId, cause: str, fix: str, evidence: list[str] | None = None, log: str = ""
    ) -> None:
        self.finding = Finding(finding_id, cause, fix, evidence=evidence or [])
        self.log = log  # what the failed command printed, for the diagnosis
        super().__init__(str(self.finding))
