"""How a conversion refuses a value, and how much of the value a message shows."""

from __future__ import annotations

import reprlib
from collections.abc import Mapping
from typing import Any

from ...module_utils._model.secrets import masked

LONGEST_TEXT, _SHOWN = 8192, 100


class Refused(ValueError):
    """`fault` continues "ascend_x is 'y', which ...", and `fix` is whole sentences."""

    def __init__(self, fault: str, fix: str) -> None:
        super().__init__(fault)
        self.fault, self.fix = fault, fix


class _Excerpt(reprlib.Repr):
    """Ansible's own subclasses of str, list and dict would be written out whole."""

    def repr1(self, x: Any, level: int) -> str:
        value = x  # reprlib's name for it
        if isinstance(value, str):
            text = masked(value[:LONGEST_TEXT])
            return repr(text) if len(text) <= _SHOWN else f"{text[:_SHOWN]!r}... ({len(value):,} characters)"
        plain = dict(value) if isinstance(value, Mapping) else list(value) if isinstance(value, list) else value
        return super().repr1(plain, level)


def excerpt(value: Any) -> str:
    return _Excerpt().repr1(value, 2)[: 3 * _SHOWN]
