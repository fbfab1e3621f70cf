"""The files, links and PCI ids that the facts are read from."""

from __future__ import annotations

import os
import platform
from pathlib import Path

from .._base.files import children, read_text
from .._model.cann import TBE
from .._model.captures import VendorFiles
from .redaction import Redactor

_PCI_FILES = ("vendor", "device", "class", "subsystem_vendor", "subsystem_device")
_MODULES = ("*updates/**/drv_*pcie*.ko*", "extra/**/drv_*pcie*.ko*")
_TREES = ("cann", "cann-*", "ascend-toolkit/*", "nnae/*", "nnal/atb/*")
_READ_IN_TREE = ("ascend_*_install.info", "*-linux/ascend_*_install.info", "version.*", "opp_kernel/version.info")
_SEEN_IN_TREE = ("set_env.sh", "compiler", "runtime", "opp", f"{TBE}/kernel/ascend*")


def pci_functions(root: Path) -> dict[str, str]:
    """Every accelerator and all of Huawei's: an unknown NPU matters, and so does what must not pass for one."""
    functions = {
        function.name: [read_text(function / name).strip() or "-" for name in _PCI_FILES]
        for function in children(root / "sys/bus/pci/devices")
    }
    return {name: " ".join(ids) for name, ids in functions.items() if ids[0] == "0x19e5" or ids[2].startswith("0x12")}


def _matching(folder: Path, *patterns: str) -> list[Path]:
    try:
        return sorted(path for pattern in patterns for path in folder.glob(pattern))
    except OSError:
        return []


def vendor_files(root: Path, driver: str, firmware: str, cann: str | None, redactor: Redactor) -> VendorFiles:
    def under(prefix: str) -> Path:
        return root / prefix.lstrip("/")

    def name(path: Path) -> str:
        return redactor.path(f"/{path.relative_to(root)}")

    read = [root / "etc/ascend_install.info", under(driver) / "driver/version.info"]
    read.append(under(firmware) / "firmware/version.info")
    seen = [under(driver) / "driver/tools/upgrade-tool"]
    seen += _matching(root, "dev/davinci*", "sys/module/drv_*")
    seen += _matching(root / "lib/modules" / platform.release(), *_MODULES)
    links = {}
    prefix = under(cann or "")
    for tree in _matching(prefix, *_TREES) if cann else []:
        if os.path.islink(tree) and not os.path.isfile(tree):
            target = Path(os.path.realpath(tree))
            inside = Path(os.path.realpath(prefix)) in target.parents
            links[name(tree)] = os.path.relpath(target, os.path.realpath(tree.parent)) if inside else "removed"
        else:
            read += _matching(tree, *_READ_IN_TREE)
            seen += [tree, *_matching(tree, *_SEEN_IN_TREE)]
    return {
        "files": {name(path): redactor.text(read_text(path)).splitlines() for path in read if os.path.isfile(path)},
        "links": links,
        "present": [name(path) + "/" * os.path.isdir(path) for path in seen if os.path.exists(path)],
    }
