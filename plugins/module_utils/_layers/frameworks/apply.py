"""Bringing the packages of an ascend_python_env to the wanted state, in place."""

from __future__ import annotations

import re
from typing import Iterable

from ..._act.pip import Environment, remove_all, with_wheelhouse
from ..._act.step import StepOptions, stack_of
from ..._base.cache import staged, staged_folder
from ..._base.files import acting_uid
from ..._base.module import NoReturns, Run
from ..._model.findings import Finding, StepError, repaired
from ..._model.packages import CANN_PACKAGES, name_of
from ..._model.software_facts import PackageHealth
from ..._model.steps import PipStep, WheelOffer
from .repair import reinstall

_PLAIN_VERSION = re.compile(r"[0-9]+(\.[0-9]+)*((a|b|rc|\.post|\.dev)[0-9]+)*(\+[\w.]+)?")


class Options(StepOptions):
    step: PipStep
    pip_options: dict[str, str]


def _environment(params: Options) -> Environment:
    stack = stack_of(params)
    options = with_wheelhouse(params["pip_options"], stack, params["step"]["wheelhouse"])
    return Environment(params["stack"]["environment"], stack, options)


def _offers_for(step: PipStep, names: Iterable[str]) -> dict[str, list[WheelOffer]]:
    return {name: step["cpu_builds"][name] for name in names if name in step["cpu_builds"]}


def _try_fetching(step: PipStep, environment: Environment) -> None:
    installed = environment.installed()
    if installed is None:
        return
    records = environment.records().by_name
    damaged = (records[name] for name in step["repairs"] if name in records)
    wanted = environment.unmet(step["requirements"], installed)
    wanted += [f"{one.name}=={one.version}" for one in damaged if one.origin is None]
    with environment.cpu_builds(_offers_for(step, map(name_of, wanted))) as found:
        from_index = [one for one in wanted if name_of(one) not in {**step["wheels"], **found}]
    if from_index:
        environment.try_fetching(from_index)


def _staged_wheels(step: PipStep, environment: Environment) -> dict[str, str]:
    # Python code that root installs is code that root runs.
    uid = acting_uid(environment.path)
    if step["wheelhouse"]:
        staged_folder(environment.stack, step["wheelhouse"], uid)
    return {name: str(staged(environment.stack, file, uid)) for name, file in step["wheels"].items()}


def _install(environment: Environment, unmet: list[str], met: list[str], wheels: dict[str, str]) -> None:
    targets = [wheels.get(name_of(wanted), wanted) for wanted in unmet]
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


def _repair(step: PipStep, environment: Environment, damage: dict[str, list[str]], wheels: dict[str, str]) -> None:
    if not damage:
        return
    reinstall(environment, damage, wheels.get, [name_of(one) for one in step["requirements"]])
    left = [line for name, lines in environment.health()["damaged"].items() if name in damage for line in lines]
    if left:
        cause = f"{environment.path} is still damaged after {', '.join(damage)} was installed again."
        raise StepError("files-damaged", cause, "Check the disk and whatever else writes there, and run again.", left)


def _reinstallable(health: PackageHealth) -> dict[str, list[str]]:
    others = {*health["absent"], *health["installed_by"]}
    return {name: lines for name, lines in health["damaged"].items() if name not in others}


def install_packages(run: Run[Options, NoReturns]) -> None:
    step, environment = run.params["step"], _environment(run.params)
    requirements = step["requirements"]
    forbidden = sorted(set(map(name_of, requirements)).intersection(CANN_PACKAGES))
    if forbidden:
        cause = f"{', '.join(forbidden)} on a package index is a stranger's package, not CANN's."
        raise StepError("invalid-setting", cause, "Leave it out of the requirements, since it comes with CANN.")
    if step["only_fetch"]:
        if not run.check_mode:
            _try_fetching(step, environment)
        return
    installed, repairs = environment.installed(), step["repairs"]
    if installed is None:
        cause = f"{environment.python} does not start, or has no pip."
        raise StepError("python-unsupported", cause, "Repair that environment, and run again.")
    unmet = environment.unmet(requirements, installed)
    health = environment.health(deep=bool(repairs))
    moving = set(map(name_of, unmet))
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
    wheels = _staged_wheels(step, environment)
    offers = _offers_for(step, [*map(name_of, unmet), *damage])
    with environment.cpu_builds(offers) as found, environment.changing_packages(run.params):
        wheels.update(found)
        # pip cannot replace a version whose RECORD is lost.
        remove_all([one.folder for one in environment.records().all if one.name in moving and one.is_lost])
        _repair(step, environment, damage, wheels)
        if unmet or gone:
            _install(environment, [*unmet, *gone], [one for one in requirements if one not in unmet], wheels)
        elif debris:
            environment.pip(["install", *requirements])
        # Replacing one package takes with it the files that another also ships.
        since = _reinstallable(environment.health())
        _repair(step, environment, {name: since[name] for name in since if name not in health["damaged"]}, wheels)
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
