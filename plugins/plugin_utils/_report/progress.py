"""What a run that stops half-way can say of the stack that a node was using."""

from __future__ import annotations

from dataclasses import dataclass, field

from ...module_utils._model.findings import Finding
from .told import Told


@dataclass
class Progress:
    """One host's way through its plan, as the tasks' results tell it."""

    claimed: bool = False
    passed: bool = False
    kept: str | None = None  # the active release, while another is installed beside it
    in_place: dict[str, list[str]] = field(default_factory=dict)  # by layer, what is to change under that release
    begun: list[str] = field(default_factory=list)  # of those, what may have been changed and is not yet verified

    def absorb(self, told: Told) -> None:
        if told.risk:
            self.kept, self.in_place, self.passed = told.risk["kept"], dict(told.risk["in_place"]), False
        if told.switched:
            self.kept = None
        self.claimed = self.claimed or told.claimed
        self.passed = self.passed or told.proven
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
            fix = "Run the playbook again once the failure is corrected, or put ascend_cann_version back to stay on it."
            return [Finding("previous-stack-kept", cause, fix, "info")]
        return []

    def if_never_finished(self) -> list[Finding]:
        cause = "The run that was changing this node has not ended, or was killed."
        planned = [subject for subjects in self.in_place.values() for subject in subjects]
        return [
            Finding("run-unfinished", cause, "Wait for its end. If it was killed, run its playbook again.", "warning"),
            *self.after_failure([*self.begun, *planned]),
        ]
