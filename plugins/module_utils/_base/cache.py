"""Whether root may run what lies in the node's cache."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from .._model.findings import StepError
from .._model.paths import EXPOSED_FIX
from .files import children, nearest_existing
from .trust import open_to_others, pinned

if TYPE_CHECKING:
    from .stack import Stack


def exposure(path: Path) -> str | None:
    """How another user could swap what lies in this cache, if one could. `staged` gives its files' real paths."""
    return open_to_others(nearest_existing(path).resolve())


def staged(stack: Stack, name: str, uid: int) -> Path:
    """The cached file, provided that nobody else could have swapped it since its digest was checked."""
    file = stack.cache / name
    if not file.is_file():
        raise StepError("download-failed", f"{file} is not staged.", "Run site.yml, which copies it to the node first.")
    if uid != 0:
        return file
    with pinned(file) as found:
        file = found.resolve()
    exposed = open_to_others(file)
    if exposed:
        raise StepError("prefix-permissions", f"{exposed}, so root will not run {name} from it.", EXPOSED_FIX)
    return file


def staged_folder(stack: Stack, name: str, uid: int) -> list[Path]:
    return [staged(stack, f"{name}/{file.name}", uid) for file in children(stack.cache / name)]
