"""Keeping an environment's copies of CANN's te, topi and hccl in step with CANN."""

from __future__ import annotations

from pathlib import Path

from ..._act.pip import Environment, remove_all
from ..._act.step import StepOptions, cann_home_of, stack_of
from ..._base.module import NoReturns, Run
from ..._model.findings import StepError, repaired
from ..._model.steps import FrameworksStep
from ..._read.python_env import read_environment
from ..._read.te import Repair, needed_repairs, shipped_wheel


class Options(StepOptions):
    step: FrameworksStep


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


def sync_te(run: Run[Options, NoReturns]) -> None:
    environment = Environment(run.params["stack"]["environment"], stack_of(run.params))
    cann_home, suspects = Path(cann_home_of(run.params)), run.params["step"]["te_damaged"]
    repairs = _te_repairs(environment, cann_home, suspects)
    for repair in repairs:
        before = "another CANN's copy" if repair.stale_copy else "damaged" if repair.name in suspects else None
        run.change(repair.name, before, str(repair.wheel) if repair.wheel else None)
    if not repairs or run.check_mode:
        return
    with environment.changing_packages(run.params):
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
