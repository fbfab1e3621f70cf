"""Bringing an environment's packages, and its copies of CANN's te and topi, to the wanted state."""

from __future__ import annotations

import contextlib
import re
from pathlib import Path
from typing import Iterator

from ..._act.pip import Environment, remove_all
from ..._base.cache import staged
from ..._base.files import acting_uid, children
from ..._base.module import Run
from ..._base.stack import Stack
from ..._model.findings import Facts, Finding, StepError, repaired
from ..._model.packages import CANN_PACKAGES, VENV, name_of
from ..._read.environment_health import venv_damage
from ..._read.npu import refuse_while_held
from ..._read.python_env import read_environment, read_interpreter
from ..._read.te import Repair, needed_repairs, shipped_wheel
from .repair import reinstall, restore_pip

_PLAIN_VERSION = re.compile(r"[0-9]+(\.[0-9]+)*((a|b|rc|\.post|\.dev)[0-9]+)*(\+[\w.]+)?")


def _environment(run: Run) -> Environment:
    stack, options = Stack.of(run.params), run.params.get("pip_options") or {}
    if run.params.get("wheelhouse"):
        # As settings these replace the node's own; on the command line, find-links would add to them.
        options = {**options, "no-index": "true", "find-links": (stack.cache / run.params["wheelhouse"]).as_uri()}
    return Environment(run.params["environment"], stack, options)


def _suspects(run: Run) -> list[str]:
    return run.params.get("repairs") or []


@contextlib.contextmanager
def _changing(run: Run, environment: Environment) -> Iterator[None]:
    work = f"change the packages in {environment.path}"
    if run.params["in_use"]:
        refuse_while_held(run.params, work)
    with environment.changing(run.params, work):
        yield


def _try_fetching(run: Run, environment: Environment) -> None:
    installed = environment.installed()
    if installed is None or run.check_mode or {VENV, "pip"}.intersection(_suspects(run)):
        return
    records = environment.records().by_name
    damaged = (records[name] for name in _suspects(run) if name in records)
    wanted = environment.unmet(run.params["requirements"], installed)
    wanted += [f"{one.name}=={one.version}" for one in damaged if one.origin is None]
    from_index = [one for one in wanted if name_of(one) not in run.params["wheels"]]
    if from_index:
        environment.try_fetching(from_index)


def _needs_interpreter(run: Run, environment: Environment) -> bool:
    have = read_environment(environment.python)[0]
    if have is None or (environment.is_ours and venv_damage(environment.path, works=True)):
        return True
    base = read_interpreter(run.params["base_python"]) if run.params.get("switch_python") else None
    return bool(base and base["home"] != have["home"])


def _provide_environment(run: Run, environment: Environment) -> None:
    """An interpreter and a pip that work, with whatever packages were there."""
    base = run.params["base_python"]
    if not base:
        if environment.installed() is None and not run.check_mode:
            cause = f"{environment.python} does not start, or has no pip."
            raise StepError("python-unsupported", cause, "Run the frameworks role first, or repair the environment.")
        return
    if environment.is_new():
        if run.change("environment", None, str(environment.path)):
            environment.create(base)
        return
    if _needs_interpreter(run, environment) and run.change("environment", "another or no interpreter", base):
        with _changing(run, environment):
            environment.create(base)
        if read_environment(environment.python)[0] is None:
            cause = f"{environment.python} does not start, though it was made again from {base}."
            raise StepError(
                "python-unsupported", cause, "Run it to see why. A .pth file among its packages can do this."
            )
        if VENV in _suspects(run):
            run.findings.append(
                repaired("files-damaged", f"{environment.path} was damaged.", f"restored it from {base}")
            )
    damaged = "pip" in _suspects(run) and "pip" in environment.health(deep=True)["damaged"]
    if (damaged or environment.installed() is None) and run.change("pip", "damaged", "whole"):
        with _changing(run, environment):
            run.findings.append(restore_pip(environment))


def _staged_wheels(run: Run, environment: Environment) -> dict[str, str]:
    # Python code that root installs is code that root runs.
    uid = acting_uid(environment.path)
    for wheel in children(environment.stack.cache / run.params["wheelhouse"]) if run.params.get("wheelhouse") else []:
        staged(environment.stack, f"{wheel.parent.name}/{wheel.name}", uid)
    return {name: str(staged(environment.stack, file, uid)) for name, file in run.params["wheels"].items()}


def _install(environment: Environment, unmet: list[str], met: list[str], wheels: dict[str, str]) -> None:
    targets = [wheels.get(name_of(wanted), wanted) for wanted in unmet]
    if not environment.is_ours:
        moving = set(map(name_of, unmet))
        versions = (environment.installed() or {}).items()
        keeping = {name: have for name, have in versions if name not in moving and _PLAIN_VERSION.fullmatch(have)}
        try:
            environment.pip(["install", *targets], keeping)
            return
        except StepError as error:
            # Only a version that was asked for may move what the environment's owner had installed.
            if error.finding.id != "pip-conflict" or not any(re.search("[<>=]", wanted) for wanted in unmet):
                raise
    # Requirements already met go along, so that pip cannot move them to suit the new ones.
    environment.pip(["install", *targets, *met])


def _repair(run: Run, environment: Environment, damage: Facts, wheels: dict[str, str]) -> None:
    if not damage:
        return
    reinstall(environment, damage, wheels.get, [name_of(one) for one in run.params["requirements"]])
    left = [line for name, lines in environment.health()["damaged"].items() if name in damage for line in lines]
    if left:
        cause = f"{environment.path} is still damaged after {', '.join(damage)} was installed again."
        raise StepError("files-damaged", cause, "Check the disk, and what else writes there.", left)


def _reinstallable(health: Facts) -> Facts:
    others = {*health["absent"], *health["installed_by"]}
    return {name: lines for name, lines in health["damaged"].items() if name not in others}


def install_packages(run: Run) -> None:
    environment = _environment(run)
    requirements: list[str] = run.params["requirements"]
    forbidden = sorted(set(map(name_of, requirements)).intersection(CANN_PACKAGES))
    if forbidden:
        cause = f"{', '.join(forbidden)} on a package index is a stranger's package, not CANN's."
        raise StepError("invalid-setting", cause, "Leave it out: it comes with CANN.")
    if run.params.get("only_fetch"):
        _try_fetching(run, environment)
        return
    _provide_environment(run, environment)
    installed, repairs = environment.installed() or {}, _suspects(run)
    # In a dry run, a damaged pip is still damaged.
    has_pip = installed and not (run.check_mode and "pip" in repairs)
    unmet = environment.unmet(requirements, installed) if has_pip else []
    unmet += [one for one in requirements if not has_pip and name_of(one) not in installed]
    health = environment.health(deep=bool(repairs))
    moving = {*map(name_of, unmet), *(["pip"] if run.check_mode and run.params["base_python"] else [])}
    lacking = (name for name in health["absent"] if name in repairs and name not in moving)
    gone = [health["absent"][name] for name in lacking if not moving.issuperset(health["needed_by"][name])]
    damage = {name: lines for name, lines in _reinstallable(health).items() if name in repairs and name not in moving}
    for requirement in (*unmet, *gone):
        run.change(name_of(requirement), installed.get(name_of(requirement)), requirement)
    for name in damage:
        run.change(name, "damaged", installed.get(name))
    debris = environment.debris()
    if debris:
        run.change("an interrupted pip", ", ".join(entry.name for entry in debris), "finished")
    if not (unmet or gone or damage or debris) or run.check_mode:
        return
    wheels = _staged_wheels(run, environment)
    with _changing(run, environment):
        # pip cannot replace a version whose RECORD is lost.
        remove_all([one.folder for one in environment.records().all if one.name in moving and one.is_lost])
        _repair(run, environment, damage, wheels)
        if unmet or gone:
            _install(environment, [*unmet, *gone], [one for one in requirements if one not in unmet], wheels)
        elif debris:
            environment.pip(["install", *requirements])
        # Replacing one package takes with it the files that another also ships.
        since = _reinstallable(environment.health())
        _repair(run, environment, {name: since[name] for name in since if name not in health["damaged"]}, wheels)
    still_unmet = environment.unmet(requirements, environment.installed() or {})
    if still_unmet:
        cause = f"pip succeeded, but {environment.path} still lacks {', '.join(still_unmet)}."
        raise StepError("pip-failed", cause, "Look for a pip setting, such as target or user, that installs elsewhere.")
    for name in (*damage, *map(name_of, gone)):
        run.findings.append(repaired("files-damaged", f"{health['damaged'][name][0]}.", f"installed {name} again"))
    if "torch_npu" in installed:
        run.findings += _faults_repaired(unmet, installed)


def _faults_repaired(unmet: list[str], before: dict[str, str]) -> list[Finding]:
    found = []
    if "numpy<2" in unmet and "numpy" in before:
        cause = f"numpy {before['numpy']} is too new for this stack."
        found.append(repaired("numpy2-incompatible", cause, "installed numpy 1"))
    absent = [requirement for requirement in unmet if name_of(requirement) not in before and "==" not in requirement]
    if absent:
        found.append(
            repaired("cann-python-deps-missing", f"The environment lacked {', '.join(absent)}.", "installed them")
        )
    return found


def _te_repairs(environment: Environment, cann_home: Path, suspects: list[str]) -> list[Repair]:
    interpreter, folders = read_environment(environment.python)
    repairs = {repair.name: repair for repair in needed_repairs(folders, cann_home)} if interpreter else {}
    damaged = environment.health(deep=True)["damaged"] if suspects and interpreter else {}
    for name in (name for name in suspects if name in damaged):
        repairs.setdefault(name, Repair(name, None, shipped_wheel(cann_home, name)))
    return list(repairs.values())


def _repair_te(environment: Environment, repair: Repair) -> None:
    remove_all([one.folder for one in environment.records().all if one.name == repair.name and one.is_lost])
    if repair.wheel:
        environment.refuse_exposed(repair.wheel)
        # Without --force-reinstall pip skips it: the version number never changes.
        environment.pip(["install", "--force-reinstall", "--no-deps", "--no-index", str(repair.wheel)])
    else:
        environment.pip(["uninstall", "--yes", repair.name])


def sync_te(run: Run) -> None:
    environment, cann_home = _environment(run), Path(run.params["cann_home"])
    repairs = _te_repairs(environment, cann_home, _suspects(run))
    for repair in repairs:
        before = "another CANN's copy" if repair.stale_copy else "damaged" if repair.name in _suspects(run) else None
        run.change(repair.name, before, str(repair.wheel) if repair.wheel else None)
    if not repairs or run.check_mode:
        return
    with _changing(run, environment):
        for repair in repairs:
            _repair_te(environment, repair)
    left = [str(repair.stale_copy or repair.name) for repair in _te_repairs(environment, cann_home, [])]
    if left:
        cause = f"{', '.join(left)} still differs from {cann_home}: it holds files that pip did not put there."
        raise StepError("te-topi-stale", cause, "Move it away yourself and run again.")
    for repair in repairs:
        if repair.stale_copy:
            action = f"reinstalled it from {repair.wheel}" if repair.wheel else "removed it"
            run.findings.append(repaired("te-topi-stale", f"{repair.stale_copy} was not this CANN's.", action))
