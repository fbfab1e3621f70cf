"""What a named environment is to hold. It is always built from nothing, so it is planned as a bare node's would be."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from ...module_utils._model.blank import blank_frameworks, blank_stack
from ...module_utils._model.facts import NodeFacts, StackFacts
from ...module_utils._model.packages import is_cuda
from ...module_utils._model.sources import key_of
from ...module_utils._model.steps import LockInputs
from ...module_utils._model.versions import minor_of
from .._config.conversions import NONE
from .._config.environments import NamedEnvironment
from .draft import Draft


def bare_draft(node: Draft, wanted: NamedEnvironment) -> Draft:
    own: dict[str, Any] = {**wanted.pins, "python_env": None, "jupyter_kernel": False, "pypto_version": NONE}
    blank = blank_stack(node.query, node.release)
    stack: StackFacts = {**node.stack, "environment_health": blank["environment_health"], "environments": {}}
    facts: NodeFacts = {**node.facts, "npu_frameworks": blank_frameworks(), "stack": stack}
    return Draft(replace(node.settings, **own), node.catalog, node.survey, facts, node.skips_check)


def lock_inputs(draft: Draft, wanted: NamedEnvironment) -> LockInputs:
    frameworks, packages = draft.environment.requirements, wanted.packages
    return {
        "requirements": sorted({"pip", *frameworks, *packages.requirements}),
        "constraints": sorted(set(packages.constraints)),
        "digests": packages.digests,
        "frameworks": sorted(frameworks),
        "allows_cuda": is_cuda("torch", draft.settings.torch_version or ""),
        "corrections": draft.environment.corrections,
    }


def lock_name(name: str, draft: Draft, python: str, inputs: LockInputs) -> str:
    """Nodes share a lock if all of this is the same."""
    kind = f"{draft.host['arch']}-python{minor_of(python)}-glibc{draft.host['glibc']}"
    return f"{name}-{kind}-{key_of(inputs)[:8]}.txt"
