"""The table of `npu-smi info`, and which chips a program may take.

This file is also installed on nodes, for ascend-chips and ascend-idle-chips, so it imports only the standard library.
"""

from __future__ import annotations

import os
import re
import subprocess
from typing import Any, Dict

Chip = Dict[str, Any]

# An idle chip holds up to about 4,300 MB, and a 950 6,700. Far more means a user that the process table does not show.
_IDLE_HBM_MB, _IDLE_950_MB = 6000, 8500
_VERSION = re.compile(r"npu-smi\s+\S+\s+Version:\s*([^\s|]+)", re.IGNORECASE)
_NO_PROCESS = re.compile(r"No running processes found in NPU\s+([0-9]+)", re.IGNORECASE)
_USAGE = re.compile(r"([0-9]+)\s*/\s*[0-9]+")


def _is_id(word: str) -> bool:
    return re.fullmatch(r"[0-9]{1,10}", word) is not None


def driver_version(text: str) -> str | None:
    """The number after `Version:`. The one after `npu-smi` is the tool's own."""
    match = _VERSION.search(text)
    return match.group(1) if match else None


def parse_chips(text: str) -> list[Chip]:
    rows = [line.strip().strip("|") for line in text.splitlines() if line.lstrip().startswith("|")]
    split = next((index for index, row in enumerate(rows) if "process id" in row.lower()), len(rows))
    chips = _chip_rows(rows[:split])
    _add_processes(chips, rows[split + 1 :])
    return chips


def _chip_rows(rows: list[str]) -> list[Chip]:
    chips: list[Chip] = []
    for row in rows:
        cells = [cell.strip() for cell in row.split("|")]
        if len(cells) < 3:
            continue
        words, status, figures = " ".join(cells[:-2]).split(), cells[-2], cells[-1]
        if status == "NA" or ":" in status:
            if chips and chips[-1]["bus_id"] is None:
                _add_second_row(chips[-1], [int(word) for word in words if _is_id(word)], status, figures)
        elif len(words) > 1 and _is_id(words[0]):
            card = int(words[0])
            chips.append(
                {
                    "npu_id": card,
                    "chip_id": sum(chip["npu_id"] == card for chip in chips),
                    "physical_id": card,
                    "name": " ".join(words[1:]),
                    "health": status,
                    "bus_id": None,
                    "hbm_used_mb": None,
                    "busy": None,
                    "processes": [],
                }
            )
    return chips


def _add_second_row(chip: Chip, ids: list[int], bus_id: str, figures: str) -> None:
    chip["bus_id"] = bus_id.lower()
    if ids:
        chip["chip_id"] = ids[0]
    if len(ids) > 1:
        chip["physical_id"] = ids[1]
    usages = _USAGE.findall(figures)
    if len(usages) > 1:
        chip["hbm_used_mb"] = int(usages[-1])


def _add_processes(chips: list[Chip], rows: list[str]) -> None:
    """The table speaks per card: a card that it never names, because it was cut short, stays unknown."""
    named_cards = set()
    for row in rows:
        idle = _NO_PROCESS.search(row)
        cells = [cell.strip() for cell in row.split("|")]
        ids = [int(word) for word in cells[0].split() if _is_id(word)]
        if idle:
            named_cards.add(int(idle.group(1)))
        elif ids and len(cells) > 2 and _is_id(cells[1]):
            named_cards.add(ids[0])
            for chip in chips:
                if [chip["npu_id"], chip["chip_id"]][: len(ids)] == ids:
                    chip["processes"].append({"pid": int(cells[1]), "name": cells[2]})
    for chip in chips:
        if chip["npu_id"] in named_cards:
            chip["busy"] = bool(chip["processes"])


def device_node_ids(dev: str = "/dev") -> list[int]:
    names = os.listdir(dev) if os.path.isdir(dev) else []
    return sorted(int(name[len("davinci") :]) for name in names if re.fullmatch(r"davinci[0-9]+", name))


def split_ids(dev: str = "/dev") -> set[int]:
    """The chips that are cut into vNPUs, and so cannot be used whole. Each has 16 numbers for them, from 100."""
    names = os.listdir(dev) if os.path.isdir(dev) else []
    return {(int(name[len("vdavinci") :]) - 100) // 16 for name in names if re.fullmatch(r"vdavinci[0-9]+", name)}


def _number_for_this_program(chips: list[Chip]) -> None:
    """The driver counts only the chips that a program may open, as under Slurm's confinement."""
    usable = [number for number in device_node_ids() if os.access(f"/dev/davinci{number}", os.R_OK)]
    own = [chip for chip in chips if chip["physical_id"] in usable] or chips
    for chip in chips:
        chip["logical_id"] = None
    number_chips(own, usable or device_node_ids(), os.environ.get("ASCEND_RT_VISIBLE_DEVICES"))


def number_chips(chips: list[Chip], node_ids: list[int], visible: str | None) -> None:
    """Give each chip the `logical_id` that a program passes to set_device; None if the program cannot see it.

    Ids count the device nodes present, so a chip missing from the table does not shift the others.
    ASCEND_RT_VISIBLE_DEVICES then picks among them and renumbers; a list that does not ascend picks none.
    """
    by_node = all(chip["physical_id"] in node_ids for chip in chips)
    picked = None
    if visible is not None:
        picked = [int(word) for word in visible.replace(",", " ").split() if _is_id(word)]
        picked = picked if picked == sorted(set(picked)) else []
    for position, chip in enumerate(chips):
        index = node_ids.index(chip["physical_id"]) if by_node else position
        chip["logical_id"] = index if picked is None else picked.index(index) if index in picked else None


def ask_for_chips() -> list[Chip]:
    """Numbered for this program. Raises OSError, with the reason, if npu-smi shows none."""
    try:
        table = subprocess.run(
            ["npu-smi", "info"], capture_output=True, text=True, errors="replace", timeout=30, check=False
        )
    except FileNotFoundError:
        raise OSError("npu-smi is not on PATH. On a node that has NPUs, run site.yml to install the driver.") from None
    except subprocess.TimeoutExpired as error:
        raise OSError(str(error)) from None
    chips = parse_chips(table.stdout)
    if not chips:
        raise OSError(f"npu-smi lists no chip: {table.stdout}{table.stderr}".strip())
    _number_for_this_program(chips)
    for chip in (chip for chip in chips if chip["physical_id"] in split_ids()):
        chip["busy"] = True
    return chips


def has_hidden_user(chip: Chip) -> bool:
    return (chip["hbm_used_mb"] or 0) >= (_IDLE_950_MB if "950" in chip["name"] else _IDLE_HBM_MB)


def is_idle(chip: Chip) -> bool:
    return chip["busy"] is False and not has_hidden_user(chip)
