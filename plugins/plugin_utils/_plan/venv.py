"""Whether an environment has, or can get, a Python that will do."""

from __future__ import annotations

from ...module_utils._model.versions import minor_of, within
from .draft import DEFAULT_BASE, Draft
from .layer import Layer


def check_interpreter(draft: Draft, layer: Layer) -> None:
    path, existing = draft.environment.path, draft.environment.found["python"]
    # A node that has no python3 on its PATH can still serve from an environment that works.
    base_is_needed = draft.settings.base_python != DEFAULT_BASE or not (draft.settings.python_env or existing)
    if draft.stack["base_python"] is None and base_is_needed:
        cause = f"ascend_base_python is {draft.settings.base_python}, which does not start on the node."
        fix = "Install that Python on the node, or set ascend_base_python to another."
        layer.block("python-unsupported", cause, fix)
    elif draft.settings.python_env and not (existing and existing["pip"]):
        cause = f"ascend_python_env is {path}, but {path}/bin/python does not start or has no pip."
        layer.block("python-unsupported", cause, "Name an existing venv or conda environment, or unset it.")


def check_python_version(draft: Draft) -> None:
    python = draft.environment.python
    if python is None:
        return
    have, ranges = minor_of(python["version"]), draft.environment.python_ranges
    refusing = [name for name, bounds in ranges.items() if not within(have, *bounds)]
    if refusing:
        minors = (f"3.{minor}" for minor in range(30))
        suitable = [m for m in minors if all(within(m, *bounds) for bounds in ranges.values())]
        variable = "ascend_python_version" if draft.settings.python_version else "ascend_base_python"
        variable = "ascend_python_env" if draft.settings.python_env else variable
        draft.node.block(
            "python-unsupported",
            f"{python['executable']} is Python {python['version']}, which does not suit {' or '.join(refusing)}.",
            f"Set {variable} to a Python {' or '.join(suitable)}."
            if suitable
            else "No Python suits all of these pins, so change one of them.",
            [f"{name}: Python {low} to {high}" for name, (low, high) in ranges.items()],
        )
