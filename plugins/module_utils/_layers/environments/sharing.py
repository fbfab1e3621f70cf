"""What a new build takes over from the active one: the proof that a file is whole."""

from __future__ import annotations

import contextlib
import os
from pathlib import Path
from typing import Iterator

from ..._read.distributions import MISSING, Distribution, Installed
from ..._read.python_env import site_folders


def installed_in(venv: Path) -> Installed:
    return Installed(venv, map(str, site_folders(venv)[:1]))


def _untouched(one: Distribution, earlier: Distribution) -> Iterator[str]:
    recorded = set(map(tuple, earlier.rows))
    for path in (row[0] for row in one.rows if tuple(row) in recorded):
        with contextlib.suppress(OSError):
            status = os.stat(f"{one.site}/{path}")
            if status.st_mtime_ns <= earlier.written_at and os.path.samestat(status, os.stat(f"{earlier.site}/{path}")):
                yield path


def proven_files(new: Installed, donor: Installed) -> set[str]:
    """The very files that were read through for the donor, and have not been written to since."""
    pairs = ((one, donor.by_name[one.name]) for one in new.all if one.name in donor.by_name)
    return {path for one, earlier in pairs for path in _untouched(one, earlier)}


def as_shipped(one: Distribution, faults: dict[str, str], donor: Installed | None, unpacked_after: int) -> bool:
    """Whether the wheel's own RECORD is wrong: the files were unpacked just now, or the donor got the same."""
    earlier = donor.by_name.get(one.name) if donor else None
    recorded = {row[0]: row[1] for row in earlier.rows} if earlier and earlier.version == one.version else {}
    return bool(faults) and all(
        now != MISSING and (now == recorded.get(path) or os.stat(f"{one.site}/{path}").st_mtime_ns > unpacked_after)
        for path, now in faults.items()
    )
