"""Something that a layer has put on a node. A layer whose parts go in their own way makes a subclass."""

from __future__ import annotations

import contextlib
import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import ClassVar, Collection, Iterable, Iterator, NamedTuple

from .._base.files import acting_uid, is_real_folder, remove
from .._base.stack import Stack
from .._base.trust import open_within, refuse_to_run
from .._model.facts import PartFacts
from .._model.findings import Finding
from .._model.versions import same
from .._read.provenance import Provenance


class Uninstaller(NamedTuple):
    argv: list[str]
    uid: int


@dataclass
class Part:
    """Every plan reads the parts, so one only says what its removal needs. _node/removal.py runs the programs."""

    name: str
    layer: str
    paths: list[str]
    release: str | None = None
    ours: bool = True
    command: list[str] | None = None  # its uninstaller; without one, the paths are deleted
    works: list[str] = field(default_factory=list)  # its names in state.json
    users: list[str] = field(default_factory=list)  # as of the last `note_users`

    disturbs_jobs: ClassVar[bool] = True
    in_release_folder: ClassVar[bool] = True
    needs_host: ClassVar[bool] = False
    stops_agents: ClassVar[bool] = False
    moves_vendor_links: ClassVar[bool] = False

    def facts(self) -> PartFacts:
        return {
            "name": self.name,
            "layer": self.layer,
            "release": self.release,
            "ours": self.ours,
            "users": self.users,
            "disturbs_jobs": self.disturbs_jobs,
            "in_release_folder": self.in_release_folder,
            "needs_host": self.needs_host,
        }

    def watched_folders(self) -> list[str]:
        """It is in use while a process uses one of these."""
        return [path for path in self.paths if is_real_folder(path)]

    def other_users(self) -> list[str]:
        """Those that no open file or folder shows."""
        return []

    def is_there(self) -> bool:
        """It may have gone along with an earlier part."""
        return any(map(os.path.lexists, self.paths))

    def unfinished_meanwhile(self) -> str | None:
        """The work that state.json calls unfinished until the part is gone."""
        return self.works[0] if self.works else None

    def uninstaller(self, ours: Provenance) -> Uninstaller | None:
        if not self.command:
            return None
        uid = acting_uid(Path(self.paths[0]))
        code = Path(self.command[1]).parent if self.command[0] == "bash" else Path(self.paths[0])
        refuse_to_run(f"the uninstaller of {self.name}", None if uid else open_within(code))
        return Uninstaller(self.command, uid)

    @contextlib.contextmanager
    def while_uninstalling(self, findings: list[Finding]) -> Iterator[None]:
        """Around its uninstaller, for what that would lose."""
        yield

    def delete(self) -> None:
        for path in self.paths:
            remove(Path(path))

    def is_gone(self, left: Collection[Part]) -> bool:
        return all(other.name != self.name for other in left)

    def findings_in(self, output: str) -> list[Finding]:
        """Of an uninstaller that succeeded."""
        return []

    def forget(self, stack: Stack) -> None:
        forget_works(stack, self.works)


def forget_works(stack: Stack, works: list[str]) -> None:
    for work in works:
        stack.finish(work)
    stack.disown(*works)


def existing(paths: Iterable[Path]) -> list[str]:
    return [str(path) for path in paths if os.path.lexists(path)]


def releases_with_our_venv(ours: Provenance) -> list[Path]:
    """A venv that ascend_python_env names is its owner's, wherever it lies."""
    theirs = ours.query["python_env"]
    return [one for one in ours.releases if not theirs or os.path.realpath(theirs) != os.path.realpath(one / "venv")]


def is_mpich(source: Path) -> bool:
    """MPICH and the PTO-ISA headers share the stack's folder of sources."""
    return source.name.startswith("mpich-")


def as_recorded(work: str, owned: list[str]) -> str:
    """state.json spells a version as the pin did; the vendor's files may have 25.3.RC1 for 25.3.rc1."""
    kind, version, *place = work.split(" ")
    for other in owned:
        other_kind, other_version, *other_place = other.split(" ")
        if (other_kind, other_place) == (kind, place) and same(other_version, version):
            return other
    return work
