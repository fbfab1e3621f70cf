"""The plan's corrections to what the index says of some packages, as uv takes them."""

from __future__ import annotations

import json
from typing import Iterator

from ..._model.locks import Locked
from ..._model.steps import Corrections, SourceBuild


def source_builds(corrections: Corrections | None) -> list[SourceBuild]:
    return corrections["from_source"] if corrections else []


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


def with_addresses(entries: list[Locked], corrections: Corrections | None) -> list[Locked]:
    """A package that is built from git was resolved by its wheel, which has the same dependencies."""
    addresses = {one["package"]: one["address"] for one in source_builds(corrections)}
    return [one._replace(pin=url, digests=[]) if url else one for one in entries for url in [addresses.get(one.name)]]
