"""Which processes depend on a folder: by program, library, open file, working folder, variable or mount."""

from __future__ import annotations

import contextlib
import os
import re
from pathlib import Path
from typing import Iterable

from .._base.files import children, read_text

_PROC = Path("/proc")


def parent_of(pid: str) -> str:
    """The process itself, if its parent cannot be seen."""
    parent = re.search(r"^PPid:\s*([0-9]+)", read_text(_PROC / pid / "status"), re.MULTILINE)
    return parent.group(1) if parent else pid


def own_lineage() -> set[str]:
    """This module and what started it, which may well have loaded the stack."""
    lineage, pid = set(), str(os.getpid())
    while pid not in lineage:
        lineage.add(pid)
        pid = parent_of(pid)
    return lineage


def _mentions(process: Path, own_mounts: str) -> str:
    texts = [read_text(process / name) for name in ("maps", "environ", "cmdline")]
    mounts = read_text(process / "mountinfo")
    # A container may have been given the folder under another name.
    texts += [line.split(" ")[3] for line in mounts.splitlines()] if mounts != own_mounts else []
    for link in (process / "exe", process / "cwd", *children(process / "fd")):
        with contextlib.suppress(OSError):
            texts.append(os.readlink(link))
    return "\n".join(texts)


def users_of(folders: Iterable[str]) -> dict[str, list[str]]:
    """Without root, only the user's own processes show."""
    patterns = {
        folder: re.compile(rf"(?:{re.escape(folder)}|{re.escape(os.path.realpath(folder))})(?![\w.~+-])")
        for folder in folders
    }
    found: dict[str, list[str]] = {folder: [] for folder in patterns}
    skipped, own_mounts = own_lineage(), read_text(_PROC / "self/mountinfo")
    for process in children(_PROC) if patterns else []:
        text = _mentions(process, own_mounts) if process.name.isdigit() and process.name not in skipped else ""
        for folder in (folder for folder, pattern in patterns.items() if pattern.search(text)):
            found[folder].append(f"process {process.name} ({read_text(process / 'comm').strip()}) uses {folder}")
    return found
