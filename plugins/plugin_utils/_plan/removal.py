"""Taking parts off a node, for pruning and for uninstall.yml."""

from __future__ import annotations

from ...module_utils._model.facts import PartFacts
from ...module_utils._model.steps import RemovalStep
from .draft import Draft
from .layer import Change, Layer


def users_of(parts: list[PartFacts]) -> list[str]:
    return sorted({user for part in parts for user in part["users"]})


def plan_removal(draft: Draft, layer: Layer, parts: list[PartFacts], may_be_active: bool) -> RemovalStep:
    for part in parts:
        change = Change(part["name"], "installed", "removed", replaces=True, finding=None)
        change.disturbs_jobs, change.disturbs_agents = may_be_active and part["disturbs_jobs"], part["needs_host"]
        layer.changes.append(change)
    return {"parts": [part["name"] for part in parts], "prefix": draft.cann["prefix"], "files": []}


def note_foreign(layer: Layer, kept: list[PartFacts]) -> None:
    if kept:
        names = ", ".join(part["name"] for part in kept)
        cause = f"These are kept, since this collection has no record of installing them: {names}."
        fix = "To remove them, use Huawei's uninstall script, or run uninstall.yml with ascend_uninstall_foreign: true."
        layer.warn("not-ours", cause, fix)
