"""Making a build of an environment beside the active one, or a record of a venv that is there already."""

from __future__ import annotations

from ..._act.pip import Environment
from ..._act.step import stack_of
from ..._base.files import make_folder, write_record, write_text
from ..._base.stack import flush
from ..._model.findings import StepError
from ..._model.locks import Locked, lock_key, lock_text, pins_of
from ..._model.packages import name_of, python_identity
from ..._model.paths import DEFAULT, ENVIRONMENT_LOCK, ENVIRONMENT_RECORD, venv_work
from ..._model.records import EnvironmentRecord
from ..._read.builds import Builds
from ..._read.python_env import read_interpreter
from .filling import Filling, te_wheels
from .switching import clear, keep_jobs_on, write_script
from .uv import fetch_uv, forget
from .with_pip import fill_with_pip
from .workshop import Options, claim_folder, workshop


def _write_record(params: Options, builds: Builds, entries: list[Locked], installed: dict[str, str]) -> None:
    step = params["step"]
    folder, program, check = builds.folder(step["number"]), builds.venv(step["number"]) / "bin/python", step["verify"]
    python = read_interpreter(str(program))
    if python is None:
        cause = f"{program} does not start. What jobs get is unchanged."
        raise StepError("python-unsupported", cause, "Run it to see why. A .pth file among its packages can do this.")
    write_text(folder / ENVIRONMENT_LOCK, lock_text(entries))
    flush(folder)
    record: EnvironmentRecord = {
        "lock": lock_key(entries),
        "file": step["lock"],
        "pins": pins_of(entries),
        "installed": installed,
        "keeps": step["keeps"],
        "release": params["stack"]["release"],
        "python": python_identity(python),
        "mode": check["mode"] if check else "none",
        "checks": check["checks"] if check else [],
    }
    write_record(folder / ENVIRONMENT_RECORD, record)


def build(params: Options, builds: Builds, entries: list[Locked], deep: bool) -> None:
    """With `deep`, every byte is read, whatever was found of it before."""
    step, cann_home, stack = params["step"], params["stack"]["cann_home"], stack_of(params)
    if step["name"] == DEFAULT:
        stack.own(venv_work(builds.home / "venv"))
    else:
        claim_folder(stack, step["name"])
    clear(builds, step["number"])
    venv = Environment(str(make_folder(builds.folder(step["number"])) / "venv"), stack)
    donor = None if deep or builds.active is None else builds.active_venv
    for file in step["files"]:
        write_script(file)
    with workshop(params) as shop:
        uv = fetch_uv(shop)
        if step["afresh"]:
            forget(stack)
        shop.gather_wheels()
        if uv:
            Filling(uv, venv, donor).fill(entries, cann_home)
        else:
            venv = fill_with_pip(shop, venv.path, entries)
            for wheel in te_wheels(venv, cann_home) if cann_home else []:
                venv.pip(["install", "--no-deps", "--no-index", str(wheel)])
    if step["name"] == DEFAULT:
        keep_jobs_on(venv.path)
    _write_record(params, builds, entries, venv.installed() or {})


def adopt(params: Options, builds: Builds, entries: list[Locked], whole: bool) -> None:
    """The record has what the requirements brought or, if `whole`, every package."""
    venv = Environment(str(builds.venv(params["step"]["number"])), stack_of(params))
    asked = ["pip", "setuptools", *map(name_of, params["step"]["inputs"]["requirements"])]
    ours = venv.records().with_dependencies(asked, venv.python_version())
    installed = {name: version for name, version in (venv.installed() or {}).items() if whole or name in ours}
    _write_record(params, builds, entries, installed)
