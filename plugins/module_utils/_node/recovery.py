"""Claiming a node, and clearing up after a run that died on it."""

from __future__ import annotations

from .._act.vendor_links import restore
from .._base.claim import claiming
from .._base.module import Run
from .._base.stack import Stack
from .._model.findings import repaired
from .._model.records import Claim
from .._model.results import TaskResult
from .._model.steps import RunOptions
from .._model.typing_forms import TypedDict
from .._read.vendor_links import displaced


class Options(TypedDict):
    claimant: RunOptions
    seen: Claim | None


def claim_node(run: Run[Options, TaskResult]) -> None:
    if run.check_mode:
        return
    stack = Stack(run.params["claimant"]["stack_path"])
    with claiming(run.params["claimant"], run.params["seen"]):
        run.returns["claimed"] = True
        for path, target in displaced(stack.state()).items():
            run.change(path, "moved", target)
            cause = f"An interrupted install left {path} leading elsewhere."
            run.findings.append(repaired("installer-failed", cause, f"pointed it at {target} again"))
        restore(stack)
        stack.clear_scratch()
