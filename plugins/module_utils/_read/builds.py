"""The builds of an environment, and which of them jobs get."""

from __future__ import annotations

import re
from pathlib import Path
from typing import TYPE_CHECKING, cast

from .._base.files import DamagedRecord, children, is_real_folder, link_target, read_record
from .._model.paths import ENVIRONMENT_RECORD, IN_PLACE, build_folder
from .folder_users import users_of

if TYPE_CHECKING:
    from .._model.facts import Build
    from .._model.records import EnvironmentRecord

ACTIVE, PREVIOUS, STAGED = "active", "previous", "staged"  # links beside the builds
_KEYS = {"lock", "file", "pins", "installed", "keeps", "release", "python", "mode", "checks"}


def _number(name: str | None) -> int | None:
    return int(name) if name and re.fullmatch(r"0|[1-9][0-9]*", name) else None


def record_in(folder: Path) -> EnvironmentRecord | None:
    """A build whose record is damaged counts as unfinished, and another takes its place."""
    try:
        record = read_record(folder / ENVIRONMENT_RECORD)
    except DamagedRecord:
        return None
    return cast("EnvironmentRecord", record) if record.keys() >= _KEYS else None


class Builds:
    def __init__(self, home: Path) -> None:
        """`home` is a release's folder, or a named environment's."""
        self.home, self.path = home, home / "builds"

    def folder(self, number: int) -> Path:
        return build_folder(self.home, number)

    @property
    def has_one_in_place(self) -> bool:
        return is_real_folder(self.home / "venv")

    def venv(self, number: int) -> Path:
        return (self.home if number == IN_PLACE and self.has_one_in_place else self.folder(number)) / "venv"

    def linked(self, link: str) -> int | None:
        return _number(link_target(self.path / link))

    @property
    def active(self) -> int | None:
        number = self.linked(ACTIVE)
        return IN_PLACE if number is None and self.has_one_in_place else number

    @property
    def active_venv(self) -> Path:
        return self.home / "venv" if self.active is None else self.venv(self.active)

    def record(self, number: int | None) -> EnvironmentRecord | None:
        return None if number is None else record_in(self.folder(number))

    def numbers(self) -> list[int]:
        found = (_number(one.name) for one in children(self.path) if is_real_folder(one))
        return sorted(
            {number for number in found if number is not None} | ({IN_PLACE} if self.has_one_in_place else set())
        )

    def read(self) -> list[Build]:
        kept, venvs = (self.active, self.linked(PREVIOUS)), {number: self.venv(number) for number in self.numbers()}
        # One that is still in place goes only once it has been moved.
        others = {
            number: str(venv.parent)
            for number, venv in venvs.items()
            if number not in kept and venv.parent != self.home
        }
        users = users_of(others.values())
        return [
            {
                "number": number,
                "venv": str(venv),
                "record": self.record(number),
                "spare": number in others and not users[others[number]],
            }
            for number, venv in venvs.items()
        ]
