"""When the stack's venv is made from a Python of the stack's own, and from which."""

from __future__ import annotations

from ...module_utils._model.blank import system_python
from ...module_utils._model.facts import NodeFacts
from ...module_utils._model.versions import minor_of, older, within
from .._config.catalog import Catalog
from .._config.settings import Settings
from .draft import Draft

DEFAULT_BASE = "python3"


def meets_pin(version: str, pin: str) -> bool:
    """A pin's third number is the oldest that will do, since a distribution patches its Python when it likes."""
    return minor_of(version) == minor_of(pin) and not older(version, pin)


def may_provide(settings: Settings) -> bool:
    """Whoever names an interpreter gets that one."""
    return settings.python_env is None and settings.base_python == DEFAULT_BASE


def build_for(catalog: Catalog, pin: str, arch: str) -> str | None:
    builds = [version for version in catalog.pythons(arch) if meets_pin(version, pin)]
    return pin if pin in builds else next(iter(builds), None)


def _suits(draft: Draft, version: str) -> bool:
    return all(within(minor_of(version), *bounds) for bounds in draft.environment.python_ranges.values())


def own_python_for(draft: Draft) -> str | None:
    """`draft` was planned with the node's Python, and so knows what the packages ask of one."""
    present, base, pin = draft.stack["own_pythons"], draft.stack["base_python"], draft.settings.python_version
    if not may_provide(draft.settings):
        return None
    found = draft.facts["npu_frameworks"]
    if found["python"] or found["made_for"]:
        return next((version for version, one in present.items() if one["in_venv"]), None)
    if base and (meets_pin(base["version"], pin) if pin else _suits(draft, base["version"])):
        return None
    if pin:
        there = (version for version in present if meets_pin(version, pin))
        return next(there, None) or build_for(draft.catalog, pin, draft.host["arch"])
    return next((one for one in (*present, *draft.catalog.pythons(draft.host["arch"])) if _suits(draft, one)), None)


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


def with_own_python(draft: Draft, version: str) -> Draft:
    """A fresh draft, whose layers take that Python for the node's, whether or not it is there yet."""
    fresh = Draft(draft.settings, draft.catalog, draft.survey, _facts_with(draft, version), draft.skips_check)
    fresh.own_python = version
    return fresh
