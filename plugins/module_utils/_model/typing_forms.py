"""The forms that Python 3.7's `typing` lacks. There, they only have to be accepted."""

from __future__ import annotations

import sys
from collections import defaultdict
from typing import Any, Dict

__all__ = ["Json", "Literal", "TypedDict"]

# What Ansible or a foreign program hands over, before it is given a type of ours.
Json = Dict[str, Any]

if sys.version_info >= (3, 8):
    from typing import Literal, TypedDict
else:
    Literal = defaultdict(lambda: str)

    class TypedDict(dict):
        def __init_subclass__(cls, total: bool = True) -> None:
            super().__init_subclass__()
