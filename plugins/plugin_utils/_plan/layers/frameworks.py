"""The Python environment: CANN's dependencies, the frameworks, and te and topi."""

from __future__ import annotations

from ....module_utils._model.steps import FrameworksStep
from ..draft import Draft
from ..framework_packages import plan_frameworks
from ..frameworks import FRAMEWORK_MB
from ..layer import Cell, LayerSpec, Serving
from ..packages import is_early, requirements_of


def _cells(draft: Draft, step: FrameworksStep) -> dict[str, Cell]:
    found, wanted = draft.facts["npu_frameworks"], draft.environment.versions
    cells = {package: Cell(wanted.get(package), found["distributions"].get(package)) for package in FRAMEWORK_MB}
    return {"python": Cell(None, found["python"] and found["python"]["version"]), **cells}


def _beside_jobs(step: FrameworksStep | None, node: Serving) -> FrameworksStep | None:
    return {**step, "te": False, "only_fetch": node.environment_in_use} if step and is_early(step) else None


SPEC = LayerSpec(
    "frameworks",
    "Provide the Python environment, with torch_npu or MindSpore, and CANN's te and topi",
    plan_frameworks,
    columns=("python", *FRAMEWORK_MB),
    cells=_cells,
    removed="by all",
    pip=lambda step: step,
    payload=requirements_of,
    beside_jobs=_beside_jobs,
)
