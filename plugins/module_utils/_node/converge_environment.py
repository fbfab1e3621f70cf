"""One environment, from its lock to the build that jobs get: built, checked, and only then switched to."""

from __future__ import annotations

from pathlib import Path

from .._act.step import stack_of
from .._base.files import read_text, write_record
from .._base.module import Run
from .._layers.environments import apply, switching
from .._layers.environments.workshop import Options as StepOptions
from .._model.findings import StepError
from .._model.locks import Locked, lock_key, read_lock
from .._model.paths import DEFAULT, ENVIRONMENT_RECORD
from .._model.query import Query
from .._model.steps import VerifyStep
from .._model.verdicts import build_faults, left_staged
from .._model.wording import the_environment
from .._read.builds import Builds
from . import verification
from .named_environments import read_built


class Options(StepOptions):
    query: Query
    judge: VerifyStep | None


def _usable(params: Options, builds: Builds, lock: str) -> bool:
    number = params["step"]["number"]
    record = builds.record(number)
    if record is None or record["lock"] != lock:
        return False
    found = read_built(params["query"], builds.venv(number), params["stack"]["cann_home"])
    return not build_faults(record, found["frameworks"], found["health"], params["step"]["name"] != DEFAULT)


def _provide(run: Run[Options, verification.Returns], builds: Builds, entries: list[Locked]) -> None:
    """The active build is never built again. If it has come to be unfit, the next plan replaces it."""
    step, query = run.params["step"], run.params["query"]
    subject = f"build {step['number']} of {the_environment(step['name'])}"
    if step["adopts"]:
        apply.adopt(run.params, builds, entries, whole=query["pypto_checkout"] is not None)
        run.change(subject, "without a lock", step["lock"])
    elif builds.active != step["number"] and not _usable(run.params, builds, lock_key(entries)):
        apply.build(run.params, builds, entries, query["deep"])
        run.change(subject, None, f"{len(entries)} packages")


def _write_scripts(run: Run[Options, verification.Returns], builds: Builds, check: VerifyStep) -> None:
    step = run.params["step"]
    for file in (file for file in step["files"] if read_text(Path(file["path"])) != file["content"]):
        run.change(file["path"], "other content" if Path(file["path"]).exists() else None, "ours")
        switching.write_script(file)
    record = builds.record(step["number"])
    if record and (record["mode"], record["checks"]) != (check["mode"], check["checks"]):
        record["mode"], record["checks"] = check["mode"], check["checks"]
        write_record(builds.folder(step["number"]) / ENVIRONMENT_RECORD, record)


def _options(query: Query, wanted: VerifyStep) -> verification.Options:
    return {
        "query": query,
        "mode": wanted["mode"],
        "checks": wanted["checks"],
        "timeout": wanted["timeout"],
        "compute": wanted["compute"],
        "reuse": wanted["reuse"],
        "waived": wanted["waived"],
    }


def _passes(run: Run[Options, verification.Returns], wanted: VerifyStep) -> bool:
    """Going back to a build whose verdict still holds computes nothing."""
    name, number = run.params["step"]["name"], run.params["step"]["number"]
    query: Query = {**run.params["query"], "build": {"name": name, "number": number}, "hccn": False}
    check: Run[verification.Options, verification.Returns] = Run(_options(query, wanted))
    try:
        holds = verification.verify_unless_proven(check)
    except StepError as error:
        found = error.finding
        cause = f"In the environment {name}: {found.cause}"
        raise StepError(found.id, cause, found.fix, found.evidence, error.log) from None
    finally:
        run.changes += [(f"{subject} of {name}", before, after) for subject, before, after in check.changes]
    return holds or wanted["waived"]


def converge_environment(run: Run[Options, verification.Returns]) -> None:
    step, stack = run.params["step"], stack_of(run.params)
    name, number, check = step["name"], step["number"], step["verify"]
    if run.check_mode:
        return
    builds = Builds(stack.home(name, run.params["stack"]["release"]))
    _provide(run, builds, read_lock(run.params["lock"]))
    if check:
        _write_scripts(run, builds, check)
        if _passes(run, check):
            switching.switch(run, builds, name, number)
        elif builds.active != number:
            run.findings.append(left_staged(name, number))
    else:
        if run.params["stack"]["trial"]:
            switching.stage(run, builds, number)
        else:
            switching.switch(run, builds, name, number)
        switching.link_venv(run, stack, builds)
    switching.prune(run, stack, builds, name, number)
    if run.params["judge"]:  # a module of its own would take longer to start than to do this
        verification.report_node(run, _options(run.params["query"], run.params["judge"]))
