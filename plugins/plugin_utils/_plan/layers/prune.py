"""The releases beyond ascend_keep_releases."""

from __future__ import annotations

from ....module_utils._model.findings import Finding
from ....module_utils._model.holders import IN_USE_FIX
from ....module_utils._model.steps import RemovalStep
from ....module_utils._model.versions import sort_key
from ..draft import Draft
from ..layer import Layer, LayerSpec
from ..removal import note_foreign, plan_removal, users_of


def _previous(draft: Draft) -> str | None:
    """Once this run has made its release the active one."""
    if draft.active_release not in (None, draft.release):
        return draft.active_release
    found = draft.stack["removable"]
    # A node that has not switched since the link was introduced has only its verdicts to tell by.
    passed = {name: time for name, time in found["releases"].items() if time and name != draft.release}
    return found["previous"] or max(passed, key=lambda name: passed[name], default=None)


def _plan(draft: Draft, layer: Layer) -> RemovalStep:
    found, keep = draft.stack["removable"], draft.settings.keep_releases
    if keep is None:
        return plan_removal(draft, layer, [], may_be_active=False)
    protected = {draft.release, *filter(None, [_previous(draft)])}
    # A folder that holds no part of ours is no release, and takes no release's place in the count.
    ours = {part["release"] for part in found["parts"] if part["release"]}
    others = sorted(ours.intersection(found["releases"]) - protected, key=sort_key, reverse=True)
    doomed = []
    for release in others[max(keep - len(protected), 0) :]:
        parts = [part for part in found["parts"] if part["release"] == release]
        if users_of(parts):
            layer.findings.append(
                Finding("release-in-use", f"Release {release} is kept.", IN_USE_FIX, "info", users_of(parts))
            )
        else:
            note_foreign(layer, [part for part in parts if not part["ours"]])
            # Its folder under the stack goes last, since that is how a release is found again.
            doomed += sorted((part for part in parts if part["ours"]), key=lambda part: part["in_release_folder"])
    layer.removes_release = bool(doomed)
    return plan_removal(draft, layer, doomed, may_be_active=False)


SPEC = LayerSpec(
    "prune",
    "Remove the releases beyond ascend_keep_releases",
    _plan,
    columns=("cann",),
    sums_up=True,
    needs_canary=False,
)
