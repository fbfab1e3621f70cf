"""The MPICH that the stack provides."""

from __future__ import annotations

import os
import re
from pathlib import Path
from typing import TYPE_CHECKING

from ..._base.files import link_target, reading_uid
from ..._base.process import run

if TYPE_CHECKING:
    from ..._base.stack import Stack
    from ..._model.facts import Mpi


def mpich_version(home: Path) -> str | None:
    if not all(os.path.exists(home / "bin" / name) for name in ("mpicc", "mpiexec")):
        return None
    outcome = run([home / "bin/mpichversion"], 20, uid=reading_uid(home, home / "bin/mpichversion"))
    match = re.search(r"MPICH Version:\s*(\S+)", outcome.output)
    return match.group(1) if match else None


def read_mpich(stack: Stack) -> Mpi:
    target = link_target(stack.mpi)
    origin = target and Path(target).name.partition("-")[2]
    return {"origin": origin, "version": mpich_version(stack.mpi) if target else None}
