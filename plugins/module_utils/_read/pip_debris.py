"""What a pip that was interrupted leaves in an environment. pip itself takes half a package for a whole one."""

from __future__ import annotations

import csv
import os
from pathlib import Path

from .._base.files import children, read_text


def _is_whole(record_folder: Path) -> bool:
    """pip writes RECORD last. After a power cut, the files that it lists may still be empty."""
    rows = [row for row in csv.reader(read_text(record_folder / "RECORD").replace("\0", "").splitlines()) if row]
    sized = [record_folder.parent / row[0] for row in rows if row[-1].isdigit() and int(row[-1])]
    return bool(rows) and all(os.path.isfile(file) and os.path.getsize(file) for file in sized)


def debris(site_folders: list[str], period: list[float] | None) -> list[Path]:
    """The records of half-installed packages, and the old versions that pip had set aside under a ~.

    Only from the period in which our pip could have run: the rest is the owner's doing.
    """
    if period is None:
        return []
    entries = (entry for folder in site_folders for entry in children(Path(folder)))
    recent = (entry for entry in entries if entry.is_dir() and period[0] <= entry.lstat().st_ctime <= period[1])
    return [
        entry
        for entry in recent
        if entry.name.startswith("~") or (entry.suffix == ".dist-info" and not _is_whole(entry))
    ]
