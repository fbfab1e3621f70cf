"""What to take off a node: the releases beyond ascend_keep_releases, or the layers in ascend_uninstall."""

from __future__ import annotations

from ...module_utils._model.findings import Facts
from ...module_utils._model.holders import IN_USE_FIX
from .draft import Change, Draft, Layer
from .own_files import plan_kernel_hold, plan_user_files


def users_of(parts: list[Facts]) -> list[str]:
    return sorted({user for part in parts for user in part["users"]})


def plan_removal(draft: Draft, layer: Layer, parts: list[Facts], disturbs_jobs: bool) -> None:
    layer.step.update(parts=[part["name"] for part in parts], prefix=draft.cann["prefix"])
    for part in parts:
        disturbs = disturbs_jobs and part["layer"] != "cache"
        change = Change(part["name"], "installed", "removed", replaces=True, disturbs_jobs=disturbs, finding=None)
        layer.changes.append(change)


def note_foreign(layer: Layer, kept: list[Facts]) -> None:
    if kept:
        cause = f"Kept, not being on record as this collection's own: {', '.join(part['name'] for part in kept)}."
        layer.warn("not-ours", cause, "Use Huawei's uninstall script, or uninstall.yml with ascend_uninstall_foreign.")


def plan_uninstall(draft: Draft) -> Layer:
    layer, chosen = Layer(), draft.settings.uninstall
    if not chosen:
        fix = "Name them, as in -e ascend_uninstall=cann,frameworks. `all` leaves out the driver."
        layer.block("invalid-setting", "ascend_uninstall names no layer.", fix)
    parts = [part for part in draft.stack["removable"]["parts"] if part["layer"] in chosen]
    kept = [] if draft.settings.uninstall_foreign else [part for part in parts if not part["ours"]]
    note_foreign(layer, kept)
    doomed = [part for part in parts if part not in kept]
    if users_of(doomed):
        layer.block("release-in-use", "Refusing to remove what is in use.", IN_USE_FIX, users_of(doomed))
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
    plan_removal(draft, layer, doomed, disturbs_jobs=True)
    return layer
