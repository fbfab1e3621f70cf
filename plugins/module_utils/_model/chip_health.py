"""What a chip's state and its fault codes mean for jobs."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .findings import Finding

if TYPE_CHECKING:
    from .hardware_facts import ChipFacts

_ISOLATE = "Keep jobs off the node, and have the chip repaired."
RESET_FIX = "Reset the chip once it is idle, or power the node off and on. If the fault stays, have it repaired."
_RERUN = "The chip can go on working. Run again any job that failed on it."
# Whether a level keeps jobs off the chip, and what to do.
LEVELS = {
    "SeparateNPU": (True, _ISOLATE),
    "PreSeparateNPU": (True, _ISOLATE),
    "RestartNPU": (True, RESET_FIX),
    "FreeRestartNPU": (True, RESET_FIX),
    "RestartBusiness": (False, _RERUN),
    "RestartRequest": (False, _RERUN),
    "SubHealthFault": (False, "The chip works, but may be slower. Have it looked at."),
    "NotHandleFault": (False, "Huawei asks for no action. `npu-smi info -t health` explains each code."),
}
# npu-smi says UNKNOWN of a chip that is gone or has not started.
_UNUSABLE = ("Critical", "UNKNOWN")


def describe_health(chip: ChipFacts) -> str:
    codes = f", fault code{'s' * (len(chip['faults']) > 1)} {' '.join(chip['faults'])}" if chip["faults"] else ""
    return f"chip {chip['physical_id']} ({chip['health']}{codes})"


def _level_of(chip: ChipFacts) -> str | None:
    """The gravest among its codes. As in Huawei's plugin, an unlisted one isolates it unless the fault is minor."""
    if not chip["faults"]:
        return None
    from .fault_levels import CODES

    unlisted = "NotHandleFault" if chip["health"] in ("OK", "Warning") else "SeparateNPU"
    levels = {
        next((level for level, codes in CODES.items() if code in codes.split()), unlisted) for code in chip["faults"]
    }
    return next(level for level in LEVELS if level in levels)


def _of_codes(chip: ChipFacts) -> Finding:
    level = _level_of(chip)
    bars, fix = LEVELS[level] if level else (chip["health"] != "Warning", RESET_FIX)
    if chip["health"] in _UNUSABLE and not bars:
        bars, fix = True, RESET_FIX
    cause = f"Not healthy: {describe_health(chip)}{f', at the level {level}' if level else ''}."
    return Finding("chip-unhealthy", cause, fix, "error" if bars else "warning")


def unhealthy(chips: list[ChipFacts]) -> list[tuple[ChipFacts, Finding]]:
    """An error keeps jobs off the chip."""
    return [(chip, _of_codes(chip)) for chip in chips if chip["health"] != "OK"]
