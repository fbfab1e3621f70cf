"""The names and addresses of what is fetched."""

from __future__ import annotations

import hashlib
import json
import re
from pathlib import Path
from urllib.parse import urlsplit, urlunsplit

from .findings import StepError


def public_url(url: str) -> str:
    """Without credentials or query, for messages and records."""
    parts = urlsplit(url)
    return urlunsplit((parts.scheme, parts.netloc.rpartition("@")[2], parts.path, "", "")) if parts.scheme else url


def wrong_digest(name: str, origin: str, found: str, wanted: str, evidence: list[str] | None = None) -> StepError:
    cause = f"{name} from {public_url(origin)} has sha256 {found}; {wanted} was wanted."
    fix = "Replace the file at its source or, if you trust it, give its digest in ascend_checksums."
    return StepError("digest-mismatch", cause, fix, evidence)


def is_commit(ref: str) -> bool:
    return re.fullmatch(r"[0-9a-f]{40}", ref) is not None


def source_name(file: str) -> str:
    """The folder under the stack's sources that a staged file is unpacked into."""
    return file[: -len(".tar.gz")] if file.endswith(".tar.gz") else Path(file).stem


def key_of(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True, default=str).encode()).hexdigest()
