"""Switching the links that name the active release."""

from __future__ import annotations

import os
from pathlib import Path

from .._base.files import link_target, point_link
from .._base.module import Run
from .._model.findings import Finding, StepError
from .._model.results import ReportUpdate
from .._model.steps import Link
from .._model.typing_forms import TypedDict
from .._read.npu import current_holders
from .step import OfRun


class Options(OfRun):
    links: list[Link]


class Returns(TypedDict, total=False):
    switched: bool
    report: ReportUpdate


def activate(run: Run[Options, Returns]) -> None:
    links = {
        Path(link["path"]): link["target"]
        for link in run.params["links"]
        if not link["if_present"] or (Path(link["path"]).parent / link["target"]).exists()
    }
    moves = {path: target for path, target in links.items() if link_target(path) != target}
    for path in moves:
        if os.path.lexists(path) and not path.is_symlink():
            cause = f"{path} should be a link to {moves[path]}, but is a file or folder that we did not create."
            raise StepError("path-in-use", cause, "Move it away and run again.")
    holders = current_holders(run.params) if any(path.exists() for path in moves) else []
    if holders:
        cause = "The new release is installed, but the old one stays active while the chips are held."
        run.findings.append(Finding("chips-held", cause, "Run again when the node is idle.", "warning", holders))
        run.returns["report"] = {"status": "deferred"}
        return
    for path, target in moves.items():
        if run.change(str(path), link_target(path), target):
            point_link(path, target)
    run.returns["switched"] = True
