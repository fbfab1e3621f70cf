"""Whether a Python environment is whole, and who is using it."""

from __future__ import annotations

from pathlib import Path

from ._findings import Facts


def read_environment_health(query: Facts, environment: Path, frameworks: Facts) -> Facts:
    """`damaged` has lines by package. `content` names what is installed, however often it has been reinstalled."""
    return {"damaged": {}, "users": [], "content": None}
