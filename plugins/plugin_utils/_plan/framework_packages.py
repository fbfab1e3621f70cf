"""One environment's packages: CANN's dependencies, the frameworks, and te and topi."""

from __future__ import annotations

from ...module_utils._model.packages import CANN_PACKAGES, canonical
from ...module_utils._model.steps import FrameworksStep
from ...module_utils._model.versions import older
from .default_environment import plan_default_environment
from .draft import Draft
from .framework import Choice
from .frameworks import FRAMEWORKS
from .layer import Change, Layer
from .packages import damage_change, for_this_node, in_place, no_pip, plan_packages, plan_repairs, unmet_of
from .requirements import is_met, name_of
from .venv import check_interpreter


def _base_requirements(draft: Draft) -> list[str]:
    if draft.cpu_only:
        return ["numpy"]
    needs = draft.catalog.data["cann_python"]
    requirements = [*needs["packages"], "numpy<2" if older(draft.release, needs["numpy2_from"]) else "numpy"]
    # CANN advises this one, but a protobuf that is there already serves someone's other packages.
    kept = draft.environment.keeps
    stays = "protobuf" in kept and not (draft.environment.is_ours and is_met(needs["protobuf"], kept))
    requirements.append("protobuf" if stays else needs["protobuf"])
    return requirements


def _plan_unfinished_pip(draft: Draft, layer: Layer, step: FrameworksStep) -> None:
    debris = ", ".join(draft.environment.found["half_installed"])
    if debris:
        step["install"] = True
        layer.changes.append(in_place(draft, "an interrupted pip", debris, "finished", "pip-failed"))
        layer.changes[-1].replaces = False


def _plan_te(draft: Draft, layer: Layer, step: FrameworksStep, damaged: list[str]) -> None:
    # A new build gets CANN's as it is made. What a CANN that is not there yet will need, only the module can tell.
    stale, damaged = ([], []) if draft.environment.is_new else (draft.environment.found["te_repairs"], damaged)
    step["te"], step["te_damaged"] = not draft.cpu_only and bool(stale or damaged or draft.new_cann), damaged
    layer.changes += [damage_change(draft, name, "CANN's") for name in damaged]
    if stale:
        layer.changes.append(in_place(draft, ", ".join(stale), "another copy", "CANN's", "te-topi-stale"))
    elif step["te"] and not damaged:
        layer.changes.append(Change("te and topi", "unknown", "CANN's, if they then differ", finding=None))


def _merged(requirements: list[str]) -> list[str]:
    """A bare name adds nothing to another requirement of its package. pip meets all the others together."""
    limited = {name_of(one) for one in requirements if name_of(one) != canonical(one)}
    kept = (one for one in requirements if name_of(one) != canonical(one) or name_of(one) not in limited)
    return list(dict.fromkeys(kept))


def _requirements(draft: Draft, choices: list[Choice]) -> list[str]:
    own = [one for choice in choices for one in choice.requirements]
    own = for_this_node(draft, [*own, *(["ipykernel"] if draft.settings.jupyter_kernel else [])])
    # CANN only advises its protobuf, and a framework may demand its own.
    replaced = {"protobuf"}.intersection(map(name_of, own))
    base = [one for one in _base_requirements(draft) if name_of(one) not in replaced]
    return _merged([*for_this_node(draft, base), *own])


def choose_frameworks(draft: Draft, layer: Layer) -> None:
    environment, choices = draft.environment, [framework.choose(draft, layer) for framework in FRAMEWORKS]
    environment.requirements = _requirements(draft, choices)
    environment.on_npu = draft.has_hardware and any(choice.npu_checks for choice in choices)
    for choice in choices:
        environment.versions.update(choice.versions)
        environment.avoids_cuda += choice.avoids_cuda
        environment.checks += choice.npu_checks if environment.on_npu else choice.cpu_checks
        layer.tools.required += choice.tools
    if not environment.on_npu:
        environment.checks += [check for choice in choices for check in choice.load_checks]
    unmet = set(map(name_of, unmet_of(draft, environment.requirements)))
    for framework in FRAMEWORKS:
        if framework.before_install and framework.packages.keys() & unmet:
            framework.before_install(draft, layer)
    check_interpreter(draft, layer)


def plan_frameworks(draft: Draft, layer: Layer) -> FrameworksStep:
    environment, damaged = draft.environment, draft.environment.health["damaged"]
    step: FrameworksStep = {**no_pip(), "te": False, "te_damaged": []}
    choose_frameworks(draft, layer)
    canns = [name for name in damaged if name in CANN_PACKAGES and not draft.cpu_only]
    if environment.is_ours:
        plan_default_environment(draft, layer)
        step["environment"] = environment.step if environment.builder is layer else None
    else:
        plan_packages(draft, layer, step, environment.requirements)
        plan_repairs(draft, layer, step, [name for name in damaged if name not in ("pypto", *canns)])
        _plan_unfinished_pip(draft, layer, step)
    _plan_te(draft, layer, step, canns)
    layer.lacks_foundation = environment.found["python"] is None
    return step
