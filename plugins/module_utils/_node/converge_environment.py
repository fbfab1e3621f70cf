"""One named environment, from its lock to the build that jobs get: built, checked, and only then switched to."""

from __future__ import annotations

from pathlib import Path

from .._act.step import stack_of
from .._base.files import read_text, write_record
from .._base.module import NoReturns, Run
from .._layers.environments import apply
from .._layers.environments.read import ACTIVE, linked, record_in
from .._layers.environments.uv import Options as UvOptions
from .._model.findings import Finding, StepError
from .._model.locks import lock_key, read_lock
from .._model.paths import ENVIRONMENT_RECORD
from .._model.query import Query
from .._model.verdicts import build_faults
from . import verification
from .named_environments import read_built


class Options(UvOptions):
    query: Query


def _usable(params: Options, folder: Path, lock: str) -> bool:
    record = record_in(folder)
    if record is None or record["lock"] != lock:
        return False
    found = read_built(params["query"], folder, record, params["stack"]["cann_home"])
    return not build_faults(record, found["frameworks"], found["health"])


def _write_scripts(run: Run[Options, NoReturns], folder: Path) -> None:
    step, record = run.params["step"], record_in(folder)
    for file in (file for file in step["files"] if read_text(Path(file["path"])) != file["content"]):
        run.change(file["path"], "other content" if Path(file["path"]).exists() else None, "ours")
        apply.write_script(file)
    if record and (record["mode"], record["checks"]) != (step["verify"]["mode"], step["verify"]["checks"]):
        record["mode"], record["checks"] = step["verify"]["mode"], step["verify"]["checks"]
        write_record(folder / ENVIRONMENT_RECORD, record)


def _passes(run: Run[Options, NoReturns], query: Query) -> bool:
    """Going back to a build whose verdict still holds computes nothing."""
    name, wanted = run.params["step"]["name"], run.params["step"]["verify"]
    options: verification.Options = {
        "query": query,
        "mode": wanted["mode"],
        "checks": wanted["checks"],
        "timeout": wanted["timeout"],
        "compute": wanted["compute"],
        "reuse": wanted["reuse"],
        "waived": wanted["waived"],
    }
    check: Run[verification.Options, verification.Returns] = Run(options)
    try:
        holds = verification.verify_unless_proven(check)
    except StepError as error:
        found = error.finding
        cause = f"In the environment {name}: {found.cause}"
        raise StepError(found.id, cause, found.fix, found.evidence, error.log) from None
    finally:
        run.changes += [(f"{subject} of {name}", before, after) for subject, before, after in check.changes]
    return holds or wanted["waived"]


def converge_environment(run: Run[Options, NoReturns]) -> None:
    step, stack, entries = run.params["step"], stack_of(run.params), read_lock(run.params["lock"])
    name, number = step["name"], step["number"]
    if run.check_mode:
        return
    folder = stack.build(name, number)
    query: Query = {**run.params["query"], "build": {"name": name, "number": number}, "hccn": False}
    if not _usable(run.params, folder, lock_key(entries)):
        apply.build(run.params, entries, query["deep"])
        run.change(f"build {number} of {name}", None, f"{len(entries)} packages")
    _write_scripts(run, folder)
    if _passes(run, query):
        apply.switch(run, stack, name, number)
    elif linked(stack, name, ACTIVE) != number:
        cause = f"Build {number} of the environment {name} is ready, but jobs get it only once it has been checked."
        run.findings.append(Finding("environment-staged", cause, "Run site.yml when a chip is idle.", "warning"))
    apply.prune(run, run.params)
