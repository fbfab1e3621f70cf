"""A Python under the stack's path, for a node that has none that suits."""

from __future__ import annotations

from ....module_utils._model.steps import PythonStep
from ..layer import LayerSpec, Serving
from ..providing_python import plan_python


def _beside_jobs(step: PythonStep | None, node: Serving) -> PythonStep | None:
    return step if step and not step["repairs"] else None


SPEC: LayerSpec[PythonStep | None] = LayerSpec(
    "python",
    "Provide a Python under the stack's path, where the node has none that suits",
    plan_python,
    columns=("system",),
    removed="by all",
    payload=lambda step: [step["version"]] if step else [],
    beside_jobs=_beside_jobs,
)
