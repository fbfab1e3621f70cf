"""The named environments: each is locked, built beside the one that jobs use, checked and switched to."""

from __future__ import annotations

from dataclasses import replace

from ....module_utils._model.paths import build_folder
from ....module_utils._model.steps import EnvironmentsStep
from ..builds import faults_of, replacement, upkeep
from ..bundled_environment import plan_bundled
from ..checks import check_of
from ..draft import Draft
from ..framework_packages import choose_frameworks
from ..layer import Cell, Layer, LayerSpec
from ..locking import Locking
from ..named_environment import bare_draft
from ..own_python import on_another_python
from ..providing_python import plan_python
from ..scripts import scripts_in
from ..venv import check_python_version


def _decide(node: Draft, layer: Layer, name: str, step: EnvironmentsStep) -> Draft:
    """Its frameworks and its Python, by the rules of the default environment."""
    draft, own = bare_draft(node, node.settings.environments[name]), Layer()
    choose_frameworks(draft, own)
    if fresh := on_another_python(draft):
        draft, own = fresh, Layer()
        choose_frameworks(draft, own)
    check_python_version(draft)
    interpreter = Layer()
    provided = plan_python(draft, interpreter)
    if provided and provided["version"] not in (node.own_python, *(one["version"] for one in step["pythons"])):
        step["pythons"].append(provided)
        layer.changes += [replace(change, column=None, rewrites_environment=False) for change in interpreter.changes]
        layer.artifacts += interpreter.artifacts
    findings = [*draft.node.findings, *own.findings, *interpreter.findings]
    layer.findings += [replace(one, cause=f"In the environment {name}: {one.cause}") for one in findings]
    layer.tools.required += [*own.tools.required, *interpreter.tools.required]
    draft.cann_home, draft.environment.first_on_path = node.cann_home, node.environment.first_on_path
    return draft


def _plan_one(node: Draft, layer: Layer, name: str, whole: EnvironmentsStep) -> None:
    draft, found = _decide(node, layer, name, whole), node.stack["environments"][name]
    python, active = draft.environment.python, found["active"]
    if python is None:
        return
    locking = Locking(draft, name, python, draft.environment.requirements, found["builds"])
    locking.read_lock(layer)
    step = locking.step
    step["afresh"] = bool(active and active["closed"])
    if not step["afresh"]:
        locking.choose_build(active["number"] if active else None, is_sound=bool(active and not faults_of(active)))
    folder = build_folder(node.paths.environments / name, step["number"])
    draft.environment.path = str(folder / "venv")
    check = step["verify"] = check_of(draft, ready=True, due=True)
    step["files"] = list(scripts_in(draft, folder).values())
    stays = active is not None and active["number"] == step["number"]
    changes = [locking.renewal()]
    if not step["only_lock"]:
        changes = list(upkeep(node, step, check, active)) if active and stays else replacement(locking, active)
        changes += locking.housekeeping(stays)
    if step["only_lock"] or not stays:
        plan_bundled(node, layer, locking, python["version"])
        layer.artifacts += locking.needs.artifacts
        layer.tools.required += locking.needs.tools.required
    layer.changes += changes
    whole["each"] += [step] if changes else []


def _plan(draft: Draft, layer: Layer) -> EnvironmentsStep:
    step: EnvironmentsStep = {"pythons": [], "each": []}
    default = draft.environment.step
    if default and default["only_lock"] and draft.environment.builder:
        layer.changes += draft.environment.builder.changes
        layer.artifacts += draft.environment.builder.artifacts
        layer.findings += draft.environment.builder.findings
        step["each"].append(default)
    for name in draft.settings.environments:
        _plan_one(draft, layer, name, step)
    unbuilt = [name for name, other in draft.layers.items() if other.lacks_foundation and not other.chosen]
    if step["each"] and unbuilt:
        cause = f"The environments need these layers, which this run leaves out: {', '.join(unbuilt)}."
        layer.block("verification-failed", cause, "Run the whole of site.yml first.")
    return step


def _cells(draft: Draft, step: EnvironmentsStep) -> dict[str, Cell]:
    found = draft.stack["environments"]
    return {"envs": Cell(" ".join(found), " ".join(name for name in found if found[name]["active"]))}


SPEC = LayerSpec(
    "environments",
    "Build each named environment from its lock, check it, and switch to it",
    _plan,
    columns=("envs",),
    cells=_cells,
    in_stack=False,
    removed="by all",
    payload=lambda step: [one["lock"] for one in step["each"]],
)
