"""The environment itself: its interpreter and its pip."""

from __future__ import annotations

from ...module_utils._model.findings import Facts
from ...module_utils._model.packages import VENV
from ...module_utils._model.versions import minor_of
from .draft import Change, Draft
from .packages import damage_change, in_place

_DEFAULT_BASE = "python3"


def _plan_switch(draft: Draft, existing: Facts, base: Facts) -> None:
    layer, path = draft.layers["frameworks"], draft.stack["environment"]
    have = f"Python {existing['version']} in {existing.get('home')}"
    want = f"Python {base['version']} in {base.get('home')}"
    kept = f"{path} keeps {have}, though ascend_base_python is {want}"
    if minor_of(base["version"]) != minor_of(existing["version"]):
        cause = f"{kept}: the packages in it would not load."
        layer.warn(
            "python-unsupported", cause, "The next release's venv gets it. Or move this one away, and run again."
        )
    elif base.get("home") == existing.get("home"):
        return
    elif draft.settings.base_python == _DEFAULT_BASE:
        cause = f"{kept}: that is only the first python3 on this login's PATH."
        layer.warn("python-unsupported", cause, "Name the one that is wanted by its path.")
    else:
        layer.step.update(install=True, switch_python=True)
        layer.changes.insert(0, in_place(draft, "venv", have, want))


def _plan_venv(draft: Draft, base: Facts) -> None:
    layer, path, existing = draft.layers["frameworks"], draft.stack["environment"], draft.frameworks["python"]
    want = f"{path} (Python {base['version']})"
    if VENV in draft.health["damaged"]:
        layer.step["install"] = True
        layer.step["repairs"].append(VENV)
        layer.changes.insert(0, damage_change(draft, VENV, want))
    elif existing is None:
        layer.step["install"] = True
        layer.changes.insert(0, Change("venv", None, want))
    else:
        _plan_switch(draft, existing, base)
    if draft.stranded:
        made_for = draft.frameworks["made_for"]
        cause = (
            f"The packages in {path} are for Python {made_for}, which it no longer has: {', '.join(draft.stranded)}."
        )
        fix = (
            f"Ours are installed anew, and the rest stay in lib/python{made_for}. To use them, name a Python {made_for}"
        )
        layer.warn("python-unsupported", cause, f"{fix} in ascend_base_python.")


def plan_environment(draft: Draft) -> None:
    layer, path = draft.layers["frameworks"], draft.stack["environment"]
    existing, base = draft.frameworks["python"], draft.stack["base_python"]
    layer.step["base_python"] = None if draft.settings.python_env else base and base["executable"]
    layer.step["switch_python"] = False
    # A node that has no python3 on its PATH can still serve from an environment that works.
    base_is_needed = draft.settings.base_python != _DEFAULT_BASE or not (draft.settings.python_env or existing)
    if base is None and (base_is_needed or {VENV, "pip"}.intersection(draft.health["damaged"])):
        cause = f"ascend_base_python is {draft.settings.base_python}, which does not start on the node."
        layer.block("python-unsupported", cause, "Install it, or name another interpreter.")
    elif draft.settings.python_env and not (existing and existing["pip"]):
        cause = f"ascend_python_env is {path}, but {path}/bin/python does not start or has no pip."
        layer.block("python-unsupported", cause, "Name an existing venv or conda environment, or unset it.")
    elif base and not draft.settings.python_env:
        _plan_venv(draft, base)
