"""Our own clone of PyPTO."""

from __future__ import annotations

from pathlib import Path

from ..._base.module import Run
from ..._read.git import move_clone, read_checkout, remote_commit
from .read import read_recipe


def prepare_checkout(run: Run) -> None:
    """Bring our own clone to its ref, and say which further archives that revision needs."""
    path, url, ref, token = Path(run.params["path"]), run.params["url"], run.params["ref"], run.params["token"]
    before = (read_checkout(path) or {}).get("commit")
    if url and (before is None or before != remote_commit(path, url, ref, token)):
        if not run.check_mode:
            move_clone(path, url, ref, token)
        after = ref if run.check_mode else (read_checkout(path) or {}).get("commit")
        if after != before:
            run.change("PyPTO checkout", before, after)
    run.returns["archives"] = read_recipe(path, run.params["with_cann"])["archives"]
