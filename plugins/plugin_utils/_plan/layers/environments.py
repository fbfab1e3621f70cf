"""The named environments: each is locked, built beside the one that jobs use, checked and switched to."""

from __future__ import annotations

from dataclasses import replace

from ....module_utils._model.findings import StepError
from ....module_utils._model.locks import Locked, lock_key
from ....module_utils._model.steps import EnvironmentsStep, EnvironmentStep, FrameworksStep
from ....module_utils._model.versions import minor_of
from ..builds import build_number, replacement, upkeep
from ..bundled_environment import plan_bundled
from ..checks import check_of
from ..draft import Draft
from ..framework_packages import plan_frameworks
from ..frameworks import FRAMEWORK_MB
from ..layer import Cell, Change, Layer, LayerSpec
from ..named_environment import bare_draft, lock_inputs, lock_name
from ..own_python import own_python_for, with_own_python
from ..providing_python import plan_python
from ..scripts import scripts_in
from ..venv import check_python_version

_PYTHONS_OF_UV = ["3.8", "3.99"]
_MEGABYTES = {**FRAMEWORK_MB, "vllm": 4000}  # a generous guess


def _chosen(draft: Draft) -> tuple[Layer, FrameworksStep]:
    layer = Layer()
    draft.environment.python_ranges["uv"] = _PYTHONS_OF_UV
    return layer, plan_frameworks(draft, layer)


def _decide(node: Draft, layer: Layer, name: str, step: EnvironmentsStep) -> tuple[Draft, Layer, FrameworksStep]:
    """Its frameworks and its Python, by the rules of the default environment."""
    draft = bare_draft(node, node.settings.environments[name])
    own, packages = _chosen(draft)
    version = own_python_for(draft)
    if version:
        draft = with_own_python(draft, version)
        own, packages = _chosen(draft)
    check_python_version(draft)
    interpreter = Layer()
    provided = plan_python(draft, interpreter)
    if provided and version not in (node.own_python, *(one["version"] for one in step["pythons"])):
        step["pythons"].append(provided)
        layer.changes += [replace(change, column=None, rewrites_environment=False) for change in interpreter.changes]
        layer.artifacts += interpreter.artifacts
    findings = [*draft.node.findings, *own.findings, *interpreter.findings]
    layer.findings += [replace(one, cause=f"In the environment {name}: {one.cause}") for one in findings]
    layer.tools.required += [*own.tools.required, *interpreter.tools.required]
    draft.cann_home, draft.environment.first_on_path = node.cann_home, node.environment.first_on_path
    return draft, own, packages


def _read_lock(node: Draft, layer: Layer, name: str) -> list[Locked] | None:
    locks = node.catalog.locks
    try:
        return locks.read(name) if locks and not locks.renewing else None
    except StepError as error:
        layer.findings.append(error.finding)
        return None


def _plan_one(node: Draft, layer: Layer, name: str, whole: EnvironmentsStep) -> None:
    draft, own, packages = _decide(node, layer, name, whole)
    base, found, uv = draft.environment.python, node.stack["environments"][name], node.catalog.data["uv"]
    if base is None:
        return
    inputs = lock_inputs(draft, node.settings.environments[name])
    file = lock_name(name, draft, base["version"], inputs)
    lock, active = _read_lock(node, layer, file), found["active"]
    wanted = (lock and lock_key(lock), node.release, base["executable"])
    records = {one["number"]: one["record"] for one in found["builds"] if one["record"]}
    fits = [number for number, one in records.items() if (one["lock"], one["release"], one["python"]) == wanted]
    afresh = bool(active and active["closed"])
    number = build_number(found, [] if afresh else fits)
    folder = node.paths.build(name, number)
    draft.environment.path = str(folder / "venv")
    step: EnvironmentStep = {
        "name": name,
        "lock": file,
        "inputs": inputs,
        "only_lock": bool(node.catalog.locks and node.catalog.locks.renewing),
        "number": number,
        "afresh": afresh,
        "python": base["executable"],
        "python_line": minor_of(base["version"]),
        "wheels": list(packages["wheels"].values()),
        "cpu_builds": packages["cpu_builds"],
        "wheelhouse": None,
        "uv": {"version": uv["version"], "sha256": uv["sha256"]},
        "files": list(scripts_in(draft, folder).values()),
        "verify": check_of(draft, ready=True, due=True),
    }
    stays = active is not None and active["number"] == number
    if step["only_lock"]:
        changes = [Change(f"lock of {name}", "as it is", f"{file}, resolved again", finding=None)]
    else:
        changes = list(upkeep(node, step, active)) if active and stays else replacement(step, found, lock)
        spare = [str(one["number"]) for one in found["builds"] if one["spare"] and one["number"] != number]
        changes += [Change(f"old builds of {name}", ", ".join(spare), "removed", finding=None)] if spare else []
    if not stays:
        plan_bundled(node, layer, step, base["version"], lock)
        layer.artifacts += own.artifacts
        known = {pin for one in records.values() for pin in one["pins"].items()}
        new = [package for package in draft.environment.versions.items() if package not in known]
        changes[0].disk_mb = {"stack": sum(_MEGABYTES.get(package, 0) for package, _version in new)}
    layer.changes += changes
    whole["each"] += [step] if changes else []


def _plan(draft: Draft, layer: Layer) -> EnvironmentsStep:
    step: EnvironmentsStep = {"pythons": [], "each": []}
    for name in draft.settings.environments:
        _plan_one(draft, layer, name, step)
    if any("git+" in one for named in draft.settings.environments.values() for one in named.packages.requirements):
        layer.tools.required.append("git")
    unbuilt = [name for name, other in draft.layers.items() if other.lacks_foundation and not other.chosen]
    if step["each"] and unbuilt:
        cause = f"The named environments need these layers, which this run leaves out: {', '.join(unbuilt)}."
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
