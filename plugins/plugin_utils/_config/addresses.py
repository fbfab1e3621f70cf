"""Refusing an address that a request would misread, and so send or show a part of its password."""

from __future__ import annotations

import re
from urllib.parse import urlsplit

from .refusal import Refused

_ENCODE = "In a password, write @ as %40, / as %2F, ? as %3F and # as %23."


def checked_address(address: str) -> str:
    """A conversion. Its errors never repeat the address, as the library's own would."""
    authority, rest = re.split(r"(?=[/?#])|$", address.partition("://")[2], maxsplit=1)
    plain_host = re.fullmatch(r"(localhost|[\w-]+(\.[\w-]+)+|\[[0-9a-fA-F:]+\])(:[0-9]+)?", authority)
    if "@" in rest and not plain_host:
        raise Refused("has an @ after what reads as its host, so its password or its path is misread", _ENCODE)
    try:
        parts = urlsplit(address)
        sound = parts.port != 0 and re.fullmatch(r"[\w.:%{}-]+", parts.hostname or "")
    except ValueError:
        sound = None
    if not sound:
        raise Refused("is not an address with a valid host and port", f"Correct the host or the port. {_ENCODE}")
    return address
