"""Our own clone of PyPTO."""

from __future__ import annotations

from pathlib import Path

from ..._base.module import Run
from ..._model.facts import BuildArchive
from ..._model.typing_forms import TypedDict
from ..._read.git import read_checkout, remote_commit
from .clone import move_clone
from .read import read_recipe
from .step import PyptoOptions, build_of


class Options(PyptoOptions):
    token: str | None


class Returns(TypedDict, total=False):
    archives: list[BuildArchive]


def _commit(path: Path) -> str | None:
    checkout = read_checkout(path)
    return checkout["commit"] if checkout else None


def prepare_checkout(run: Run[Options, Returns]) -> None:
    """Bring our own clone to its ref, and say which further archives that revision needs."""
    build, token = build_of(run.params), run.params["token"]
    path, remote = Path(build["checkout"]), build["remote"]
    before = _commit(path)
    if remote and (before is None or before != remote_commit(path, remote["url"], remote["ref"], token)):
        if not run.check_mode:
            move_clone(path, remote["url"], remote["ref"], token)
        after = remote["ref"] if run.check_mode else _commit(path)
        if after != before:
            run.change("PyPTO checkout", before, after)
    run.returns["archives"] = read_recipe(path, build["cann_prefix"] is not None)["archives"]
