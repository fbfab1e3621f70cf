"""Checking a new build of the default environment, and handing it the release's scripts once it has passed."""

from __future__ import annotations

from pathlib import Path

from .._act.withholding import serve
from .._base.files import make_folder, move, read_record, remove, write_record
from .._base.module import Run
from .._base.stack import Stack
from .._layers.environments import switching
from .._model.findings import Finding, StepError
from .._model.paths import BUILD_RECORD, DEFAULT, SCRIPTS, VERIFICATION_RECORD
from .._model.steps import RunOptions, Trial
from .._model.verdicts import left_staged
from .._read.builds import STAGED, Builds
from . import verification
from .environment import read_verdict


class Options(verification.Options):
    run: RunOptions
    trial: Trial | None


def _prepare(release: Path, folder: Path, trial: Trial) -> None:
    """The scripts are the very ones that the release will get, so that the verdict then holds for it."""
    for name in SCRIPTS:
        if name in trial["scripts"]:
            switching.write_script({**trial["scripts"][name], "path": str(folder / name)})
        else:
            remove(folder / name)
    if read_verdict(folder)["passed"] is not False:
        write_record(folder / VERIFICATION_RECORD, read_verdict(release))  # it remembers the builds that passed before


def _hand_over(builds: Builds, folder: Path) -> None:
    release = builds.home
    if builds.active is not None and (release / BUILD_RECORD).exists():
        write_record(builds.folder(builds.active) / BUILD_RECORD, read_record(release / BUILD_RECORD))
    # env_setup.sh is the switch that jobs see, so it goes last.
    for name in sorted((BUILD_RECORD, VERIFICATION_RECORD, *SCRIPTS), key=lambda name: name == "env_setup.sh"):
        if (folder / name).exists():
            move(folder / name, make_folder((release / name).parent) / Path(name).name)
        elif name != BUILD_RECORD:  # a PyPTO that was built into CANN is still there
            remove(release / name)
    serve(release)


def _passes(run: Run[Options, verification.Returns], number: int) -> bool:
    query = run.params["query"]
    check: Run[Options, verification.Returns] = Run(
        {**run.params, "query": {**query, "build": {"name": DEFAULT, "number": number}}}
    )
    try:
        verification.verify(check)
    except StepError as error:
        run.returns.update(check.returns)
        verification.report_node(run, run.params)  # of the active build
        found = error.finding
        cause = f"{found.cause} That was build {number} of the default environment; what jobs get is unchanged."
        raise StepError(found.id, cause, found.fix, found.evidence, error.log) from None
    passed = bool(check.returns["report"]["verification"]["verified"]) or run.params["waived"]
    if passed:
        run.returns.update(check.returns)
        run.findings += check.findings
    return passed


def verify_and_switch(run: Run[Options, verification.Returns]) -> None:
    trial, stack = run.params["trial"], Stack(run.params["query"]["stack_path"])
    builds = Builds(stack.release(run.params["run"]["release"])) if trial and not run.check_mode else None
    if not (trial and builds and builds.linked(STAGED) == trial["number"]):
        verification.verify(run)
        return
    number, folder = trial["number"], builds.folder(trial["number"])
    _prepare(builds.home, folder, trial)
    if not _passes(run, number):
        verification.report_node(run, run.params)  # of the active build
        run.findings.append(left_staged(DEFAULT, number))
        return
    _hand_over(builds, folder)
    switching.switch(run, builds, DEFAULT, number)
    run.findings += [Finding(**one) for one in trial["mends"]]
    switching.link_venv(run, stack, builds)
    switching.prune(run, stack, builds, DEFAULT, number)
