"""Telling a misspelt variable of ours from a site's own."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

_LONG_WORD = 7


def _within(typed: str, meant: str, slips: int) -> bool:
    """A slip is a letter that is added, missing or wrong, or two that have changed places."""
    if typed == meant or slips == 0 or abs(len(typed) - len(meant)) > slips:
        return typed == meant
    at = next((at for at, (one, other) in enumerate(zip(typed, meant, strict=False)) if one != other), None)
    if at is None:
        return True
    typed, meant = typed[at:], meant[at:]
    rests = [(typed[1:], meant), (typed, meant[1:]), (typed[1:], meant[1:]), (typed[1::-1] + typed[2:], meant)]
    return any(_within(*rest, slips - 1) for rest in rests)


def _is_same_word(typed: str, meant: str) -> bool:
    return (typed, meant) == ("ver", "version") or _within(typed, meant, 2 if len(meant) >= _LONG_WORD else 1)


def is_near_miss(name: str, known: str) -> bool:
    """Word by word, since ascend_log_file is only two letters from ascend_lock_file, and no slip."""
    typed, meant = re.findall(r"[^_-]+", name.lower()), known.split("_")
    return (
        _within("".join(typed), "".join(meant), 1)
        or sorted(typed) == sorted(meant)
        or (len(typed) == len(meant) and all(map(_is_same_word, typed, meant)))
    )


def _words_in_templates(value: Any) -> Iterator[str]:
    waiting = [value]
    while waiting:
        part = waiting.pop()
        if isinstance(part, dict):
            waiting += part.values()
        elif isinstance(part, list):
            waiting += part
        elif isinstance(part, str) and ("{{" in part or "{%" in part):
            yield from re.findall(r"\w+", part)


def used_by(names: Iterable[str], variables: Mapping[str, Any]) -> set[str]:
    """The variables that these are made from, directly or through others."""
    used: set[str] = set()
    waiting = list(names)
    while waiting:
        # `vars` and `hostvars` hold every variable.
        found = {word for word in _words_in_templates(variables.get(waiting.pop())) if word in variables}
        waiting += found - used - {"vars", "hostvars"}
        used |= found
    return used
