"""With a bundle as the source: which of its sets of wheels serves this node, in place of an index."""

from __future__ import annotations

from pathlib import Path

from ...module_utils._model.findings import Finding
from ...module_utils._model.sources import key_of
from ...module_utils._model.versions import minor_of, older
from .._config.bundle_contents import BundleContents, WheelSet
from .._config.catalog import Artifact
from .._config.python_packages import read_wheel
from .draft import Draft
from .packages import repair_requirement, unmet_of
from .requirements import is_met

REBUNDLE = (
    "Declare this host's chip, architecture, Python and glibc, pin the versions that it is to have, and run "
    "bundle.yml again; or leave the host out with --limit."
)
SOURCE_BUILD_NOTE = Finding(
    "bundle-incomplete",
    "A bundle does not cover building PyPTO from source: not the checkout, the packages in its "
    "python/requirements.txt, or CANN's cmake package.",
    "Give the nodes a checkout or a git server, and those packages through ascend_pip_options. Put the cmake package, "
    "if the revision asks for one, in the bundle's folder.",
    "warning",
)


def runs_on(wheels: WheelSet, draft: Draft, python: str) -> bool:
    glibc = draft.host["glibc"]
    same_line = (wheels["arch"], minor_of(wheels["python"])) == (draft.host["arch"], minor_of(python))
    return bool(same_line and glibc and not older(glibc, wheels["glibc"]) and not older(python, wheels["python"]))


def _held(wheels: WheelSet) -> dict[str, str]:
    return {wheel.name: str(wheel.version) for wheel in map(read_wheel, wheels["files"]) if wheel}


def _lacks(wheels: WheelSet, requirements: list[str]) -> list[str]:
    held = _held(wheels)
    return [one for one in requirements if one not in wheels["requirements"] and not is_met(one, held)]


def as_artifact(bundle: BundleContents, wheels: WheelSet) -> Artifact:
    members = {Path(path).name: bundle.files[path]["sha256"] for path in wheels["files"]}
    size_mb = (sum(bundle.files[path]["size"] for path in wheels["files"]) >> 20) + 1
    return Artifact(f"wheels-{key_of(members)[:12]}", None, size_mb=size_mb, members=members)


def plan_wheelhouse(draft: Draft) -> None:
    bundle = draft.catalog.bundle
    if bundle is None or draft.environment.python is None:
        return
    python, layers = draft.environment.python["version"], list(draft.pip_steps())
    everything = {requirement for _layer, step in layers for requirement in step["requirements"]}
    offered = [wheels for wheels in bundle.wheel_sets if wheels["for"] == "nodes"]
    # The set that was resolved for these very pins comes first.
    usable = [wheels for wheels in offered if runs_on(wheels, draft, python)]
    usable.sort(key=lambda wheels: len(everything.symmetric_difference(wheels["requirements"])))
    # Finishing an interrupted pip may take a dependency, though no requirement is unmet.
    for layer, step in ((layer, step) for layer, step in layers if step["install"]):
        # A package of the user's own may have a source of its own, which only the node knows.
        carried = {name for wheels in usable for name in _held(wheels)}
        repairs = set(step["repairs"]).intersection(carried) - {"pip", *step["wheels"]}
        unmet = unmet_of(draft, step["requirements"])
        unmet += [repair_requirement(draft, name) for name in sorted(repairs)]
        chosen = next((wheels for wheels in usable if not _lacks(wheels, unmet)), None)
        if chosen:
            step["wheelhouse"] = layer.fetch(as_artifact(bundle, chosen))
        else:
            what = ", ".join(_lacks(usable[0], unmet)) if usable else "wheels"
            node = f"{draft.host['arch']}, Python {python}, glibc {draft.host['glibc']}"
            made_for = {"it was made for {arch}, Python {python}, glibc {glibc}".format(**one) for one in offered}
            cause = f"The bundle in {bundle.folder} has no {what} for this node ({node})."
            layer.block("bundle-mismatch", cause, REBUNDLE, sorted(made_for))
