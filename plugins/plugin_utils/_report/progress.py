"""What a run that stops half-way can say of the stack that a node was using."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from ...module_utils._model.findings import Finding


@dataclass
class Progress:
    """One host's way through its plan, as the tasks' results tell it."""

    claimed: bool = False
    passed: bool = False
    kept: str | None = None  # the active release, while another is installed beside it
    in_place: dict[str, list[str]] = field(default_factory=dict)  # by layer, what is to change under that release
    begun: list[str] = field(default_factory=list)  # of those, what may have been changed and is not yet verified

    def absorb(self, result: Mapping[str, Any]) -> None:
        if "risk" in result:
            self.kept, self.in_place = result["risk"]["kept"], dict(result["risk"]["in_place"])
            self.passed = False
        self.claimed = self.claimed or bool(result.get("claimed"))
        if result.get("switched"):
            self.kept = None
        if "verdict" in result and result["report"]["status"] in ("verified", "partial") and not result.get("failed"):
            self.passed = True
        # What passed is the new release. Until the switch, jobs get the old one, on whatever was changed under it.
        if self.passed and self.kept is None:
            self.in_place, self.begun = {}, []

    def enter(self, layer: str) -> None:
        self.begun += self.in_place.pop(layer, [])

    def after_failure(self, subjects: list[str] | None = None) -> list[Finding]:
        subjects = self.begun if subjects is None else subjects
        if self.claimed and subjects:
            cause = f"The stack in use may not work: the run was changing it in place ({', '.join(subjects)})."
            return [Finding("stack-suspect", cause, "Keep jobs off the node until a run has verified it.")]
        if self.claimed and self.kept:
            cause = f"Release {self.kept} is still the active one in env_setup.sh, and was not touched."
            return [Finding("previous-stack-kept", cause, "Run again, or revert the pin.", "info")]
        return []

    def if_never_finished(self) -> list[Finding]:
        cause = "The run that was changing this node has not ended, or was killed."
        planned = [subject for subjects in self.in_place.values() for subject in subjects]
        return [
            Finding("run-unfinished", cause, "If it was killed, run it again.", "warning"),
            *self.after_failure([*self.begun, *planned]),
        ]
