"""Names and counts, short enough for a sentence."""

from __future__ import annotations

from .paths import DEFAULT

_NAMES_SHOWN = 3


def some_names(names: list[str]) -> str:
    rest = len(names) - _NAMES_SHOWN
    return ",".join(names[:_NAMES_SHOWN]) + (f" +{rest}" if rest > 0 else "")


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def the_environment(name: str) -> str:
    return "the default environment" if name == DEFAULT else f"the environment {name}"
