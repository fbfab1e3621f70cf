"""The part of a download that is on disk, and whether a server's answer continues it."""

from __future__ import annotations

import hashlib
import re
import stat
from email.message import Message
from pathlib import Path
from typing import cast
from urllib.parse import urlsplit

from .._model.findings import StepError
from .._model.typing_forms import TypedDict
from .files import read_record, remove, write_record


class _Origin(TypedDict):
    """What a part is a part of."""

    source: str
    validator: str
    size: int


def content_range(headers: Message) -> tuple[int, int] | None:
    """Where the answer starts, and the size of the whole file."""
    match = re.fullmatch(r"bytes ([0-9]+)-[0-9]+/([0-9]+)", (headers.get("Content-Range") or "").strip())
    return (int(match.group(1)), int(match.group(2))) if match else None


def _validator(headers: Message) -> str | None:
    """A weak tag does not promise the same bytes."""
    tag = headers.get("ETag") or ""
    return tag if tag.startswith('"') else headers.get("Last-Modified")


class Partial:
    """With a digest, any part may be tried, since a splice would show. Without one, its origin must be on record."""

    def __init__(self, file: Path, url: str, digest_known: bool) -> None:
        self.file, self._note = file, file.with_name(f".{file.name}.json")
        self._digest_known = digest_known
        parts = urlsplit(url)
        address = parts._replace(netloc=parts.netloc.rpartition("@")[2]).geturl()
        self._source = hashlib.sha256(address.encode()).hexdigest()  # its query may be a secret
        self.resumed = False

    def _origin(self) -> _Origin | None:
        try:
            note = read_record(self._note)
        except StepError:
            return None
        if not all(key in note for key in _Origin.__annotations__):
            return None
        origin = cast("_Origin", note)
        return origin if origin["source"] == self._source and isinstance(origin["validator"], str) else None

    def size(self) -> int:
        """0 for anything but a plain file: a link would have us write elsewhere."""
        try:
            status = self.file.lstat()
        except FileNotFoundError:
            return 0
        own = stat.S_ISREG(status.st_mode) and status.st_nlink == 1
        return status.st_size if own else 0

    def request(self) -> dict[str, str]:
        """The headers that ask for the rest; none, where the download must start again."""
        have, origin = self.size(), self._origin()
        if not have or not (self._digest_known or origin):
            return {}
        return {"Range": f"bytes={have}-", **({"If-Range": origin["validator"]} if origin else {})}

    def is_continued_by(self, headers: Message) -> bool:
        """Some servers and proxies ignore If-Range, or answer with another range than was asked for."""
        found, origin = content_range(headers), self._origin()
        if self._digest_known:
            return found is None or found[0] == self.size()
        if origin is None:
            return False
        return found == (self.size(), origin["size"]) and _validator(headers) == origin["validator"]

    def begin(self, headers: Message, size: int | None) -> None:
        self.discard()
        validator = _validator(headers)
        if not self._digest_known and size and validator:
            origin: _Origin = {"source": self._source, "validator": validator, "size": size}
            write_record(self._note, origin)

    def resume(self) -> None:
        self.resumed = True
        if self._digest_known:  # what is added now is not held to the record
            self.forget()

    def forget(self) -> None:
        remove(self._note)

    def discard(self) -> None:
        self.resumed = False
        remove(self.file)
        self.forget()
