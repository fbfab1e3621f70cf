"""The Python environment: CANN's dependencies, the frameworks, and te and topi."""

from __future__ import annotations

from ....module_utils._model.packages import CANN_PACKAGES, VENV, canonical, name_of
from ....module_utils._model.versions import minor_of, older, within
from ..draft import NODE, Change, Draft
from ..environment import plan_environment
from ..frameworks.mindspore import choose_mindspore
from ..frameworks.torch import check_torch_platform, choose_torch, torch_requirement
from ..packages import damage_change, for_this_node, in_place, plan_packages, plan_repairs


def _base_requirements(draft: Draft) -> list[str]:
    if draft.cpu_only:
        return ["numpy", *([f"torch=={draft.torch}"] if draft.torch else [])]
    needs = draft.catalog.data["cann_python"]
    requirements = [*needs["packages"], "numpy<2" if older(draft.release, needs["numpy2_from"]) else "numpy"]
    # CANN advises this one, but a protobuf that is there already serves someone's other packages.
    requirements.append("protobuf" if "protobuf" in draft.frameworks["distributions"] else needs["protobuf"])
    if draft.torch:
        requirements.append(torch_requirement(draft, draft.torch))
    if draft.torch_npu:
        requirements.append(f"torch_npu=={draft.torch_npu}")
    return requirements


def _plan_unfinished_pip(draft: Draft) -> None:
    layer, debris = draft.layers["frameworks"], ", ".join(draft.frameworks["half_installed"])
    if debris:
        layer.step["install"] = True
        layer.changes.append(in_place(draft, "an interrupted pip", debris, "finished", "pip-failed"))
        layer.changes[-1].replaces = False


def _plan_te(draft: Draft, damaged: list[str]) -> None:
    layer, stale = draft.layers["frameworks"], draft.frameworks["te_repairs"]
    # What a CANN or an environment that is not there yet will need, only the module can tell.
    undecided = draft.layers["cann"].step["packages"] or not draft.frameworks["python"]
    layer.step.update(te=not draft.cpu_only and bool(stale or damaged or undecided), te_damaged=damaged)
    layer.changes += [damage_change(draft, name, "CANN's") for name in damaged]
    if stale:
        layer.changes.append(in_place(draft, ", ".join(stale), "another copy", "CANN's", "te-topi-stale"))
    elif layer.step["te"] and not damaged:
        layer.changes.append(Change("te and topi", "unknown", "CANN's, if they then differ", finding=None))


def _merged(requirements: list[str]) -> list[str]:
    """A bare name adds nothing to another requirement of its package. pip meets all the others together."""
    limited = {name_of(one) for one in requirements if name_of(one) != canonical(one)}
    kept = (one for one in requirements if name_of(one) != canonical(one) or name_of(one) not in limited)
    return list(dict.fromkeys(kept))


def plan_frameworks(draft: Draft) -> None:
    layer = draft.layers["frameworks"]
    choose_torch(draft)
    extras = for_this_node(draft, [*choose_mindspore(draft), *(["ipykernel"] if draft.settings.jupyter_kernel else [])])
    # CANN only advises its protobuf, and MindSpore demands its own.
    base = [
        one for one in _base_requirements(draft) if name_of(one) != "protobuf" or "protobuf" not in map(name_of, extras)
    ]
    unmet = plan_packages(draft, layer, _merged([*for_this_node(draft, base), *extras]))
    if draft.torch and {"torch", "torch_npu"}.intersection(unmet):
        check_torch_platform(draft, draft.torch)
    plan_environment(draft)
    canns = [name for name in draft.health["damaged"] if name in CANN_PACKAGES and not draft.cpu_only]
    plan_repairs(draft, layer, [name for name in draft.health["damaged"] if name not in (VENV, "pypto", *canns)])
    _plan_unfinished_pip(draft)
    _plan_te(draft, canns)


def check_python_version(draft: Draft) -> None:
    if draft.python is None:
        return
    have, ranges = minor_of(draft.python["version"]), draft.python_ranges
    refusing = [name for name, bounds in ranges.items() if not within(have, *bounds)]
    if refusing:
        minors = (f"3.{minor}" for minor in range(30))
        suitable = [m for m in minors if all(within(m, *bounds) for bounds in ranges.values())]
        variable = "ascend_python_env" if draft.settings.python_env else "ascend_base_python"
        draft.layers[NODE].block(
            "python-unsupported",
            f"{draft.python['executable']} is Python {draft.python['version']}, which does not suit "
            f"{' or '.join(refusing)}.",
            f"Set {variable} to a Python {' or '.join(suitable)}."
            if suitable
            else "No Python suits all of these pins.",
            [f"{name}: Python {low} to {high}" for name, (low, high) in ranges.items()],
        )
