"""Bringing an environment's packages, and its copies of CANN's te and topi, to the wanted state."""

from __future__ import annotations

from pathlib import Path

from ._cache import staged
from ._files import acting_uid, children
from ._findings import Finding, StepError, repaired
from ._module import Run
from ._npu import refuse_while_held
from ._pip import Environment, is_met, name_of
from ._python_env import read_interpreter
from ._stack import Stack
from ._te import CANN_PACKAGES, Repair, needed_repairs


def _environment(run: Run) -> Environment:
    stack, options = Stack.of(run.params), run.params.get("pip_options") or {}
    if run.params.get("wheelhouse"):
        # As settings these replace the node's own; on the command line, find-links would add to them.
        options = {**options, "no-index": "true", "find-links": (stack.cache / run.params["wheelhouse"]).as_uri()}
    return Environment(run.params["environment"], stack, options)


def _guard(run: Run, environment: Environment) -> None:
    if run.params["in_use"]:
        refuse_while_held(run.params, f"change the packages in {environment.path}")


def _try_fetching(run: Run, environment: Environment, installed: dict[str, str] | None) -> None:
    from_index = [one for one in run.params["requirements"] if name_of(one) not in run.params["wheels"]]
    unmet = [one for one in from_index if installed is not None and not is_met(one, installed)]
    if unmet and not run.check_mode:
        environment.try_fetching(unmet)


def install_packages(run: Run) -> None:
    environment = _environment(run)
    requirements: list[str] = run.params["requirements"]
    forbidden = sorted(set(map(name_of, requirements)).intersection(CANN_PACKAGES))
    if forbidden:
        cause = f"{', '.join(forbidden)} on a package index is a stranger's package, not CANN's."
        raise StepError("invalid-setting", cause, "Leave it out: it comes with CANN.")
    installed = environment.installed()
    if run.params.get("only_fetch"):
        _try_fetching(run, environment, installed)
        return
    in_service = bool(installed and "torch_npu" in installed)
    if installed is None:
        if not run.params["base_python"] and not run.check_mode:
            cause = f"{environment.python} does not start, or has no pip."
            raise StepError("python-unsupported", cause, "Run the frameworks role first, or repair the environment.")
        if run.change("environment", None, str(environment.path)):
            environment.create(run.params["base_python"])
        installed = environment.installed() or {}
    unmet = [requirement for requirement in requirements if not is_met(requirement, installed)]
    for requirement in unmet:
        run.change(name_of(requirement), installed.get(name_of(requirement)), requirement)
    debris = environment.debris()
    if debris:
        run.change("an interrupted pip", ", ".join(entry.name for entry in debris), "finished")
    if not (unmet or debris) or run.check_mode:
        return
    _guard(run, environment)
    # Python code that root installs is code that root runs.
    uid = acting_uid(environment.path)
    wheels = {name: str(staged(environment.stack, file, uid)) for name, file in run.params["wheels"].items()}
    for wheel in children(environment.stack.cache / run.params["wheelhouse"]) if run.params.get("wheelhouse") else []:
        staged(environment.stack, f"{wheel.parent.name}/{wheel.name}", uid)
    # Requirements already met go along, so that pip cannot move them to suit the new ones.
    targets = [wheels.get(name_of(wanted), wanted) if wanted in unmet else wanted for wanted in requirements]
    environment.pip(["install", *targets])
    after = environment.installed() or {}
    still_unmet = [requirement for requirement in requirements if not is_met(requirement, after)]
    if still_unmet:
        cause = f"pip succeeded, but {environment.path} still lacks {', '.join(still_unmet)}."
        raise StepError("pip-failed", cause, "Look for a pip setting, such as target or user, that installs elsewhere.")
    if in_service:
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


def _te_repairs(environment: Environment, cann_home: Path) -> list[Repair]:
    interpreter = read_interpreter(environment.python)
    return needed_repairs(interpreter["path"], cann_home) if interpreter else []


def sync_te(run: Run) -> None:
    environment, cann_home = _environment(run), Path(run.params["cann_home"])
    repairs = _te_repairs(environment, cann_home)
    for repair in repairs:
        before = "another CANN's copy" if repair.stale_copy else None
        run.change(repair.name, before, str(repair.wheel) if repair.wheel else None)
    if not repairs or run.check_mode:
        return
    _guard(run, environment)
    for repair in repairs:
        if repair.wheel:
            # Without --force-reinstall pip skips it: the version number never changes.
            environment.pip(["install", "--force-reinstall", "--no-deps", "--no-index", str(repair.wheel)])
        else:
            environment.pip(["uninstall", "--yes", repair.name])
    left = [str(repair.stale_copy or repair.name) for repair in _te_repairs(environment, cann_home)]
    if left:
        cause = f"{', '.join(left)} still differs from {cann_home}: it holds files that pip did not put there."
        raise StepError("te-topi-stale", cause, "Move it away yourself and run again.")
    for repair in repairs:
        if repair.stale_copy:
            action = f"reinstalled it from {repair.wheel}" if repair.wheel else "removed it"
            run.findings.append(repaired("te-topi-stale", f"{repair.stale_copy} was not this CANN's.", action))
