"""Whether the node must restart before it runs the driver and firmware that are installed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .._model.versions import same
from .host import boot_id

if TYPE_CHECKING:
    from .._model.facts import PendingReboot
    from .._model.hardware_facts import Hardware
    from .._model.records import State


def pending_reboot(npu: Hardware, state: State) -> PendingReboot | None:
    """Why a reboot is due. `tried` means that the node was restarted for these very versions, in vain."""
    marker = state["reboot"]
    if marker and marker["boot_id"] == boot_id():
        return {"reason": "the driver or firmware was installed since the last boot", "tried": False}
    for part in ("driver", "firmware"):
        on_disk, running = npu[part]["version"], npu[part]["running_version"]
        tried = same(marker[part] if marker else None, on_disk)
        # After a card swap the firmware's file is merely out of date, and no reboot would help.
        awaited = part == "driver" or tried or npu["firmware"]["written_since_boot"]
        if on_disk and running and awaited and not same(on_disk, running):
            return {"reason": f"{part} {on_disk} is installed but {running} is running", "tried": tried}
    return None
