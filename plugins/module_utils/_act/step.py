"""What every layer's module is handed: the plan's run and stack, beside its own step."""

from __future__ import annotations

from .._base.stack import Stack
from .._model.findings import StepError
from .._model.steps import RunOptions, StackPlan
from .._model.typing_forms import TypedDict

# A part of the plan. Its keys have been converted and checked on the controller, and its paths are absolute.
PLANNED = {"type": "dict", "required": True}
STEP_SPEC = {"run": PLANNED, "stack": PLANNED, "step": PLANNED}


class OfRun(TypedDict):
    run: RunOptions


class StepOptions(OfRun):
    """Each module adds `step`, with its own layer's type."""

    stack: StackPlan


def stack_of(options: StepOptions) -> Stack:
    return Stack(options["stack"]["path"], options["run"]["timeout"])


def cann_home_of(options: StepOptions) -> str:
    home = options["stack"]["cann_home"]
    if home is None:
        cause = f"This step needs CANN, but release {options['stack']['release']} has none."
        raise StepError("invalid-setting", cause, "Run site.yml, which leaves this step out on such a node.")
    return home
