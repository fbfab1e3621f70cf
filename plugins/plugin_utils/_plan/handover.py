"""What the layers share that keep files for other programs."""

from __future__ import annotations

from ...module_utils._model.facts import HandedFile
from .draft import Draft
from .layer import Change, Layer


def plan_files(layer: Layer, files: list[HandedFile]) -> None:
    foreign = [file["path"] for file in files if file["state"] == "foreign"]
    if foreign:
        cause = f"These are in the way, and the collection did not write them: {', '.join(foreign)}."
        layer.block("path-in-use", cause, "Move them away, or leave this layer off for the host.")
    due = [file for file in files if file["state"] not in ("right", "foreign")]
    for file in due:
        have, want = None if file["state"] == "absent" else file["state"], "ours"
        if file["state"] == "left over":
            want = "removed"
        layer.changes.append(Change(file["path"], have, want, finding="handover-drift"))
    closed = [file["path"] for file in due if not file["writable"]]
    if closed:
        cause = f"This login cannot write {', '.join(closed)}."
        layer.block("root-required", cause, "Use a login with root, or leave this layer off for the host.")


def follow_the_driver(draft: Draft, layer: Layer, subject: str) -> None:
    """What a new driver installs, and which chips it starts, shows only afterwards."""
    if not layer.changes and (draft.starts_chips or draft.new_driver):
        layer.changes.append(Change(subject, None, "for the chips that the driver starts", finding=None))
