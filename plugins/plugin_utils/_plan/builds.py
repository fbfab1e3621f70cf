"""What a named environment's active build lacks."""

from __future__ import annotations

from collections.abc import Iterator

from ...module_utils._model.facts import ReadBuild
from ...module_utils._model.steps import EnvironmentStep, VerifyStep
from ...module_utils._model.verdicts import build_faults, judge, through_build
from .draft import Draft
from .layer import Change
from .locking import Locking, differences
from .scripts import differs

_FAULTS_SHOWN = 3


def faults_of(active: ReadBuild) -> list[str]:
    found = active["environment"]
    return [*build_faults(active["record"], found["frameworks"], found["health"], exact=True), *active["closed"]]


def replacement(locking: Locking, active: ReadBuild | None) -> list[Change]:
    if active is None:
        return [locking.replacement(None)]
    faults = faults_of(active)
    damage = f", damaged ({'; '.join(faults[:_FAULTS_SHOWN])})" if faults else ""
    change = locking.replacement(f"build {active['number']}{damage}")
    change.finding = "files-damaged" if faults else "version-drift"
    moves = differences(active["record"]["pins"], locking.lock) if locking.lock else []
    return [change, *(Change(f"{package} in {locking.step['name']}", had, wanted) for package, had, wanted in moves)]


def upkeep(node: Draft, step: EnvironmentStep, check: VerifyStep, active: ReadBuild) -> Iterator[Change]:
    """For a build that stays the active one."""
    name, folder = step["name"], active["environment"]["path"].removesuffix("venv")
    digests = active["environment"]["scripts"]
    if any(differs(file, digests[file["path"].removeprefix(folder)]) for file in step["files"]):
        yield Change(f"scripts of {name}", "other content", "ours", replaces=True, finding="env-script-drift")
    judgement = judge(through_build(node.facts, active), check["mode"], check["checks"])
    # A change to the driver or to CANN ends this verdict too.
    beneath = any(
        layer.alters_stack for spec in node.specs if spec.in_stack and (layer := node.layers[spec.name]).chosen
    )
    if check["compute"] and (judgement["due"] or beneath or not check["reuse"]):
        failed = judgement["verification"]["passed"] is False
        want = f"checked on the {check['mode'].upper()}"
        yield Change(f"softmax of {name}", judgement["status"], want, finding="verification-failed" if failed else None)
    elif check["waived"] and active["environment"]["withheld"]:
        yield Change(f"env_setup.sh of {name}", "withheld", "served without a check", finding=None)
