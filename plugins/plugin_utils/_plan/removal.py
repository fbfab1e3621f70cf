"""What to take off a node: the releases beyond ascend_keep_releases, or the layers in ascend_uninstall."""

from __future__ import annotations

from ...module_utils._findings import Facts, Finding
from ...module_utils._removal import IN_USE_FIX
from ...module_utils._versions import sort_key
from .draft import Change, Draft, Layer
from .own_files import plan_kernel_hold, plan_user_files


def _users(parts: list[Facts]) -> list[str]:
    return sorted({user for part in parts for user in part["users"]})


def _remove(draft: Draft, layer: Layer, parts: list[Facts], disturbs_jobs: bool) -> None:
    layer.step.update(parts=[part["name"] for part in parts], prefix=draft.cann["prefix"])
    for part in parts:
        disturbs = disturbs_jobs and part["layer"] != "cache"
        change = Change(part["name"], "installed", "removed", replaces=True, disturbs_jobs=disturbs, finding=None)
        layer.changes.append(change)


def _note_foreign(layer: Layer, kept: list[Facts]) -> None:
    if kept:
        cause = f"Kept, not being on record as this collection's own: {', '.join(part['name'] for part in kept)}."
        layer.warn("not-ours", cause, "Use Huawei's uninstall script, or uninstall.yml with ascend_uninstall_foreign.")


def _previous(draft: Draft) -> str | None:
    """Once this run has made its release the active one."""
    if draft.active_release not in (None, draft.release):
        return draft.active_release
    found = draft.stack["removable"]
    # A node that has not switched since the link was introduced has only its verdicts to tell by.
    passed = {name: time for name, time in found["releases"].items() if time and name != draft.release}
    return found["previous"] or max(passed, key=lambda name: passed[name], default=None)


def plan_pruning(draft: Draft) -> None:
    layer, found, keep = draft.layers["prune"], draft.stack["removable"], draft.settings.keep_releases
    if keep is None:
        return
    protected = {draft.release, *filter(None, [_previous(draft)])}
    # A folder that holds no part of ours is no release, and takes no release's place in the count.
    ours = {part["release"] for part in found["parts"]}
    others = sorted(ours.intersection(found["releases"]) - protected, key=sort_key, reverse=True)
    doomed = []
    for release in others[max(keep - len(protected), 0) :]:
        parts = [part for part in found["parts"] if part["release"] == release]
        if _users(parts):
            layer.findings.append(
                Finding("release-in-use", f"Release {release} is kept.", IN_USE_FIX, "info", _users(parts))
            )
        else:
            _note_foreign(layer, [part for part in parts if not part["ours"]])
            # Its folder under the stack goes last, since that is how a release is found again.
            doomed += sorted(
                (part for part in parts if part["ours"]), key=lambda part: part["layer"] not in ("cann", "cache")
            )
    _remove(draft, layer, doomed, disturbs_jobs=False)


def plan_uninstall(draft: Draft) -> Layer:
    layer, chosen = Layer(), draft.settings.uninstall
    if not chosen:
        fix = "Name them, as in -e ascend_uninstall=cann,frameworks. `all` leaves out the driver."
        layer.block("invalid-setting", "ascend_uninstall names no layer.", fix)
    parts = [part for part in draft.stack["removable"]["parts"] if part["layer"] in chosen]
    kept = [] if draft.settings.uninstall_foreign else [part for part in parts if not part["ours"]]
    _note_foreign(layer, kept)
    doomed = [part for part in parts if part not in kept]
    if _users(doomed):
        layer.block("release-in-use", "Refusing to remove what is in use.", IN_USE_FIX, _users(doomed))
    if any(part["layer"] == "driver" for part in doomed) and not draft.manages_driver:
        cause = "Removing the driver takes root on the host itself."
        layer.block("root-required", cause, "Leave `driver` out of ascend_uninstall.")
    if draft.settings.python_env and {"frameworks", "pypto"}.intersection(chosen):
        cause = f"{draft.settings.python_env} is its owner's, and keeps its packages."
        layer.warn("not-ours", cause, "Remove them with its own pip, if they are not wanted.")
    layer.step["files"] = [
        *(plan_user_files(draft, layer, hook=False, kernel=False) if "env_scripts" in chosen else []),
        *(plan_kernel_hold(draft, layer, wanted=False) if "driver" in chosen and draft.manages_driver else []),
    ]
    _remove(draft, layer, doomed, disturbs_jobs=True)
    return layer
