"""The driver and the firmware as they lie on disk. Huawei calls the two together the HDK."""

from __future__ import annotations

import os
import platform
import re
import time
from pathlib import Path
from typing import TYPE_CHECKING

from .._base.files import read_pairs
from .._model.hdk import DEFAULT_PREFIX, DRIVER_ACCOUNT, driver_libraries

if TYPE_CHECKING:
    from .._model.hardware_facts import DriverFiles, FirmwareFiles

_RECORD = "etc/ascend_install.info"
_MODULE_FOLDERS = ("updates", "weak-updates", "extra")


def driver_variables(prefix: str) -> dict[str, str]:
    """What the driver's own tools need in order to start."""
    folders = [*driver_libraries(prefix), os.environ.get("LD_LIBRARY_PATH")]
    return {"LD_LIBRARY_PATH": os.pathsep.join(filter(None, folders))}


def _written_since_boot(file: Path) -> bool:
    return os.path.isfile(file) and time.time() - file.stat().st_mtime < time.monotonic()  # Linux counts it from boot


def installed_hdk(root: Path = Path("/")) -> tuple[DriverFiles, FirmwareFiles]:
    """What the driver's and the firmware's files say. They do not say what runs."""
    record = read_pairs(root / _RECORD)
    prefix = record.get("driver_install_path_param") or DEFAULT_PREFIX
    folder = root / prefix.lstrip("/") / "driver"
    info = read_pairs(folder / "version.info")
    firmware_prefix = record.get("firmware_install_path_param") or prefix
    firmware_file = root / firmware_prefix.lstrip("/") / "firmware/version.info"
    firmware_info = read_pairs(firmware_file)
    pairs = re.findall(r"\[\s*([^,\]\s]+)\s*,\s*([^,\]\s]+)\s*\]", info.get("compatible_version_fw", ""))
    ranges = [list(pair) for pair in pairs]
    modules = root / "lib/modules" / platform.release()
    driver: DriverFiles = {
        "version": info.get("version") or None,
        "prefix": prefix,
        "group": record.get("usergroup") or DRIVER_ACCOUNT,
        "for_all": {"yes": True, "no": False}.get(record.get("driver_install_for_all", "")),
        "recorded": bool(record.get("driver_install_path_param")),
        "complete": bool(info.get("version")) and os.path.exists(folder / "tools/upgrade-tool"),
        "firmware_range": ranges[-1] if ranges else None,
        "firmware_ranges": ranges,
        "loaded": any(os.path.isdir(root / "sys/module" / name) for name in ("drv_pcie_host", "drv_vpcie")),
        "built_for_kernel": any(next(modules.glob(f"{place}/**/drv_*pcie*.ko*"), None) for place in _MODULE_FOLDERS),
    }
    return driver, {
        "version": firmware_info.get("version") or None,
        "prefix": firmware_prefix,
        "written_since_boot": _written_since_boot(firmware_file),
    }


def recorded_account(root: Path = Path("/")) -> tuple[str, str] | None:
    """The driver's user and group. They outlive its uninstall for as long as the firmware's record does."""
    record = read_pairs(root / _RECORD)
    return (record["username"], record["usergroup"]) if record.get("username") and record.get("usergroup") else None


def has_kernel_headers() -> bool:
    return os.path.isdir(f"/lib/modules/{platform.release()}/build")
