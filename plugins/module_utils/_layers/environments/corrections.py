"""The plan's corrections to what the index says of some packages, as uv takes them."""

from __future__ import annotations

import json
from typing import Iterator

from ..._model.locks import Locked, source_builds
from ..._model.steps import Corrections


def _tables(corrections: Corrections) -> Iterator[str]:
    """JSON's strings and lists are TOML's too."""
    for package, ignored in corrections["ignored"].items():
        yield "[[exclude-dependencies]]"
        yield f"package = {{name = {json.dumps(package)}}}\ndependencies = {json.dumps(ignored)}"
    for pinned, requires in corrections["requires"].items():
        name, version = map(json.dumps, pinned.split("=="))
        yield f"[[dependency-metadata]]\nname = {name}\nversion = {version}\nrequires-dist = {json.dumps(requires)}"


def uv_tables(corrections: Corrections | None) -> str:
    """For the end of uv.toml."""
    return "".join(f"{lines}\n" for lines in _tables(corrections)) if corrections else ""


def with_source(entry: Locked, corrections: Corrections | None) -> Locked:
    """What is built on the node was resolved by its wheel, and is locked by what it is built from."""
    source = next((one for one in source_builds(corrections) if one["package"] == entry.name), None)
    if source and source["address"]:
        return entry._replace(pin=source["address"], digests=[])
    return entry._replace(digests=[source["sha256"]]) if source and source["sha256"] else entry
