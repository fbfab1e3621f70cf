"""How the default environment's active build differs from the one that is wanted, in words."""

from __future__ import annotations

from dataclasses import replace

from ...module_utils._model.packages import CANN_PACKAGES, VENV, python_identity
from ...module_utils._model.paths import IN_PLACE
from ...module_utils._model.software_facts import Interpreter
from ...module_utils._model.verdicts import drift_from
from .._config.python_packages import required_name
from .draft import Draft
from .layer import Change, Layer
from .locking import Locking, differences
from .packages import changes_for, damage_change, for_this_node, of_package, unmet_of
from .requirements import name_of

_WITH_A_VENV = ("pip", "setuptools")


def faults_of_active(draft: Draft) -> list[Change]:
    """Its copies of CANN's packages, and a PyPTO from source, are left out, since they are mended where they are."""
    found, record = draft.facts["npu_frameworks"], draft.environment.record
    others = (*(() if draft.cpu_only else CANN_PACKAGES), *(["pypto"] if draft.settings.pypto_source else []))
    damaged = [name for name in draft.environment.health["damaged"] if name not in others]
    changes = [of_package(damage_change(draft, name, "whole")) for name in damaged]
    if record and VENV not in damaged:
        moved = (name for name in drift_from(record, found) if name not in (*damaged, *others))
        changes += [
            of_package(Change(name, found["distributions"].get(name), record["installed"][name])) for name in moved
        ]
    if found["half_installed"]:
        changes.append(Change("an interrupted pip", ", ".join(found["half_installed"]), "gone", finding="pip-failed"))
    return [replace(change, moves={}) for change in changes]


def _of_canns_packages(draft: Draft) -> list[Change]:
    stale, damaged = draft.environment.found["te_repairs"], draft.environment.health["damaged"]
    changes = [damage_change(draft, name, "CANN's") for name in CANN_PACKAGES if name in damaged]
    return changes + ([Change(", ".join(stale), "another copy", "CANN's", finding="te-topi-stale")] if stale else [])


def _of_other_packages(draft: Draft, locking: Locking) -> list[Change]:
    """Until the lock is resolved, only those that the user asked for can be told."""
    record = draft.environment.record
    if record and locking.lock:
        return [Change(*move) for move in differences(record["pins"], locking.lock)]
    unmet = unmet_of(draft, for_this_node(draft, list(filter(required_name, draft.settings.packages.requirements))))
    return [Change(name_of(one), draft.environment.has(name_of(one)), one) for one in unmet]


def replacement(draft: Draft, locking: Locking, python: Interpreter, unmet: list[str]) -> list[Change]:
    active, own = draft.stack["builds"]["active"], draft.environment.found["python"]
    whole = locking.replacement(None if active is None else f"build {active}")
    whole.moves = {"python": python["version"]}
    named = [*changes_for(draft, unmet), *faults_of_active(draft), *_of_canns_packages(draft)]
    if own and python_identity(own) != python_identity(python):
        named.insert(0, Change("its Python", python_identity(own), python_identity(python), column="python"))
    told = {change.subject for change in named}
    named += [change for change in _of_other_packages(draft, locking) if change.subject not in told]
    if whole.have and named:
        whole.finding = None  # an audit names the causes instead
    return [whole, *(replace(one, disturbs_jobs=False, rewrites_environment=False, disk_mb={}) for one in named)]


def _unlisted(draft: Draft, locking: Locking) -> list[str]:
    """Packages that someone installed by hand, and that a build from the lock would lack."""
    if draft.settings.pypto_source and draft.environment.record is None:  # its requirements cannot be told from those
        return []
    listed = {*map(required_name, locking.step["inputs"]["requirements"]), *(one.name for one in locking.lock or [])}
    return sorted(set(draft.stack["builds"]["unlisted"]) - {*listed, *CANN_PACKAGES, *_WITH_A_VENV})


def note_departures(draft: Draft, layer: Layer, locking: Locking, stays: bool) -> None:
    has, unlisted = draft.facts["npu_frameworks"]["distributions"], _unlisted(draft, locking)
    if unlisted:
        named = ", ".join(f"{name} {has.get(name)}" for name in unlisted)
        cause = f"The default environment has packages that are not in its lock, and a new build would lose: {named}."
        fix = "Name them in ascend_python_packages, or remove them with that environment's pip."
        (layer.warn if stays else layer.block)("unlisted-package", cause, fix)
    moved = [one for one in locking.lock or [] if stays and "://" not in one.pin and has.get(one.name) != one.pin]
    if moved and draft.stack["builds"]["active"] == IN_PLACE:
        lines = ", ".join(f"{one.name} is {has.get(one.name) or 'absent'}, not {one.pin}" for one in moved)
        cause = f"The default environment was made before its lock, and is kept though it differs: {lines}."
        layer.warn("version-drift", cause, "Its next change brings it to the lock. So does removing its venv.")
