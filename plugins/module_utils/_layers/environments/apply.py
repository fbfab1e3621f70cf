"""Building a named environment beside the active one, switching to it, and removing the builds that are left over."""

from __future__ import annotations

import os
from pathlib import Path

from ..._act.pip import Environment
from ..._act.step import stack_of
from ..._base.files import link_target, make_folder, point_link, remove, write_bytes, write_record, write_text
from ..._base.module import Journal
from ..._base.stack import Stack, flush
from ..._model.findings import StepError
from ..._model.holders import USED_FIX
from ..._model.locks import Locked, lock_key, lock_text, pins_of
from ..._model.paths import ENVIRONMENT_LOCK, ENVIRONMENT_RECORD
from ..._model.records import EnvironmentRecord
from ..._model.steps import StackFile
from ..._read.folder_users import users_of
from .filling import Filling
from .read import ACTIVE, PREVIOUS, linked, own_names, read_builds, script_of
from .uv import Options, claim_folder, using_uv, wheel_pin


def _clear(folder: Path) -> None:
    users = users_of([str(folder)])[str(folder)] if folder.exists() else []
    if users:
        raise StepError("environment-held", f"Refusing to build {folder} again while it is in use.", USED_FIX, users)
    remove(folder / ENVIRONMENT_RECORD)  # first, so that half a removal does not pass for a build
    remove(folder)


def write_script(file: StackFile) -> None:
    write_bytes(Path(file["path"]), file["content"].encode(), int(file["mode"], 8))


def build(params: Options, entries: list[Locked], deep: bool) -> None:
    """With `deep`, every byte is read, whatever was found of it before."""
    step, plan, stack = params["step"], params["stack"], stack_of(params)
    folder = stack.build(step["name"], step["number"])
    claim_folder(stack, step["name"])
    _clear(folder)
    venv = Environment(str(make_folder(folder) / "venv"), stack)
    venv.is_ours = True
    active = linked(stack, step["name"], ACTIVE)
    donor = stack.build(step["name"], active) / "venv" if active and active != step["number"] and not deep else None
    for file in step["files"]:
        write_script(file)
    with using_uv(params) as uv:
        if step["afresh"]:
            uv.forget()
        uv.gather_wheels()
        uv.run(["venv", "--no-project", f"--python={step['python']}", str(venv.path)])
        Filling(uv, venv, donor).fill(entries, plan["cann_home"])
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
