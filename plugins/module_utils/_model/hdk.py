"""What follows from the facts of the driver and the firmware. Huawei calls the two together the HDK."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .versions import within

if TYPE_CHECKING:
    from .hardware_facts import DriverFiles

DEFAULT_PREFIX = "/usr/local/Ascend"
CONTAINER_RUNTIME = f"{DEFAULT_PREFIX}/Ascend-Docker-Runtime/ascend-docker-runtime"
DRIVER_ACCOUNT = "HwHiAiUser"


def driver_libraries(prefix: str) -> list[str]:
    return [f"{prefix}/driver/lib64{folder}" for folder in ("", "/common", "/driver")]


def takes_firmware(ranges: list[list[str]], version: str) -> bool:
    return any(within(version, *one) for one in ranges)


def lost_to_kernel(driver: DriverFiles) -> bool:
    """A kernel update leaves a whole driver without modules."""
    return driver["complete"] and not driver["loaded"] and not driver["built_for_kernel"]
