"""The names of Python's versions, wheels and requirements, as pip reads them. Each is None for what pip cannot read."""

from __future__ import annotations

import contextlib
from dataclasses import dataclass
from pathlib import PurePosixPath

from ...module_utils._model.packages import canonical
from ...module_utils._model.versions import minor_of

# ansible-core depends on it, but ansible-test imports every plugin without it.
with contextlib.suppress(ImportError):
    from packaging.requirements import InvalidRequirement, Requirement
    from packaging.tags import Tag
    from packaging.utils import InvalidWheelFilename, parse_wheel_filename
    from packaging.version import InvalidVersion, Version


@dataclass(frozen=True)
class Wheel:
    name: str  # canonical
    version: Version
    tags: frozenset[Tag]

    def is_built_for(self, python: str, arch: str) -> bool:
        interpreter = f"cp{minor_of(python).replace('.', '')}"
        return any(tag.interpreter == interpreter and tag.platform.endswith(f"_{arch}") for tag in self.tags)


def read_version(text: str) -> Version | None:
    try:
        return Version(text)
    except InvalidVersion:
        return None


def read_wheel(path: str) -> Wheel | None:
    try:
        name, version, _build, tags = parse_wheel_filename(PurePosixPath(path).name)
    except (InvalidWheelFilename, InvalidVersion):
        return None
    return Wheel(canonical(name), version, tags)


def required_name(requirement: str) -> str | None:
    """The package's canonical name."""
    try:
        return canonical(Requirement(requirement).name)
    except InvalidRequirement:
        return None
