"""Listing a large tree quickly."""

from __future__ import annotations

import contextlib
import os
import stat
from pathlib import Path
from typing import Iterator, Pattern


def walk(folder: Path, left_out: Pattern[str]) -> Iterator[tuple[str, os.stat_result]]:
    """Everything below the folder, without following links. `left_out` is matched against each name."""
    pending = [str(folder)]
    while pending:
        with contextlib.suppress(OSError), os.scandir(pending.pop()) as entries:
            for entry in entries:
                if not left_out.search(entry.name):
                    with contextlib.suppress(FileNotFoundError):
                        status = entry.stat(follow_symlinks=False)
                        yield entry.path, status
                        if stat.S_ISDIR(status.st_mode):
                            pending.append(entry.path)
