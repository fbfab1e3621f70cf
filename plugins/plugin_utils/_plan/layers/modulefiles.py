"""The stack, for Lmod and Environment Modules."""

from __future__ import annotations

from ....module_utils._model.steps import HandoverStep
from ..draft import Draft
from ..handover import plan_files
from ..layer import Change, Layer, LayerSpec


def _plan(draft: Draft, layer: Layer) -> HandoverStep:
    if draft.settings.modulefiles:
        plan_files(layer, draft.stack["modulefiles"])
        if not layer.changes and any(other.removes_release and other.chosen for other in draft.layers.values()):
            layer.changes.append(Change("modulefiles", None, "for the releases that stay", finding=None))
    return {}


SPEC = LayerSpec(
    "modulefiles",
    "Write the modulefiles that load the stack",
    _plan,
    columns=("scripts",),
    sums_up=True,
    in_stack=False,
    removed="by all",
)
