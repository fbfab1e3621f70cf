"""How several runs share an output on the controller."""

from __future__ import annotations

import contextlib
import fcntl
import os
from collections.abc import Iterator
from pathlib import Path

from ...module_utils._base.files import make_folder, write_bytes


@contextlib.contextmanager
def sole_writer(file: Path) -> Iterator[None]:
    """Operators may share the folder, so the lock may be another user's file."""
    lock = make_folder(file.parent) / f".{file.name}.lock"
    try:
        descriptor = os.open(lock, os.O_RDWR | os.O_CREAT | os.O_NOFOLLOW, 0o666)
    except PermissionError:
        if not lock.exists():
            raise
        descriptor = os.open(lock, os.O_RDONLY | os.O_NOFOLLOW)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield
    finally:
        os.close(descriptor)


def try_writing(file: Path) -> None:
    """Raise what replacing the file would raise, and leave it as it was."""
    with sole_writer(file):
        if file.exists():
            before = file.stat()
            write_bytes(file, file.read_bytes())
            os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))
        else:
            probe = file.with_name(f".{file.name}.probe")
            write_bytes(probe, b"\n")
            probe.unlink()
