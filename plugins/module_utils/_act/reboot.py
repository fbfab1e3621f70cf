"""Noting that a reboot is due, and that it no longer is."""

from __future__ import annotations

from .._base.stack import Stack
from .._read.host import boot_id


def note_reboot_due(stack: Stack, driver: str | None, firmware: str | None) -> None:
    stack.remember(reboot={"boot_id": boot_id(), "driver": driver, "firmware": firmware})


def forget_reboot(stack: Stack) -> None:
    """For when the node runs what was installed."""
    if stack.state()["reboot"]:
        stack.remember(reboot=None)
