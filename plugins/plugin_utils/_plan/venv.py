"""The environment itself: its interpreter and its pip."""

from __future__ import annotations

from dataclasses import replace

from ...module_utils._model.packages import VENV
from ...module_utils._model.software_facts import Interpreter
from ...module_utils._model.steps import PipStep
from ...module_utils._model.versions import minor_of, within
from .draft import Draft
from .layer import Change, Layer
from .own_python import DEFAULT_BASE
from .packages import damage_change, in_place


def _plan_switch(draft: Draft, layer: Layer, step: PipStep, existing: Interpreter, base: Interpreter) -> None:
    path = draft.environment.path
    have = f"Python {existing['version']} in {existing['home']}"
    want = f"Python {base['version']} in {base['home']}"
    kept = f"{path} keeps {have}, though ascend_base_python is {want}"
    if minor_of(base["version"]) != minor_of(existing["version"]):
        cause = f"{kept}: the packages in it would not load."
        layer.warn(
            "python-unsupported",
            cause,
            "The next release's venv gets that Python. To have it now, move this venv away and run again.",
        )
    elif base["home"] == existing["home"]:
        return
    elif draft.settings.base_python == DEFAULT_BASE:
        cause = f"{kept}: that is only the first python3 on this login's PATH."
        layer.warn(
            "python-unsupported", cause, "To switch the venv to another Python, give ascend_base_python as a full path."
        )
    else:
        step["install"] = step["switch_python"] = draft.environment.switches_python = True
        layer.changes.insert(0, replace(in_place(draft, "venv", have, want), moves={"python": existing["version"]}))


def _plan_venv(draft: Draft, layer: Layer, step: PipStep, base: Interpreter) -> None:
    path, existing = draft.environment.path, draft.environment.found["python"]
    want = f"{path} (Python {base['version']})"
    if VENV in draft.environment.health["damaged"]:
        step["install"] = True
        step["repairs"].append(VENV)
        layer.changes.insert(0, damage_change(draft, VENV, want))
    elif existing is None:
        step["install"] = True
        layer.changes.insert(0, Change("venv", None, want, moves={"python": base["version"]}))
    else:
        _plan_switch(draft, layer, step, existing, base)
    if draft.environment.stranded:
        made_for, stranded = draft.environment.found["made_for"], ", ".join(draft.environment.stranded)
        cause = f"The packages in {path} are for Python {made_for}, which it no longer has: {stranded}."
        fix = f"Ours are installed anew, and the rest stay in lib/python{made_for}. "
        layer.warn("python-unsupported", cause, f"{fix}To use them, name a Python {made_for} in ascend_base_python.")


def plan_environment(draft: Draft, layer: Layer, step: PipStep) -> None:
    path = draft.environment.path
    existing, base = draft.environment.found["python"], draft.stack["base_python"]
    step["base_python"] = base["executable"] if base and draft.environment.is_ours else None
    # A node that has no python3 on its PATH can still serve from an environment that works.
    base_is_needed = draft.settings.base_python != DEFAULT_BASE or not (draft.settings.python_env or existing)
    if base is None and (base_is_needed or {VENV, "pip"}.intersection(draft.environment.health["damaged"])):
        cause = f"ascend_base_python is {draft.settings.base_python}, which does not start on the node."
        layer.block(
            "python-unsupported", cause, "Install that Python on the node, or set ascend_base_python to another."
        )
    elif draft.settings.python_env and not (existing and existing["pip"]):
        cause = f"ascend_python_env is {path}, but {path}/bin/python does not start or has no pip."
        layer.block("python-unsupported", cause, "Name an existing venv or conda environment, or unset it.")
    elif base and not draft.settings.python_env:
        _plan_venv(draft, layer, step, base)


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
