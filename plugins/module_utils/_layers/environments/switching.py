"""Making a build the one that jobs get, and removing those that are left over."""

from __future__ import annotations

import os
from pathlib import Path

from ..._base.files import children, link_target, make_folder, move, point_link, remove, write_bytes, write_text
from ..._base.module import Journal
from ..._base.stack import Stack
from ..._model.findings import StepError
from ..._model.holders import USED_FIX
from ..._model.packages import file_pin
from ..._model.paths import DEFAULT, ENVIRONMENT_RECORD, IN_PLACE, venv_work
from ..._model.steps import StackFile
from ..._model.wording import the_environment
from ..._read.builds import ACTIVE, PREVIOUS, STAGED, Builds
from ..._read.folder_users import users_of
from ..._read.python_env import site_folders
from .read import named_builds, venv_link
from .uv import forget
from .workshop import Shared

# Python runs this line as it starts. The open folder shows that the build is in use.
_OWN_PATH = (
    "import os, sys; a, b = sys.prefix, {venv!a}; b = b if os.path.realpath(a) == os.path.realpath(b) else a; "
    "a == b or os.open(b, os.O_RDONLY); sys.executable = sys.executable.replace(a, b, 1); "
    "sys.path[:] = ('\\0' + '\\0'.join(sys.path)).replace('\\0' + a + '/', '\\0' + b + '/').split('\\0')[1:]; "
    "sys.prefix = sys.exec_prefix = b\n"
)


def keep_jobs_on(venv: Path) -> None:
    """A program that is started through the release's link then stays with this build when the link moves."""
    for site in site_folders(venv)[:1]:
        write_text(site / "00-npuops-build.pth", _OWN_PATH.format(venv=str(venv)))


def write_script(file: StackFile) -> None:
    write_bytes(Path(file["path"]), file["content"].encode(), int(file["mode"], 8))


def clear(builds: Builds, number: int) -> None:
    paths = [path for path in (builds.folder(number), builds.venv(number)) if path.exists()]
    users = sorted({user for found in users_of(map(str, paths)).values() for user in found})
    if users:
        raise StepError("environment-held", f"Refusing to remove {paths[-1]} while it is in use.", USED_FIX, users)
    remove(builds.folder(number) / ENVIRONMENT_RECORD)  # first, so that half a removal does not pass for a build
    if builds.linked(STAGED) == number:
        remove(builds.path / STAGED)
    for path in paths:
        remove(path)


def _point(link: Path, target: str) -> None:
    if os.path.lexists(link) and link_target(link) is None:
        cause = f"{link} should be a link to {target}, but is a file or folder that we did not create."
        raise StepError("path-in-use", cause, "Move it away and run again.")
    if link_target(link) != target:
        point_link(link, target)


def stage(journal: Journal, builds: Builds, number: int) -> None:
    if builds.linked(STAGED) != number:
        journal.change(f"build {number}", None, "ready for its check")
        _point(builds.path / STAGED, str(number))


def switch(journal: Journal, builds: Builds, name: str, number: int) -> None:
    active = builds.active
    if name != DEFAULT:
        _point(builds.home / "env_setup.sh", f"{builds.path.name}/{ACTIVE}/env_setup.sh")
    if active != number:
        journal.change(f"environment {name}", None if active is None else f"build {active}", f"build {number}")
        if active is not None:
            _point(builds.path / PREVIOUS, str(active))
        _point(builds.path / ACTIVE, str(number))
    remove(builds.path / STAGED)


def link_venv(journal: Journal, stack: Stack, builds: Builds) -> None:
    """The release's `venv` leads to the active build. A folder in its place joins the builds once nobody uses it."""
    if venv_link(stack, builds) != "due":
        return
    link, target = builds.home / "venv", str(builds.active_venv.relative_to(builds.home))
    journal.change(str(link), link_target(link), target)
    if builds.has_one_in_place:
        remove(builds.folder(IN_PLACE) / "venv")
        move(link, make_folder(builds.folder(IN_PLACE)) / "venv")
        keep_jobs_on(builds.venv(IN_PLACE))
        stack.finish(venv_work(link))
    _point(link, target)


def _pins_on(stack: Stack) -> set[tuple[str, str]]:
    every = [*named_builds(stack).values(), *map(Builds, stack.releases())]
    records = (builds.record(number) for builds in every for number in builds.numbers())
    return {pin for record in records if record for pin in record["pins"].items()}


def prune(journal: Journal, stack: Stack, builds: Builds, name: str, wanted: int) -> None:
    spare = [one["number"] for one in builds.read() if one["spare"] and one["number"] != wanted]
    if not spare:
        return
    before = _pins_on(stack)
    for number in spare:
        journal.change(f"build {number} of {the_environment(name)}", "unused", None)
        clear(builds, number)
    gone = before - _pins_on(stack)
    if gone:
        forget(stack, *sorted({package for package, _pin in gone}))
        for file in (file for file in children(Shared(stack).wheels) if file_pin(file) in gone):
            remove(file)
