"""NPUs on the PCI bus. This needs no driver, and names the generation where npu-smi cannot."""

from __future__ import annotations

import os
from pathlib import Path

from .._base.files import children, read_text
from .._model.findings import Facts

_HUAWEI = "19e5"
_OTHER_VENDORS = {(vendor, device) for vendor in ("20c6", "203f", "20e9") for device in ("d802", "d500")}
_GENERATIONS = {
    "d802": "a2",
    "d803": "a3",
    "d806": "950",
    "d801": "910",
    "d500": "310p",
    "d100": "310",
    "d105": "310b",
    "d107": "310b",
}
_ACCELERATOR_CLASS = "1200"


def _hex(path: Path) -> str:
    return read_text(path).strip().lower().replace("0x", "")


def npu_functions(root: Path) -> list[Facts]:
    found = []
    for function in children(root / "sys/bus/pci/devices"):
        device = _hex(function / "device")
        # Kunpeng's ZIP engine has an NPU's vendor and class, and a bridge can have its device id.
        if device not in _GENERATIONS or not _hex(function / "class").startswith(_ACCELERATOR_CLASS):
            continue
        # An SR-IOV function is a slice of a chip that is counted already.
        if os.path.lexists(function / "physfn"):
            continue
        vendor = _hex(function / "vendor")
        if vendor == _HUAWEI or (vendor, device) in _OTHER_VENDORS:
            found.append(
                {"address": function.name, "vendor": vendor, "device": device, "generation": _GENERATIONS[device]}
            )
    return found
