"""A named environment is always built from nothing, so it is planned as a bare node's would be."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from ...module_utils._model.blank import blank_builds, blank_frameworks, blank_stack
from ...module_utils._model.facts import NodeFacts, OwnPython, StackFacts
from .._config.conversions import NONE
from .._config.environments import NamedEnvironment
from .draft import Draft


def bare_draft(node: Draft, wanted: NamedEnvironment) -> Draft:
    own: dict[str, Any] = {**wanted.pins, "python_packages": wanted.packages, "python_requirements": None}
    own.update(python_env=None, jupyter_kernel=False, pypto_version=NONE)
    health = blank_stack(node.query, node.release)["environment_health"]
    pythons: dict[str, OwnPython] = {name: {**one, "in_venv": False} for name, one in node.stack["own_pythons"].items()}
    stack: StackFacts = {
        **node.stack,
        "environment_health": health,
        "builds": blank_builds(),
        "own_pythons": pythons,
        "environments": {},
    }
    facts: NodeFacts = {**node.facts, "npu_frameworks": blank_frameworks(), "stack": stack}
    return Draft(replace(node.settings, **own), node.catalog, node.survey, facts, node.skips_check)
