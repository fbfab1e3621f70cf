"""A decided plan as the roles and the report read it."""

from __future__ import annotations

from dataclasses import asdict

from ...module_utils._model.findings import Facts, Finding
from ...module_utils._model.overview import versions_of
from .._config.catalog import Artifact
from .._config.settings import Settings
from .draft import Change, Draft, Layer

# By a change's subject.
_VERSIONED = {name: name for name in ("driver", "firmware", "torch", "torch_npu", "pypto", "mindspore")}
_VERSIONED.update({"torch-npu": "torch_npu", "MPICH": "mpi"})


def _needs_consent(change: Change, settings: Settings) -> bool:
    return change.replaces if settings.confirm is None else settings.confirm


def _with_warning(change: Change) -> str:
    return f"{change}{' (no switch back)' if change.way_back else ''}"


def _summary(versions: Facts, changes: list[Change], artifacts: list[Artifact], findings: list[Finding]) -> Facts:
    summary = {
        "has": ", ".join(f"{name} {value}" for name, value in versions.items() if value) or "nothing",
        "will change": [str(change) for change in changes] or "nothing",
        "no switch back": [
            f"{change.subject}: undoing it takes {change.way_back}" for change in changes if change.way_back
        ],
        "will fetch": [f"{artifact.name}{' (address inferred)' * artifact.inferred}" for artifact in artifacts],
        "notes": [f"{finding.cause} {finding.fix}" for finding in findings if finding.severity != "error"],
    }
    return {key: value for key, value in summary.items() if value}


def _targets(draft: Draft, changes: list[Change], versions: Facts) -> Facts:
    """The entries of `versions` that the changes move, and where to."""
    wanted = {_VERSIONED[one.subject]: one.want for one in changes if one.subject in _VERSIONED}
    if any(one.subject in ("CANN toolkit", "active CANN") for one in changes):
        wanted["cann"] = draft.release
    if any(one.subject == "venv" for one in changes) and draft.python:
        wanted["python"] = draft.python["version"]
    return {key: want for key, want in wanted.items() if want not in (versions[key], "removed")}


def _risk(draft: Draft, layers: dict[str, Layer]) -> Facts:
    """What the report can say of the stack in use, should the run stop half-way."""
    active = draft.active_release or draft.cann["version"]
    in_place = {name: [one.subject for one in layer.changes if one.disturbs_jobs] for name, layer in layers.items()}
    return {
        "kept": active if active != draft.release else None,
        "in_place": {name: subjects for name, subjects in in_place.items() if subjects and active and name != "hccn"},
    }


def finished(
    draft: Draft,
    layers: dict[str, Layer],
    artifacts: list[Artifact],
    findings: list[Finding],
    judgement: Facts,
    acts: bool,
) -> Facts:
    """`layers` are those with changes. Unless it `acts`, the plan only describes them."""
    settings, survey = draft.settings, draft.survey
    changes = [change for layer in layers.values() for change in layer.changes]
    errors = [finding for finding in findings if finding.severity == "error"]
    acts = acts and not errors
    versions = versions_of(draft.facts)
    summary = _summary(versions, changes, artifacts, findings)
    return {
        "summary": summary,
        "blockers": "\n".join(map(str, errors)),
        "steps": {name: layer.step for name, layer in layers.items() if acts},
        "artifacts": [asdict(artifact) for artifact in artifacts if acts],
        "risk": _risk(draft, layers),
        "needs_consent": [_with_warning(change) for change in changes if acts and _needs_consent(change, settings)],
        "consent_required": settings.confirm is True,
        "become": survey["escalate"],
        "become_root": draft.host["root"] and not draft.host["is_root"],
        "package_manager": draft.host["package_manager"],
        "stack": {
            "path": str(draft.paths.path),
            "user": draft.stack["user"],
            "release": draft.release,
            "environment": draft.stack["environment"],
            "cann_home": draft.cann_home,
            "in_use": draft.environment_in_use,
        },
        "report": {
            "status": "blocked" if errors else judgement["status"],
            "verification": judgement["verification"],
            "versions": versions,
            "changes": [str(change) for change in changes],
            "targets": _targets(draft, changes, versions),
            "no_switch_back": summary.get("no switch back", []),
            "fetches": summary.get("will fetch", []),
        },
        "findings": [finding.as_dict() for finding in findings],
    }


def blocked_by(plan: Facts, faults: list[Finding]) -> Facts:
    """For faults that show only in a finished plan."""
    return {
        **plan,
        "steps": {},
        "artifacts": [],
        "verify": {},
        "needs_consent": [],
        "blockers": "\n".join(filter(None, [plan["blockers"], *map(str, faults)])),
        "findings": [*plan["findings"], *(fault.as_dict() for fault in faults)],
        "report": {**plan["report"], "status": "blocked"},
    }
