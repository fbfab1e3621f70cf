"""Permissions that shut users out of the stack."""

from __future__ import annotations

import os
import re
import stat
from pathlib import Path
from typing import TYPE_CHECKING, Iterator

from .._base.files import children, some_of
from .._base.walk import walk
from .._model.paths import SCRIPTS

if TYPE_CHECKING:
    from .._base.stack import Stack

_BYTECODE = re.compile(r"^__pycache__$")
_DEVICES = ("davinci*", "devmm_svm", "hisi_hdc")


def _lacking(status: os.stat_result) -> int:
    """What it takes to open something that only its owner can use. A site may well keep it to a group instead."""
    mode = status.st_mode
    needed = 0o5 if stat.S_ISDIR(mode) or mode & stat.S_IXUSR else 0o4
    shared = mode & needed == needed or (status.st_gid != 0 and mode >> 3 & needed == needed)
    return needed * (0o100 if shared else 0o111) & ~mode


def _served(stack: Stack, release: Path, venv: Path) -> Iterator[tuple[str, os.stat_result]]:
    """What env_setup.sh leads to. A venv's other files, such as a pip.conf, may be private for a reason."""
    sources, above = (
        [stack.sources, *children(stack.sources)],
        [one for one in venv.parents if stack.path in one.parents],
    )
    folders = [stack.path, *above, release / "bin", release / "lib", venv, venv / "bin", venv / "lib"]
    for path in (*folders, *sources, *(release / script for script in SCRIPTS), venv / "pyvenv.cfg"):
        if os.path.exists(path) and (path == stack.path or not path.is_symlink()):
            yield str(path), path.stat()
    for folder in (venv / "bin", venv / "lib"):
        yield from walk(folder, _BYTECODE)


def closed_in_stack(stack: Stack, release: Path, venv: Path, users: set[str], owner: str) -> dict[str, int]:
    """Each path with the permissions that it lacks. A user who is the stack's only one may keep it private."""
    if not os.path.exists(release) or (owner != "root" and users == {owner} and _lacking(stack.path.stat())):
        return {}
    return {path: _lacking(status) for path, status in _served(stack, release, venv) if _lacking(status)}


def device_nodes(dev: Path = Path("/dev")) -> list[Path]:
    return sorted(node for pattern in _DEVICES for node in dev.glob(pattern))


def closed_devices(nodes: list[Path]) -> dict[str, int]:
    """The driver gives them to its group, or to everyone."""
    return {str(node): 0o060 for node in nodes if not node.stat().st_mode & 0o066}


def modes_on_the_way(paths: list[Path]) -> list[str]:
    """For the verdict: the folders above the stack are not ours to judge or to change, but they decide who gets in."""
    places = sorted({place for path in paths for place in (path, *path.parents) if os.path.exists(place)})
    return [f"{place} {place.stat().st_mode:o} {place.stat().st_uid} {place.stat().st_gid}" for place in places]


def describe_closed(closed: dict[str, int]) -> list[str]:
    return some_of([f"{path} has mode {stat.S_IMODE(os.stat(path).st_mode):03o}" for path in closed])
