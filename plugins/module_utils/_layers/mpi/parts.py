"""MPICH, and the link that MPI_HOME names."""

from __future__ import annotations

from pathlib import Path
from typing import Iterator

from ..._act.part import Part, existing, is_mpich
from ..._base.files import link_target
from ..._read.provenance import Provenance


def parts(ours: Provenance, prefix: Path) -> Iterator[Part]:
    stack = ours.stack
    if ours.provisioned:
        links = [stack.mpi] if Path(link_target(stack.mpi) or "/").parent == stack.sources else []
        yield Part("MPICH", "mpi", existing([*links, *filter(is_mpich, ours.sources())]))
