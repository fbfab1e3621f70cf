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
from typing import Iterator

from .._model.findings import Facts, StepError
from .files import open_file, read_record, write_record
from .trust import pinned

_RECORD, _LOCK = "run.json", ".step.lock"
_KEYS = ("id", "controller", "pid", "started", "pids")
_PATIENCE_SECONDS = 5


def refusal(claim: Facts) -> StepError:
    cause = f"Another run is changing this node: process {claim.get('pid')} of {claim.get('controller')}."
    return StepError("another-run", cause, "Let it end, and run again.")


def _step_is_running(stack: Path) -> bool:
    try:
        with open_file(stack / _LOCK, "rb") as lock:
            fcntl.flock(lock, fcntl.LOCK_SH | fcntl.LOCK_NB)
    except (OSError, StepError) as error:
        return isinstance(error, BlockingIOError)
    return False


def _recorded(stack: Path) -> Facts:
    try:
        record = read_record(stack / _RECORD)
    except StepError:
        record = {"damaged": True}
    if record and not record.keys() >= set(_KEYS):
        record = {**dict.fromkeys(_KEYS), "controller": "an unknown controller", "pid": "?"}  # it lapses like any other
    return record and {**record, "renewed": str((stack / _RECORD).lstat().st_mtime_ns)}


def read_claim(stack: Path) -> Facts | None:
    record = _recorded(stack)
    if not record:
        return None
    return {**record, "age": abs(time.time() - int(record["renewed"]) / 1e9), "working": _step_is_running(stack)}


@contextlib.contextmanager
def _locked(stack: Path, run: Facts) -> Iterator[None]:
    """A reader holds the lock for an instant. Nodes that share a stack, in one run, take turns."""
    with open_file(stack / _LOCK, "ab") as lock:
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while True:
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
                break
            except BlockingIOError:
                holder = _recorded(stack)
                if time.monotonic() > deadline and holder.get("id") != run["id"]:
                    raise refusal(holder) from None
                time.sleep(0.1)
        yield


@contextlib.contextmanager
def claiming(run: Facts, seen: Facts | None) -> Iterator[None]:
    """`seen` is the claim that the plan's facts were read under. If it has moved since, the plan is out of date."""
    stack = Path(run["stack_path"])
    with _locked(stack, run):
        now = _recorded(stack)
        if now and now["id"] != run["id"] and now["renewed"] != (seen or {}).get("renewed"):
            raise refusal(now)
        write_record(stack / _RECORD, {key: run[key] for key in _KEYS})
        yield


@contextlib.contextmanager
def as_step_of(run: Facts) -> Iterator[None]:
    stack = Path(run["stack_path"])
    with _locked(stack, run):
        now = _recorded(stack)
        if now.get("id") != run["id"]:
            raise refusal(now)
        try:
            yield
        finally:
            with pinned(stack) as folder:
                os.utime(folder / _RECORD, follow_symlinks=False)
