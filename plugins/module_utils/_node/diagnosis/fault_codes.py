"""The chips' own fault codes in a log, by the level that Huawei gives each."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from ..._model.chip_health import LEVELS
from ..._model.fault_levels import CODES
from .marks import FAULT_CODE
from .probes import Verdict

if TYPE_CHECKING:
    from .lines import Line

_CODE = re.compile(r"\b(?:0X)?([0-9A-F]{8})\b")


def judge_codes(lines: list[Line]) -> tuple[Verdict, list[Line]] | None:
    """The gravest. It is confirmed only if it bars the chip, since a program can cause the milder ones."""
    coded = [
        (code, line) for line in lines if FAULT_CODE.end_in(line.folded) for code in _CODE.findall(line.text.upper())
    ]
    for level, (bars, fix) in LEVELS.items():
        found = [(code, line) for code, line in coded if code in CODES[level].split()]
        if found and level != "NotHandleFault":
            seen = f"Huawei gives the fault code {found[0][0]} the level {level}."
            return Verdict(seen, fix, bars), list(dict.fromkeys(line for _code, line in found))
    return None
