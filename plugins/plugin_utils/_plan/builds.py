"""Which build of a named environment jobs are to get, and what that changes."""

from __future__ import annotations

from collections.abc import Iterator

from ...module_utils._model.facts import NamedEnvironment, ReadBuild
from ...module_utils._model.finding_ids import FindingId
from ...module_utils._model.locks import Locked, pins_of
from ...module_utils._model.records import EnvironmentRecord
from ...module_utils._model.steps import EnvironmentStep
from ...module_utils._model.verdicts import build_faults, judge, through_build
from .draft import Draft
from .layer import Change
from .scripts import differs

_FAULTS_SHOWN = 3


def _faults(active: ReadBuild) -> list[str]:
    found = active["environment"]
    return [*build_faults(active["record"], found["frameworks"], found["health"]), *active["closed"]]


def build_number(found: NamedEnvironment, fits: list[int]) -> int:
    """The active build if it will do, or else an earlier one that is the same, or else a new one."""
    active = found["active"]
    if active and active["number"] in fits and not _faults(active):
        return active["number"]
    others = [number for number in fits if not active or number != active["number"]]
    return max(others, default=max((one["number"] for one in found["builds"]), default=0) + 1)


def _differences(record: EnvironmentRecord, lock: list[Locked]) -> Iterator[tuple[str, str | None, str]]:
    had, wanted = record["pins"], pins_of(lock)
    for package in sorted({*had, *wanted}):
        if had.get(package) != wanted.get(package):
            yield package, had.get(package), wanted.get(package, "removed")


def replacement(step: EnvironmentStep, found: NamedEnvironment, lock: list[Locked] | None) -> list[Change]:
    name, active = step["name"], found["active"]
    want = f"build {step['number']}, from {step['lock']}{'' if lock else ', which is yet to be resolved'}"
    if active is None:
        return [Change(f"environment {name}", None, want)]
    faults = _faults(active)
    have = f"build {active['number']}" + (f", damaged ({'; '.join(faults[:_FAULTS_SHOWN])})" if faults else "")
    finding: FindingId = "files-damaged" if faults else "version-drift"
    changes = [Change(f"environment {name}", have, want, replaces=True, finding=finding)]
    moves = _differences(active["record"], lock) if lock else ()
    return changes + [Change(f"{package} in {name}", had, wanted) for package, had, wanted in moves]


def upkeep(node: Draft, step: EnvironmentStep, active: ReadBuild) -> Iterator[Change]:
    """For a build that stays the active one."""
    name, check, folder = step["name"], step["verify"], f"{node.paths.build(step['name'], step['number'])}/"
    digests = active["environment"]["scripts"]
    if any(differs(file, digests[file["path"].removeprefix(folder)]) for file in step["files"]):
        yield Change(f"scripts of {name}", "other content", "ours", replaces=True, finding="env-script-drift")
    judgement = judge(through_build(node.facts, active), check["mode"], check["checks"])
    # A change to the driver or to CANN ends this verdict too.
    beneath = any(layer.changes for spec in node.specs if spec.in_stack and (layer := node.layers[spec.name]).chosen)
    if check["compute"] and (judgement["due"] or beneath or not check["reuse"]):
        failed = judgement["verification"]["passed"] is False
        want = f"checked on the {check['mode'].upper()}"
        yield Change(f"softmax of {name}", judgement["status"], want, finding="verification-failed" if failed else None)
    elif check["waived"] and active["environment"]["withheld"]:
        yield Change(f"env_setup.sh of {name}", "withheld", "served without a check", finding=None)
