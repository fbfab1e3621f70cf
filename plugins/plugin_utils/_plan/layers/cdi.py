"""The chips, for container engines."""

from __future__ import annotations

from ....module_utils._model.steps import HandoverStep
from ..draft import Draft
from ..handover import follow_the_driver, plan_files
from ..layer import Layer, LayerSpec


def _plan(draft: Draft, layer: Layer) -> HandoverStep:
    if draft.settings.cdi and draft.has_hardware:
        plan_files(layer, draft.stack["cdi"])
        follow_the_driver(draft, layer, "CDI specification")
    return {}


SPEC = LayerSpec(
    "cdi", "Describe the chips to container engines", _plan, columns=("system",), in_stack=False, removed="by all"
)
