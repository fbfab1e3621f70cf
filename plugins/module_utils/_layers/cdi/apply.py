"""Writing the CDI specification, once the driver is as this run leaves it."""

from __future__ import annotations

from ..._act.handing import Options, Returns, hand_over
from ..._act.step import stack_of
from ..._base.module import Run
from ..._read.npu import read_npu
from .read import cdi_files


def write(run: Run[Options, Returns]) -> None:
    hand_over(run, "cdi", cdi_files(stack_of(run.params), read_npu()))
