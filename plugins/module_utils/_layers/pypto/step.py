"""The build that PyPTO's step asks for."""

from __future__ import annotations

from ..._act.step import StepOptions
from ..._model.findings import StepError
from ..._model.steps import PyptoBuild, PyptoStep


class PyptoOptions(StepOptions):
    step: PyptoStep


def build_of(options: PyptoOptions) -> PyptoBuild:
    build = options["step"]["build"]
    if build is None:
        cause = "PyPTO was to be built from source, but the plan has no build."
        raise StepError("invalid-setting", cause, "Set ascend_pypto_source, and run site.yml.")
    return build
