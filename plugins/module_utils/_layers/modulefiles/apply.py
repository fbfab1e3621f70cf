"""Writing the modulefiles, once the releases are as this run leaves them."""

from __future__ import annotations

from ..._act.handing import Options, Returns, hand_over
from ..._act.step import stack_of
from ..._base.module import Run
from .read import modulefiles


def write(run: Run[Options, Returns]) -> None:
    files = modulefiles(stack_of(run.params), run.params["query"], run.params["stack"]["release"])
    hand_over(run, "modulefiles", files)
