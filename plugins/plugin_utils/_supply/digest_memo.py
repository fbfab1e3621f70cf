"""The digests of unchanged files. Hashing gigabytes once per node would cost more than sending them."""

from __future__ import annotations

import re
from pathlib import Path
from typing import TypedDict, cast

from ...module_utils._base.files import read_record, write_record
from ...module_utils._model.findings import StepError


class Memo(TypedDict):
    stamp: str
    url: str  # where the file came from
    sha256: str


def stamp_of(file: Path) -> str:
    status = file.stat()
    return f"{file} {status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"


def recall(memo: Path, file: Path) -> Memo | None:
    """It only saves work, so a damaged one is as good as none."""
    try:
        record = read_record(memo)
    except StepError:
        return None
    if not all(isinstance(record.get(key), str) for key in Memo.__annotations__):
        return None
    known = cast(Memo, record)
    sound = re.fullmatch("[0-9a-f]{64}", known["sha256"])
    return known if sound and file.is_file() and known["stamp"] == stamp_of(file) else None


def remember(memo: Path, file: Path, url: str, digest: str) -> None:
    known: Memo = {"stamp": stamp_of(file), "url": url, "sha256": digest}
    write_record(memo, known)
