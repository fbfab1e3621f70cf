"""Keeping env_setup.sh from serving a release that was changed, or that failed, until it has passed its check."""

from __future__ import annotations

import contextlib
from pathlib import Path
from typing import Callable, Iterator

from .._base.files import remove, write_text
from .._model.paths import WITHHELD, StackPaths
from .._model.steps import RunOptions


def withhold(release: Path, reason: str) -> None:
    write_text(release / WITHHELD, f"{reason}\n")


def serve(release: Path) -> None:
    remove(release / WITHHELD)


@contextlib.contextmanager
def withholding(run: RunOptions, reason: str, state: Callable[[], object]) -> Iterator[None]:
    """Around a module's work in place. Work that leaves `state` as it was, such as a failed download, costs nothing."""
    release = StackPaths(run["stack_path"]).release(run["release"])
    if (release / WITHHELD).exists() or not (release / "env_setup.sh").exists():
        yield
        return
    before = state()
    withhold(release, reason)
    try:
        yield
    finally:
        if state() == before:
            serve(release)
