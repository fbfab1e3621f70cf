"""The one vocabulary in which plans, modules and reports name a problem."""

from __future__ import annotations

from dataclasses import asdict, dataclass, field
from typing import Any, Dict

Facts = Dict[str, Any]


@dataclass
class Finding:
    id: str
    cause: str
    fix: str
    severity: str = "error"
    evidence: list[str] = field(default_factory=list)
    environment: bool = True
    action: str | None = None  # what was done about it, if anything

    def as_dict(self) -> Facts:
        return asdict(self)

    def __str__(self) -> str:
        return "\n".join([f"[{self.id}] {self.cause}", *(f"  | {line}" for line in self.evidence), f"  {self.fix}"])


def repaired(finding_id: str, cause: str, action: str) -> Finding:
    return Finding(finding_id, cause, "Nothing more to do.", severity="info", action=action)


class StepError(Exception):
    """A failure that says what was found, what was wanted and what to do next."""

    def __init__(self, finding_id: str, cause: str, fix: str, evidence: list[str] | None = None, log: str = "") -> None:
        self.finding = Finding(finding_id, cause, fix, evidence=evidence or [])
        self.log = log  # what the failed command printed, for the diagnosis
        super().__init__(str(self.finding))
