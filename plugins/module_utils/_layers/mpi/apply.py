"""Providing MPICH: gathering the distribution's files, or building it."""

from __future__ import annotations

import os
import shlex
from pathlib import Path

from ..._act.step import StepOptions, stack_of
from ..._base.archives import refuse_escapes
from ..._base.cache import staged
from ..._base.files import acting_uid, make_folder, point_link, write_bytes
from ..._base.module import NoReturns, Run
from ..._base.process import run as run_command
from ..._base.stack import Stack
from ..._model.findings import StepError
from ..._model.steps import MpiStep
from ..._model.tools import DISTRIBUTION, OLDEST
from ..._model.versions import older
from ..._read.mpich import distribution_files
from ..._read.npu import refuse_while_held
from .read import mpich_version, read_mpich

_BUILD_TIMEOUT = 7200


class Options(StepOptions):
    step: MpiStep


def _gather_distribution(home: Path) -> None:
    for name, path in distribution_files().items():
        if name.startswith("bin/"):
            # Not a link: mpiexec looks for its helpers beside the name that it was called by.
            write_bytes(home / name, f'#!/bin/sh\nexec {shlex.quote(path)} "$@"\n'.encode(), 0o755)
        else:
            point_link(home / name, path)


def _build(stack: Stack, file: str, home: Path) -> None:
    uid, log = acting_uid(make_folder(home)), stack.new_log("mpich-build")
    archive = staged(stack, file, uid)
    refuse_escapes(archive, file)
    commands = [
        ["tar", "-xzf", str(archive), "--strip-components=1", "--no-same-owner"],
        ["./configure", f"--prefix={home}", "--disable-fortran"],
        ["make", f"-j{min(os.cpu_count() or 1, 32)}"],
        ["make", "install"],
    ]
    with stack.scratch_folder(uid) as scratch:
        for command in commands:
            outcome = run_command(command, _BUILD_TIMEOUT, uid=uid, cwd=scratch, log=log)
            if outcome.rc != 0:
                cause = f"Building {file}: {command[0]} {outcome.ending}."
                fix = f"Fix the cause and run again. The whole log is {log} on the node."
                raise StepError("build-failed", cause, fix, outcome.tail())


def install_mpich(run: Run[Options, NoReturns]) -> None:
    stack, file = stack_of(run.params), run.params["step"]["source"]
    origin = file[len("mpich-") : -len(".tar.gz")] if file else DISTRIBUTION
    found, home = read_mpich(stack), stack.sources / f"mpich-{origin}"
    if (found["origin"] == origin and found["version"]) or not run.change("MPICH", found["origin"], origin):
        return
    if found["version"]:
        refuse_while_held(run.params, "replace MPICH")
    if file:
        _build(stack, file, home)
    else:
        _gather_distribution(home)
    version = mpich_version(home)
    if version is None or older(version, OLDEST):
        cause = f"{home} holds {f'MPICH {version}' if version else 'no working MPICH'}; {OLDEST} or later is needed."
        raise StepError(
            "build-tools-missing", cause, "Set ascend_mpi: source, with an ascend_mpi_version that is newer."
        )
    point_link(stack.mpi, str(home))
