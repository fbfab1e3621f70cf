"""Which run may change this node.

No process on a node lasts as long as a run, so a claim is a record that each step checks and renews. The step's own
lock is the kernel's, and ends with the process that holds it.
"""

from __future__ import annotations

import contextlib
import fcntl
import os
import time
from pathlib import Path
from typing import TYPE_CHECKING, Iterator, cast

from .._model.findings import StepError
from .files import open_file, read_record, write_record
from .trust import pinned

if TYPE_CHECKING:
    from .._model.records import Claim, Claimant, RenewedClaim
    from .._model.steps import RunOptions

_RECORD, _LOCK = "run.json", ".step.lock"
# Of a damaged record. It lapses like any other.
_UNKNOWN: Claimant = {"id": "", "controller": "an unknown controller", "pid": 0, "started": None, "pids": None}
_PATIENCE_SECONDS = 5


def refusal(claim: Claimant | None) -> StepError:
    claim = claim or _UNKNOWN
    cause = f"Another run is changing this node: process {claim['pid'] or '?'} of {claim['controller']}."
    return StepError("another-run", cause, "Wait until that run has ended, and run again.")


def _step_is_running(stack: Path) -> bool:
    try:
        with open_file(stack / _LOCK, "rb") as lock:
            fcntl.flock(lock, fcntl.LOCK_SH | fcntl.LOCK_NB)
    except (OSError, StepError) as error:
        return isinstance(error, BlockingIOError)
    return False


def _claimant(run: Claimant) -> Claimant:
    """Without whatever else the run knows."""
    return {
        "id": run["id"],
        "controller": run["controller"],
        "pid": run["pid"],
        "started": run["started"],
        "pids": run["pids"],
    }


def _recorded(stack: Path) -> RenewedClaim | None:
    try:
        record = read_record(stack / _RECORD)
        if not record:
            return None
        claimant = _claimant(cast("Claimant", record))
    except (StepError, KeyError):
        claimant = _UNKNOWN
    return {**claimant, "renewed": str((stack / _RECORD).lstat().st_mtime_ns)}


def read_claim(stack: Path) -> Claim | None:
    record = _recorded(stack)
    if not record:
        return None
    return {**record, "age": abs(time.time() - int(record["renewed"]) / 1e9), "working": _step_is_running(stack)}


@contextlib.contextmanager
def _locked(stack: Path, run: Claimant) -> Iterator[None]:
    """A reader holds the lock for an instant. Nodes that share a stack, in one run, take turns."""
    with open_file(stack / _LOCK, "ab") as lock:
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while True:
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
                break
            except BlockingIOError:
                holder = _recorded(stack)
                if time.monotonic() > deadline and not (holder and holder["id"] == run["id"]):
                    raise refusal(holder) from None
                time.sleep(0.1)
        yield


@contextlib.contextmanager
def claiming(run: RunOptions, seen: Claim | None) -> Iterator[None]:
    """`seen` is the claim that the plan's facts were read under. If it has moved since, the plan is out of date."""
    stack = Path(run["stack_path"])
    with _locked(stack, run):
        now = _recorded(stack)
        if now and now["id"] != run["id"] and not (seen and seen["renewed"] == now["renewed"]):
            raise refusal(now)
        write_record(stack / _RECORD, _claimant(run))
        yield


@contextlib.contextmanager
def as_step_of(run: RunOptions) -> Iterator[None]:
    stack = Path(run["stack_path"])
    with _locked(stack, run):
        now = _recorded(stack)
        if not now or now["id"] != run["id"]:
            raise refusal(now)
        try:
            yield
        finally:
            with pinned(stack) as folder:
                os.utime(folder / _RECORD, follow_symlinks=False)
