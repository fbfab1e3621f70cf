"""The system's tools that several layers need, and the packages that bring them."""

from __future__ import annotations

from ...module_utils._model.tools import package_for
from .draft import Draft

ARCHIVE_TOOLS = ["tar", "gzip", "find", "awk"]
BUILD_TOOLS = ["gcc", "g++", "make", "cmake", "ninja", "python-headers"]
OLDEST_BUILD_TOOLS = {"cmake": "3.16.3", "g++": "7.3.1"}


def missing_packages(draft: Draft, tools: list[str]) -> list[str]:
    """The tools' own names, where the package manager is unknown."""
    manager, kernel, python = draft.host["package_manager"], draft.host["kernel"], draft.environment.python
    missing = [tool for tool in tools if not draft.stack["tools"][tool]]
    names = (package_for(tool, manager, kernel, python) if manager else tool for tool in missing)
    return sorted(set(filter(None, names)))
