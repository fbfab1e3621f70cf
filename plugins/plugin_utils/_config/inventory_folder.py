"""Ansible parses every file under a folder that it is given as an inventory, except those with certain names."""

from __future__ import annotations

import os
from collections.abc import Iterable
from pathlib import Path

from ansible import constants

_SKIPPED = ("group_vars", "host_vars", "vars_plugins")


def _is_skipped(name: str) -> bool:
    return name.startswith(".") or name in _SKIPPED or name.endswith(tuple(constants.INVENTORY_IGNORE_EXTS))


def is_read_as_inventory(path: str, sources: Iterable[str]) -> bool:
    place = Path(path).parent.resolve() / Path(path).name
    folders = (Path(source).resolve() for source in sources if os.path.isdir(source))
    return any(
        place.is_relative_to(folder) and not any(map(_is_skipped, place.relative_to(folder).parts))
        for folder in folders
    )


def out_of_inventory(path: str, sources: Iterable[str]) -> str:
    """The path, with a dot before its name if Ansible would otherwise read it. The folder itself gets a hidden one."""
    sources, place = list(sources), Path(path)
    if not is_read_as_inventory(path, sources):
        return path
    if any(place.resolve() == Path(source).resolve() for source in sources):
        return str(place / ".ascend")
    return str(place.with_name(f".{place.name}"))
