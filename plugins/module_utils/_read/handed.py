"""Files that we keep for other programs: whole ones, and our block in one of the site's."""

from __future__ import annotations

import os
import re
from pathlib import Path
from typing import TYPE_CHECKING, Iterable, NamedTuple

from .._base.files import open_file
from .host import is_writable

if TYPE_CHECKING:
    from .._base.stack import Stack
    from .._model.facts import HandedFile, HandedState

MARK = "Written by npuops.ascend"
_BLOCK = re.compile(rb"(?ms)^# BEGIN npuops\.ascend\b.*?^# END npuops\.ascend[^\n]*\n?")


def bytes_in(path: Path) -> bytes | None:
    try:
        with open_file(path, "rb") as stream:
            return stream.read()
    except (FileNotFoundError, NotADirectoryError):
        return None


def sites_part(content: bytes | None) -> bytes:
    return _BLOCK.sub(b"", content or b"")


class Handed(NamedTuple):
    path: Path
    content: str | None  # None where it is to go
    block: bool = False
    mode: int = 0o644

    def is_foreign(self, found: bytes | None) -> bool:
        return not (self.block or found is None or MARK.encode() in found[:200])

    def wanted(self, found: bytes | None) -> bytes | None:
        """The site's part keeps every byte."""
        if not self.block:
            return self.content.encode() if self.content else None
        if not self.content:
            return found and sites_part(found)
        ours, rest = f"# BEGIN npuops.ascend\n{self.content}# END npuops.ascend\n".encode(), found or b""
        earlier = _BLOCK.search(rest)
        if earlier:
            return rest if earlier[0].split() == ours.split() else rest.replace(earlier[0], ours, 1)
        return rest + (b"\n" if rest[-1:] not in (b"", b"\n") else b"") + ours

    def state(self, found: bytes | None) -> HandedState:
        if self.is_foreign(found):
            return "foreign" if self.content else "right"
        if found == self.wanted(found):
            return "right"
        if not self.content:
            return "left over"
        return "different" if found is not None and not (self.block and found == sites_part(found)) else "absent"


def work_of(layer: str, file: Handed, made: bool) -> str:
    """As state.json names it. A file of the site's that was there before stays, even if it is then empty."""
    return f"{layer} {'file' if not file.block else 'begun' if made else 'block'} {file.path}"


def on_record(stack: Stack, layer: str) -> dict[str, Handed]:
    """Each as it is to be once it has gone, by its name in state.json."""
    works = (work.split(" ", 2) for work in stack.state()["installed"] if work.startswith(f"{layer} "))
    return {" ".join(words): Handed(Path(words[2]), None, words[1] != "file") for words in works}


def with_leftovers(stack: Stack, layer: str, wanted: list[Handed]) -> list[Handed]:
    paths = {file.path for file in wanted}
    return [*wanted, *(file for file in on_record(stack, layer).values() if file.path not in paths)]


def facts_of(files: Iterable[Handed]) -> list[HandedFile]:
    def of(file: Handed) -> HandedFile:
        if os.path.lexists(file.path) and not (os.path.isfile(file.path) and os.access(file.path, os.R_OK)):
            return {"path": str(file.path), "state": "foreign", "writable": False}
        state = file.state(bytes_in(file.path))
        return {"path": str(file.path), "state": state, "writable": is_writable(file.path.parent)}

    return list(map(of, files))
