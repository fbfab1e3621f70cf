"""When the stack's venv is made from a Python of the stack's own, and from which."""

from __future__ import annotations

from ...module_utils._model.blank import system_python
from ...module_utils._model.facts import NodeFacts
from ...module_utils._model.versions import minor_of, older, within
from .._config.catalog import Catalog
from .._config.settings import Settings
from .draft import DEFAULT_BASE, Draft


def meets_pin(version: str, pin: str) -> bool:
    """A pin's third number is the oldest that will do, since a distribution patches its Python when it likes."""
    return minor_of(version) == minor_of(pin) and not older(version, pin)


def may_provide(settings: Settings) -> bool:
    """Whoever names an interpreter gets that one."""
    return settings.python_env is None and settings.base_python == DEFAULT_BASE


def build_for(catalog: Catalog, pin: str, arch: str) -> str | None:
    builds = [version for version in catalog.pythons(arch) if meets_pin(version, pin)]
    return pin if pin in builds else next(iter(builds), None)


def _will_do(draft: Draft, version: str) -> bool:
    pin, ranges = draft.settings.python_version, draft.environment.python_ranges.values()
    return meets_pin(version, pin) if pin else all(within(minor_of(version), *bounds) for bounds in ranges)


def _own_python_for(draft: Draft) -> str | None:
    present, base, pin = draft.stack["own_pythons"], draft.stack["base_python"], draft.settings.python_version
    if base and _will_do(draft, base["version"]):
        return None
    there = next((version for version in present if _will_do(draft, version)), None)
    if pin:
        return there or build_for(draft.catalog, pin, draft.host["arch"])
    return there or next((one for one in draft.catalog.pythons(draft.host["arch"]) if _will_do(draft, one)), None)


def _facts_with(draft: Draft, version: str) -> NodeFacts:
    home, found = draft.paths.python(version), draft.stack["own_pythons"].get(version)
    interpreter = (found["interpreter"] if found else None) or {
        **system_python(version),
        "executable": str(home / "bin/python3"),
        "home": str(home),
        "from_distribution": False,
        "default": False,
    }
    tools = {**draft.stack["tools"], "python-venv": True, "python-headers": True, "pip3": True}
    return {**draft.facts, "stack": {**draft.stack, "base_python": interpreter, "tools": tools}}


def on_another_python(draft: Draft) -> Draft | None:
    """`draft` knows by now what its packages ask of a Python. This is a fresh one, if that calls for another.

    Its layers take the stack's own Python for the node's, whether or not it is there yet.
    """
    found = draft.facts["npu_frameworks"]["python"]
    if not may_provide(draft.settings):
        return None
    in_venv = (version for version, one in draft.stack["own_pythons"].items() if one["in_venv"])
    version = next((one for one in in_venv if _will_do(draft, one)), None)
    if version is None and found and _will_do(draft, found["version"]):
        return None
    version, base = version or _own_python_for(draft), draft.stack["base_python"]
    if version is None and not (found and base and _will_do(draft, base["version"])):
        return None
    facts = _facts_with(draft, version) if version else draft.facts
    fresh = Draft(draft.settings, draft.catalog, draft.survey, facts, draft.skips_check, keeps_python=False)
    fresh.own_python = version
    return fresh
