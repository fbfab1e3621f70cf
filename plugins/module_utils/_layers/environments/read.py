"""Which environments the stack has, and how a release's default one stands."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING

from ..._base.files import link_target
from ..._model.paths import environment_work
from ..._read.builds import STAGED, Builds
from ..._read.distributions import Installed
from ..._read.folder_users import users_of

if TYPE_CHECKING:
    from ..._base.stack import Stack
    from ..._model.facts import ReleaseBuilds, VenvLink
    from ..._model.records import State
    from ..._model.software_facts import Frameworks


def own_names(state: State) -> list[str]:
    start = environment_work("")
    return [work[len(start) :] for work in state["installed"] if work.startswith(start)]


def named_builds(stack: Stack) -> dict[str, Builds]:
    return {name: Builds(stack.environments / name) for name in own_names(stack.state())}


def releases_in_use(stack: Stack) -> set[str]:
    """The CANN releases that the named environments' active builds load."""
    records = (builds.record(builds.active) for builds in named_builds(stack).values())
    return {record["release"] for record in records if record}


def venv_link(stack: Stack, builds: Builds) -> VenvLink:
    venv = builds.home / "venv"
    if builds.active_venv == venv or link_target(venv) == str(builds.active_venv.relative_to(builds.home)):
        return "right"
    names = [str(name) for name in (venv, stack.path / "current/venv") if name.resolve() == venv.resolve()]
    return "held" if builds.has_one_in_place and any(users_of(names).values()) else "due"


def read_release_builds(stack: Stack, release: str, found: Frameworks) -> ReleaseBuilds:
    builds = Builds(stack.release(release))
    venv, record = builds.active_venv, builds.record(builds.active)
    others = found["distributions"].keys() - (record["installed"] if record else {}).keys()
    packages = Installed(venv, found["site_folders"]).all if others else []
    return {
        "all": builds.read(),
        "active": builds.active,
        "staged": builds.linked(STAGED),
        "python": os.path.realpath(venv / "bin/python") if found["python"] else None,
        "unlisted": [one.name for one in packages if one.name in others and os.path.exists(one.folder / "REQUESTED")],
        "link": venv_link(stack, builds),
    }
