"""The builds of a named environment, and which of them jobs get."""

from __future__ import annotations

import re
from pathlib import Path
from typing import TYPE_CHECKING, cast

from ..._base.files import DamagedRecord, children, is_real_folder, link_target, read_record
from ..._model.paths import ENVIRONMENT_RECORD, environment_work
from ..._read.folder_users import users_of

if TYPE_CHECKING:
    from ..._base.stack import Stack
    from ..._model.facts import Build
    from ..._model.records import EnvironmentRecord, State

ACTIVE, PREVIOUS = "env_setup.sh", "previous.sh"  # links to a build's env_setup.sh
_KEYS = {"lock", "pins", "installed", "release", "python", "mode", "checks"}


def own_names(state: State) -> list[str]:
    start = environment_work("")
    return [work[len(start) :] for work in state["installed"] if work.startswith(start)]


def script_of(number: int) -> str:
    return f"builds/{number}/env_setup.sh"


def linked(stack: Stack, name: str, link: str) -> int | None:
    match = re.fullmatch(r"builds/([0-9]+)/env_setup\.sh", link_target(stack.environments / name / link) or "")
    return int(match.group(1)) if match else None


def record_in(build: Path) -> EnvironmentRecord | None:
    """A build whose record is damaged counts as unfinished, and another takes its place."""
    try:
        record = read_record(build / ENVIRONMENT_RECORD)
    except DamagedRecord:
        return None
    return cast("EnvironmentRecord", record) if record.keys() >= _KEYS else None


def read_builds(stack: Stack, name: str) -> list[Build]:
    found = children(stack.environments / name / "builds") if name in own_names(stack.state()) else []
    folders = {int(one.name): one for one in found if re.fullmatch(r"[1-9][0-9]*", one.name) and is_real_folder(one)}
    kept = (linked(stack, name, ACTIVE), linked(stack, name, PREVIOUS))
    users = users_of(str(folder) for number, folder in folders.items() if number not in kept)
    return [
        {"number": number, "record": record_in(folder), "spare": not (number in kept or users[str(folder)])}
        for number, folder in sorted(folders.items())
    ]


def releases_in_use(stack: Stack) -> set[str]:
    """The CANN releases that the active builds load."""
    active = ((name, linked(stack, name, ACTIVE)) for name in own_names(stack.state()))
    records = (record_in(stack.build(name, number)) for name, number in active if number)
    return {record["release"] for record in records if record}
