"""Where a release's PTO-ISA headers come from, and what they lack."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from ..._read.pto_isa import missing_names, origin_of, required_names

if TYPE_CHECKING:
    from ..._base.stack import Stack
    from ..._model.facts import PtoIsa
    from ..._model.software_facts import Frameworks


def read_pto_isa(stack: Stack, release: Path, frameworks: Frameworks, cann_home: str | None) -> PtoIsa:
    origin = origin_of(release / "pto-isa", stack.sources)
    names = required_names(frameworks, cann_home) if origin else None
    return {"origin": origin, "missing": None if names is None else missing_names(names, release / "pto-isa")}
