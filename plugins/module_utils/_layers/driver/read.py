"""What only the driver's layer asks of a node. The driver itself is in the `npu` fact."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..._model.hdk import DRIVER_ACCOUNT
from ..._read.host import groups_of

if TYPE_CHECKING:
    from ..._model.records import State


def has_driver_account() -> bool:
    return groups_of(DRIVER_ACCOUNT) is not None


def interrupted_driver(state: State) -> str | None:
    """An upgrade deletes the old driver first, so a node that died in one no longer says which it had."""
    return state["reboot"]["driver"] if state["reboot"] and "driver" in state["unfinished"] else None
