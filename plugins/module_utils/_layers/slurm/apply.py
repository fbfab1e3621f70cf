"""Writing Slurm's files. slurmd reads them when it next starts."""

from __future__ import annotations

from ..._act.handing import Options, Returns, hand_over
from ..._act.step import stack_of
from ..._base.module import Run
from ..._base.process import run as run_command
from ..._base.process import which
from ..._model.findings import StepError
from ..._read.host import runs_systemd
from ..._read.npu import read_npu
from .read import DROP_IN, slurm_files


def write(run: Run[Options, Returns]) -> None:
    hand_over(run, "slurm", slurm_files(stack_of(run.params), read_npu()))
    systemctl, written = which("systemctl"), [path for path, _before, _after in run.changes if not run.check_mode]
    if systemctl and runs_systemd() and str(DROP_IN) in written:
        outcome = run_command([systemctl, "daemon-reload"], 120)
        if outcome.rc != 0:
            cause = f"systemctl daemon-reload {outcome.ending}, so slurmd does not yet wait for the chips."
            raise StepError("node-error", cause, "Run that command on the node.", outcome.tail(3))
