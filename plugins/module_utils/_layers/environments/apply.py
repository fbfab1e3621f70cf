"""Building a named environment beside the active one, switching to it, and removing the builds that are left over."""

from __future__ import annotations

import contextlib
import os
from pathlib import Path
from typing import Sequence

from ..._act.pip import Environment
from ..._act.step import stack_of
from ..._base.files import link_target, make_folder, point_link, remove, write_bytes, write_record, write_text
from ..._base.module import Journal
from ..._base.process import run
from ..._base.stack import Stack, flush
from ..._model.findings import StepError
from ..._model.holders import USED_FIX
from ..._model.locks import Locked, lock_key, lock_text, pins_of
from ..._model.paths import ENVIRONMENT_LOCK, ENVIRONMENT_RECORD
from ..._model.records import EnvironmentRecord
from ..._model.steps import SourceBuild, StackFile
from ..._read.folder_users import users_of
from ..._read.python_env import ISOLATED, read_environment, site_folders
from ..._read.te import needed_repairs
from .corrections import source_builds
from .read import ACTIVE, PREVIOUS, linked, own_names, read_builds, script_of
from .uv import Options, Uv, claim_folder, using_uv, wheel_pin


def _install(uv: Uv, venv: Environment, arguments: list[str], through: Sequence[str] = ()) -> None:
    linking = ["--link-mode=hardlink", "--no-deps", "--verify-hashes"]
    uv.run(["pip", "install", f"--python={venv.python}", *linking, uv.build_constraints(), *arguments], through)


def _install_locked(
    uv: Uv, venv: Environment, entries: list[Locked], options: Sequence[str] = (), through: Sequence[str] = ()
) -> None:
    """An edit to one build's file is an edit to the cache's, so what comes from there is read through once."""
    listed = [f"--requirements={uv.write('locked.txt', lock_text(entries))}", *options]
    _install(uv, venv, listed, through)
    suspects = [name for name in venv.health(deep=True)["damaged"] if name in pins_of(entries)]
    if suspects:
        uv.forget(*suspects)
        _install(uv, venv, [*listed, *(f"--reinstall-package={name}" for name in suspects)], through)
        venv.correct_records({}, reinstalled=True)


def _build_from_source(uv: Uv, venv: Environment, entries: list[Locked], source: SourceBuild) -> None:
    """On the environment itself: an isolated build would fetch the torch that the package names, with CUDA."""
    variables = (f"{name}={value}" for name, value in source["variables"].items())
    through = ["env", *variables, "sh", "-c", '. "$0" && exec "$@"', str(venv.path.with_name(ACTIVE))]
    options = ["--no-build-isolation", f"--no-binary={source['package']}"]
    _install_locked(uv, venv, [one for one in entries if one.name == source["package"]], options, through)


def _install_te(uv: Uv, venv: Environment, cann_home: str) -> None:
    for repair in needed_repairs(read_environment(venv.python)[1], Path(cann_home)):
        if repair.wheel:
            venv.refuse_exposed(repair.wheel)
            _install(uv, venv, ["--no-index", str(repair.wheel)])


def _share_bytecode(donor: Path, site: Path) -> None:
    """Where the source is the very same file, so is what Python compiles from it."""
    for compiled in donor.glob("**/__pycache__/*.pyc"):
        source = compiled.parent.parent.relative_to(donor) / f"{compiled.name.partition('.')[0]}.py"
        target = site / compiled.relative_to(donor)
        with contextlib.suppress(OSError):
            if os.path.samefile(donor / source, site / source):
                target.parent.mkdir(exist_ok=True)
                os.link(compiled, target)


def _compile(uv: Uv, venv: Environment) -> None:
    """Users cannot write there, so each of their programs would compile it again. A failure only costs that time."""
    site, active = site_folders(venv.path)[0], linked(uv.stack, uv.step["name"], ACTIVE)
    # Root makes no links in a user's folders.
    if active and uv.uid == os.geteuid():
        _share_bytecode(uv.stack.build(uv.step["name"], active) / "venv" / site.relative_to(venv.path), site)
    run([venv.python, "-m", "compileall", "-qq", "-j0", site], uv.stack.timeout, uid=uv.uid, env=ISOLATED)


def _clear(folder: Path) -> None:
    users = users_of([str(folder)])[str(folder)] if folder.exists() else []
    if users:
        raise StepError("environment-held", f"Refusing to build {folder} again while it is in use.", USED_FIX, users)
    remove(folder / ENVIRONMENT_RECORD)  # first, so that half a removal does not pass for a build
    remove(folder)


def write_script(file: StackFile) -> None:
    write_bytes(Path(file["path"]), file["content"].encode(), int(file["mode"], 8))


def build(params: Options, entries: list[Locked]) -> None:
    step, plan, stack = params["step"], params["stack"], stack_of(params)
    folder = stack.build(step["name"], step["number"])
    claim_folder(stack, step["name"])
    _clear(folder)
    venv = Environment(str(make_folder(folder) / "venv"), stack)
    venv.is_ours = True
    sources = source_builds(step["inputs"]["corrections"])
    for file in step["files"]:
        write_script(file)
    with using_uv(params) as uv:
        if step["afresh"]:
            uv.forget()
        uv.gather_wheels()
        uv.run(["venv", "--no-project", f"--python={step['python']}", str(venv.path)])
        _install_locked(uv, venv, [one for one in entries if one.name not in {made["package"] for made in sources}])
        if plan["cann_home"]:
            _install_te(uv, venv, plan["cann_home"])
        for source in sources:
            _build_from_source(uv, venv, entries, source)
        _compile(uv, venv)
    remove(venv.path / ".lock")  # uv leaves it writable by everyone
    write_text(folder / ENVIRONMENT_LOCK, lock_text(entries))
    flush(folder)
    record: EnvironmentRecord = {
        "lock": lock_key(entries),
        "pins": pins_of(entries),
        "installed": venv.installed() or {},
        "release": plan["release"],
        "python": step["python"],
        "mode": step["verify"]["mode"],
        "checks": step["verify"]["checks"],
    }
    write_record(folder / ENVIRONMENT_RECORD, record)


def switch(journal: Journal, stack: Stack, name: str, number: int) -> None:
    link, active = stack.environments / name / ACTIVE, linked(stack, name, ACTIVE)
    if os.path.lexists(link) and link_target(link) is None:
        cause = f"{link} should be a link to a build's script, but is a file or folder that we did not create."
        raise StepError("path-in-use", cause, "Move it away and run again.")
    if active != number:
        journal.change(f"environment {name}", f"build {active}" if active else None, f"build {number}")
        if active:
            point_link(link.with_name(PREVIOUS), script_of(active))
        point_link(link, script_of(number))


def _pins_on(stack: Stack) -> set[tuple[str, str]]:
    builds = (one for name in own_names(stack.state()) for one in read_builds(stack, name))
    return {pin for one in builds if one["record"] for pin in one["record"]["pins"].items()}


def prune(journal: Journal, params: Options) -> None:
    stack, step = stack_of(params), params["step"]
    builds = read_builds(stack, step["name"])
    spare = [one["number"] for one in builds if one["spare"] and one["number"] != step["number"]]
    if not spare:
        return
    before = _pins_on(stack)
    for number in spare:
        journal.change(f"build {number} of {step['name']}", "unused", None)
        _clear(stack.build(step["name"], number))
    gone = before - _pins_on(stack)
    if gone:
        with using_uv(params) as uv:
            uv.forget(*sorted({name for name, _pin in gone}))
            for wheel in (wheel for wheel in uv.wheels.glob("*.whl") if wheel_pin(wheel) in gone):
                remove(wheel)
