"""What a new build takes over from the active one: the proof that a file is whole, and its bytecode."""

from __future__ import annotations

import contextlib
import os
from pathlib import Path
from typing import Iterator

from ..._read.distributions import Distribution, Installed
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


def share_bytecode(proven: set[str], donor_site: str, site: str) -> None:
    for folder in {path.rpartition("/")[0] for path in proven if path.endswith(".py")}:
        theirs, ours = (os.path.join(top, folder, "__pycache__") for top in (donor_site, site))
        with contextlib.suppress(OSError):
            names = os.listdir(theirs)
            os.makedirs(ours, exist_ok=True)
            for name in set(names).difference(os.listdir(ours)):
                if os.path.join(folder, f"{name.partition('.')[0]}.py") in proven:
                    os.link(f"{theirs}/{name}", f"{ours}/{name}")
