"""Holding a run to its bundle: whole, and made for every node, before any node is changed."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TypedDict, cast

from ....module_utils._base.files import locked, read_record, sha256_of, write_record
from ....module_utils._model.finding_ids import FindingId
from ....module_utils._model.findings import Finding, FindingData, StepError
from ....module_utils._model.results import Plan
from ..._config.catalog import Artifact
from ..._config.settings import Settings
from ..._plan.layers import with_specs
from ..._plan.output import blocked_by
from ..._plan.wheelhouse import REBUNDLE
from ..._supply.bundle_manifest import RECOPY, Manifest, bundle_at
from ..._supply.once import once
from ..._supply.trust import Trust

_STOP = "ascend-bundle-stop.json"
_FAULTS: tuple[FindingId, ...] = ("bundle-damaged", "bundle-mismatch")


class _Stop(TypedDict):
    host: str
    finding: FindingData


def _damage(bundle: Manifest) -> list[str]:
    found = {path: sha256_of(bundle.folder / path) for path in bundle.files}
    return [
        f"{path} has sha256 {digest}; {bundle.digest(path)} was wanted" if digest else f"{path} is missing"
        for path, digest in found.items()
        if digest != bundle.digest(path)
    ]


def _faults(plan: Plan, bundle: Manifest, trust: Trust, run_folder: Path) -> list[Finding]:
    # Whether a fallback is needed shows too late to find it missing.
    entries = [*plan["artifacts"], *(one for spec, step in with_specs(plan["steps"]) for one in spec.fallbacks(step))]
    if not entries:
        return []
    faults = []
    # All of it, since a later batch or role of this run may need any part.
    damage = once(run_folder, ["bundle", str(bundle.folder)], lambda: _damage(bundle))
    if damage:
        faults.append(Finding("bundle-damaged", f"The bundle in {bundle.folder} is damaged.", RECOPY, evidence=damage))
    lacking = []
    for artifact in {entry["name"]: Artifact(**entry) for entry in entries if not entry["members"]}.values():
        held, wanted = bundle.digest(artifact.name), trust.wanted_digest(artifact)
        if held is None:
            lacking.append(f"{artifact.name} is not in it")
        elif held != wanted:
            lacking.append(f"its {artifact.name} has sha256 {held}; {wanted} was wanted")
    if lacking:
        cause = f"The bundle in {bundle.folder} was not made for this node."
        faults.append(Finding("bundle-mismatch", cause, REBUNDLE, evidence=lacking))
    return faults


def plan_with_bundle(make: Callable[[Manifest | None], Plan], settings: Settings, host: str, run_folder: Path) -> Plan:
    """The plan that `make` gives; blocked, with the whole run, if the source is a bundle that cannot serve it."""
    try:
        bundle = bundle_at(settings.artifact_source)
    except StepError as error:
        plan, faults = make(None), [error.finding]
    else:
        plan = make(bundle)
        faults = _faults(plan, bundle, Trust(settings, bundle.files), run_folder) if bundle else []
    plan = blocked_by(plan, faults) if faults else plan
    fault = next((finding for finding in plan["findings"] if finding["id"] in _FAULTS), None)
    if fault:
        with locked(run_folder / f"{_STOP}.lock"):
            if not (run_folder / _STOP).exists():
                write_record(run_folder / _STOP, _Stop(host=host, finding=fault))
    return plan


def reason_to_stop(run_folder: Path) -> Finding | None:
    """The first fault that any host of this run found in its bundle."""
    stop = cast(_Stop | None, read_record(run_folder / _STOP) or None)
    if not stop:
        return None
    fault = Finding(**stop["finding"])
    fault.cause = f"Stopped with {stop['host']}: {fault.cause}"
    return fault
