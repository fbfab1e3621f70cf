"""Giving an environment an interpreter and a pip that work, with whatever packages were there."""

from __future__ import annotations

from ..._act.pip import Environment
from ..._act.step import StepOptions
from ..._base.module import Journal
from ..._model.findings import StepError, repaired
from ..._model.packages import VENV
from ..._model.steps import PipStep
from ..._read.environment_health import venv_damage
from ..._read.python_env import read_environment, read_interpreter
from .repair import restore_pip


def _needs_interpreter(environment: Environment, base_python: str, switch: bool) -> bool:
    have = read_environment(environment.python)[0]
    if have is None or (environment.is_ours and venv_damage(environment.path, works=True)):
        return True
    base = read_interpreter(base_python) if switch else None
    return bool(base and base["home"] != have["home"])


def provide_environment(run: Journal, params: StepOptions, step: PipStep, environment: Environment) -> None:
    base = step["base_python"]
    if not base:
        if environment.installed() is None and not run.check_mode:
            cause = f"{environment.python} does not start, or has no pip."
            raise StepError("python-unsupported", cause, "Run the frameworks role first, or repair the environment.")
        return
    if environment.is_new():
        if run.change("environment", None, str(environment.path)):
            environment.create(base)
        return
    unfit = _needs_interpreter(environment, base, step["switch_python"])
    if unfit and run.change("environment", "another or no interpreter", base):
        with environment.changing_packages(params):
            environment.create(base)
        if read_environment(environment.python)[0] is None:
            cause = f"{environment.python} does not start, though it was made again from {base}."
            raise StepError(
                "python-unsupported", cause, "Run it to see why. A .pth file among its packages can do this."
            )
        if VENV in step["repairs"]:
            run.findings.append(
                repaired("files-damaged", f"{environment.path} was damaged.", f"restored it from {base}")
            )
    damaged = "pip" in step["repairs"] and "pip" in environment.health(deep=True)["damaged"]
    if (damaged or environment.installed() is None) and run.change("pip", "damaged", "whole"):
        with environment.changing_packages(params):
            run.findings.append(restore_pip(environment))
