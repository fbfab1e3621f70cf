"""Settings for Slurm."""

from __future__ import annotations

from pathlib import Path
from typing import Iterator

from ..._act.handing import handed_parts
from ..._act.part import Part
from ..._read.provenance import Provenance


def parts(ours: Provenance, prefix: Path) -> Iterator[Part]:
    return handed_parts("settings for Slurm", "slurm", ours)
