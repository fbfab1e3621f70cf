"""Hiding passwords, tokens and signatures in what is shown or logged, and nothing else."""

from __future__ import annotations

import re
from typing import Any, Iterable, Iterator, Match
from urllib.parse import unquote

MASK = "********"
# A password may hold a raw @ or /. A port followed by a path is no password, and ssh://ops@host has none.
_LOGIN = re.compile(r"(?i)(?<=://)[^\s/:\[]*:(?![0-9]+(?:[/\s,'\"]|$))(?:(?!://)\S)*(?=@)")
_WEB_LOGIN = re.compile(r"(?i)(?:(?<=http://)|(?<=https://))[^\s/?#]+(?=@)")
_BARE_LOGIN = re.compile(r"(?i)(proxy['\"]?[=: ]+['\"]?)(?!\w+://)([^\s:'\"]+:\S+)(?=@)")
_QUERY = re.compile(r"((?:://|url: /)[^\s?]{0,2000}\?)([^\s'\"#<>]*[^\s'\"#<>.,;:)])")
_LABELLED = re.compile(
    r"((?:(?:TOKEN|SECRET|(?:SECRET|API|ACCESS)_KEY|(?i:passw(?:or)?d|(?:access|private|auth|api)[_-](?:token|key)))="
    r"|--(?:password|token|api-key)[= ]|(?i:authorization: *(?:basic|bearer|token) +|private-token: *))['\"]?)"
    r"([^\s'\"&]+)"
)
_SECRET_NAME = re.compile(r"(?i)token|key|sig|secret|pass|pwd|auth|credential|session|jwt|ticket|hmac|^code$")
_HARMLESS_NAME = re.compile(
    r"(?i)(x-(amz|goog|oss)-)?(algorithm|date|expires|signedheaders)|response-content-.*"
    r"|arch|branch|file(name)?|format|lang|name|path|platform|ref|sha256|tag|type|version"
)
_HARMLESS_VALUE = re.compile(r"[a-z]{0,10}|[0-9]{1,5}|v?[0-9]+(\.\w{1,6})+")
_TOKEN_LENGTH = 16
_DISTINCT_LENGTH = 8


def _secret_of(parameter: str) -> str:
    name, has_value, value = parameter.partition("=")
    name, value = (name, value) if has_value else ("", name)
    harmless = _HARMLESS_NAME.fullmatch(name) or (_HARMLESS_VALUE.fullmatch(value) and not _SECRET_NAME.search(name))
    return "" if harmless else value


def _masked_query(match: Match[str]) -> str:
    pairs = ((parameter, _secret_of(parameter)) for parameter in match.group(2).split("&"))
    return match.group(1) + "&".join(text[: -len(secret)] + MASK if secret else text for text, secret in pairs)


def masked(text: str) -> str:
    """For secrets that show by their place. The login of an address goes whole, since a token may stand as its user."""
    if "@" in text:
        text = _BARE_LOGIN.sub(rf"\1{MASK}", _WEB_LOGIN.sub(MASK, _LOGIN.sub(MASK, text)))
    if "?" in text:
        text = _QUERY.sub(_masked_query, text)
    return _LABELLED.sub(rf"\1{MASK}", text)


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, dict):
        for key, item in value.items():
            yield from _texts(f"{key}={item}" if key == "proxy" else item)
    elif isinstance(value, (list, tuple)):
        for item in value:
            yield from _texts(item)
    elif isinstance(value, str):
        yield value


def secrets_in(value: Any) -> set[str]:
    """Those of the addresses in a module's options, which a tool may print apart from the address."""
    found = set()
    for text in _texts(value):
        bare = [match.group(2) for match in _BARE_LOGIN.finditer(text)]
        for login in (*_LOGIN.findall(text), *_WEB_LOGIN.findall(text), *bare):
            user, _colon, password = login.partition(":")
            found.update([password, user if len(user) >= _TOKEN_LENGTH and "@" not in unquote(user) else ""])
        for match in _QUERY.finditer(text):
            found.update(map(_secret_of, match.group(2).split("&")))
    return {form for secret in found if secret for form in (secret, unquote(secret))}


def _without(secret: str, text: str) -> str:
    if len(secret) >= _DISTINCT_LENGTH or secret not in text:
        return text.replace(secret, MASK)
    # A short one may be a part of any word, version or path.
    return re.sub(rf"(?<![\w./-]){re.escape(secret)}(?![\w/-]|\.\w)", MASK, text)


def discreet(value: Any, secrets: Iterable[str] = ()) -> Any:
    """Every text in it masked, and without the known secrets wherever they stand."""
    longest_first = sorted(secrets, key=len, reverse=True)
    if isinstance(value, dict):
        return {key: discreet(item, longest_first) for key, item in value.items()}
    if isinstance(value, (list, tuple)):
        return [discreet(item, longest_first) for item in value]
    if not isinstance(value, str):
        return value
    value = masked(value)
    for secret in longest_first:
        value = _without(secret, value)
    return value
