"""What pip is to do in one layer: install what is unmet, and put back what is damaged."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from ...module_utils._model.finding_ids import FindingId
from ...module_utils._model.markers import marker_values
from ...module_utils._model.steps import PipStep, WheelOffer
from .draft import Draft
from .frameworks import FRAMEWORK_MB
from .layer import Change, Layer
from .requirements import applying, is_met, lacks_extras, name_of, pinned_version

_WITH_COLUMNS = (*FRAMEWORK_MB, "pypto")


def no_pip() -> PipStep:
    return {
        "install": False,
        "requirements": [],
        "repairs": [],
        "wheels": {},
        "cpu_builds": {},
        "wheelhouse": None,
        "only_fetch": False,
        "environment": None,
    }


def requirements_of(step: PipStep) -> list[str]:
    return step["environment"]["inputs"]["requirements"] if step["environment"] else step["requirements"]


def is_early(step: PipStep) -> bool:
    """A rollout starts it before the drain. What is built from source may need the CANN that comes after."""
    return not step["environment"]["inputs"]["corrections"] if step["environment"] else step["install"]


def in_place(
    draft: Draft, subject: str, have: str | None, want: str, finding: FindingId | None = "version-drift"
) -> Change:
    """A change to the environment's files."""
    change = Change(subject, have, want, replaces=bool(have), disturbs_jobs=draft.environment.in_use, finding=finding)
    change.rewrites_environment = True
    return change


def of_package(change: Change) -> Change:
    name = change.subject
    change.disk_mb = {"env": FRAMEWORK_MB.get(name, 0)}
    if name in _WITH_COLUMNS:
        change.column, change.moves = name, {name: change.want}
    return change


def _markers(draft: Draft) -> dict[str, str]:
    return marker_values(draft.environment.python["version"] if draft.environment.python else "3.0", draft.host["arch"])


def for_this_node(draft: Draft, requirements: list[str]) -> list[str]:
    return applying(requirements, _markers(draft))


def unmet_of(draft: Draft, requirements: list[str]) -> list[str]:
    installed, requires = draft.environment.found["distributions"], draft.environment.health["requires"]
    return [
        one
        for one in requirements
        if not is_met(one, installed)
        or (name_of(one) in requires and lacks_extras(one, installed, requires[name_of(one)], _markers(draft)))
    ]


def _cpu_build_offers(draft: Draft, name: str, version: str) -> list[WheelOffer]:
    """A version without the suffix may be met by a site's own build. That comes last, since it may be CUDA's."""
    suffixed, index = f"{name}=={version.removesuffix('+cpu')}+cpu", draft.catalog.data["cpu_index"]
    offers: list[WheelOffer] = [{"requirement": suffixed, "index": None}]
    if index:
        offers.append({"requirement": suffixed, "index": index})
    if not version.endswith("+cpu"):
        offers.append({"requirement": f"{name}==={version}", "index": None})
    return offers


def _offer_wheel(draft: Draft, layer: Layer, step: PipStep, name: str, version: str, avoids_cuda: bool) -> None:
    """Stage the catalog's wheel if it has one, or else say where a build without CUDA may be."""
    python = None if draft.cpu_only else draft.environment.python
    wheel = draft.catalog.wheel(name, version, python["version"], draft.host["arch"]) if python else None
    if wheel:
        step["wheels"][name] = layer.fetch(wheel)
    elif avoids_cuda or version.endswith("+cpu"):
        step["cpu_builds"][name] = _cpu_build_offers(draft, name, version)


def offer_wheels(draft: Draft, layer: Layer, step: PipStep, requirements: list[str]) -> None:
    for requirement in requirements:
        name, version = name_of(requirement), pinned_version(requirement)
        if version:
            _offer_wheel(draft, layer, step, name, version, name in draft.environment.avoids_cuda)


def changes_for(draft: Draft, unmet: list[str]) -> Iterator[Change]:
    installed = draft.environment.found["distributions"]
    plain = [one for one in unmet if name_of(one) not in installed and not pinned_version(one)]
    if plain:
        missing: FindingId = "version-drift" if draft.cpu_only else "cann-python-deps-missing"
        yield in_place(draft, "Python packages", None, " ".join(plain), missing)
    for requirement in (requirement for requirement in unmet if requirement not in plain):
        name = name_of(requirement)
        have = installed.get(name)
        fault: FindingId = "numpy2-incompatible" if requirement == "numpy<2" else "version-drift"
        change = in_place(draft, name, have, pinned_version(requirement) or requirement, fault)
        if have and draft.settings.python_env:
            change.way_back = f"installing {name} {have} again: {draft.settings.python_env} is changed in place"
        yield of_package(change)


def plan_packages(draft: Draft, layer: Layer, step: PipStep, requirements: list[str]) -> None:
    unmet = unmet_of(draft, requirements)
    step["requirements"], step["install"] = requirements, bool(unmet)
    layer.changes += changes_for(draft, unmet)
    offer_wheels(draft, layer, step, unmet)


def damage_change(draft: Draft, name: str, want: str) -> Change:
    return in_place(
        draft, name, f"damaged ({'; '.join(draft.environment.health['damaged'][name])})", want, "files-damaged"
    )


def repair_requirement(draft: Draft, name: str) -> str:
    version = draft.environment.found["distributions"].get(name)
    return f"{name}=={version}" if version else draft.environment.health["absent"].get(name, name)


def plan_repairs(draft: Draft, layer: Layer, step: PipStep, names: Iterable[str]) -> None:
    """A package that is about to be replaced needs no repair, nor the dependencies that it has lost."""
    moving = set(map(name_of, unmet_of(draft, step["requirements"])))
    moving |= {name for name, users in draft.environment.health["needed_by"].items() if moving.issuperset(users)}
    for name in (name for name in names if name in draft.environment.health["damaged"] and name not in moving):
        version, installer = (
            draft.environment.found["distributions"].get(name),
            draft.environment.health["installed_by"].get(name),
        )
        if installer:
            cause = f"{name} {version} is damaged. {installer} installed it, and pip would put another build there."
            fix = f"Have {installer} install it again, and run again."
            layer.block("files-damaged", cause, fix, draft.environment.health["damaged"][name])
            continue
        step["install"] = True
        step["repairs"].append(name)
        want = f"{version} again" if version else repair_requirement(draft, name)
        layer.changes.append(of_package(damage_change(draft, name, want)))
        if version:
            _offer_wheel(draft, layer, step, name, version, avoids_cuda=False)
