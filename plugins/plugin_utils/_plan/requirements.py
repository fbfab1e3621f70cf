"""Requirements as pip reads them."""

from __future__ import annotations

import contextlib
from collections.abc import Mapping
from functools import cache

from ...module_utils._model.findings import StepError
from ...module_utils._model.packages import canonical

# ansible-core depends on it, but ansible-test imports every plugin without it.
with contextlib.suppress(ImportError):
    from packaging.requirements import InvalidRequirement, Requirement
    from packaging.version import InvalidVersion


@cache
def _parsed(requirement: str) -> Requirement:
    try:
        return Requirement(requirement)
    except InvalidRequirement as error:
        cause = f"{requirement[:200]!r} is not a requirement that pip can read."
        fix = "Correct it in ascend_catalog, or the version pin that it was made from."
        raise StepError("invalid-setting", cause, fix) from error


def name_of(requirement: str) -> str:
    return canonical(_parsed(requirement).name)


def applying(requirements: list[str], markers: dict[str, str]) -> list[str]:
    """Those whose marker holds for the node, and without it."""
    found = []
    for text in requirements:
        marker = _parsed(text).marker
        if marker is None or marker.evaluate(markers):
            found.append(text.rpartition(";")[0].strip() if marker else text.strip())
    return found


def pinned_version(requirement: str) -> str | None:
    equal = (one.version for one in _parsed(requirement).specifier if one.operator in ("==", "==="))
    return next((version for version in equal if "*" not in version), None)


def is_met(requirement: str, installed: Mapping[str, str]) -> bool:
    wanted = _parsed(requirement)
    version = installed.get(canonical(wanted.name))
    try:
        return version is not None and (not wanted.specifier or wanted.specifier.contains(version, prereleases=True))
    except InvalidVersion:
        return False


def lacks_extras(requirement: str, installed: Mapping[str, str], requires: list[str], markers: dict[str, str]) -> bool:
    """`requires` has the installed package's own Requires-Dist lines."""
    needs = (need for extra in _parsed(requirement).extras for need in applying(requires, {**markers, "extra": extra}))
    return any(canonical(_parsed(need).name) not in installed for need in needs)
