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
from .layer import Layer
from .packages import repair_requirement, unmet_of
from .requirements import is_met

REBUNDLE = (
    "Declare this host's chip, architecture, Python and glibc, pin the versions that it is to have, and run "
    "bundle.yml again, with its locks beside ascend_lock_file; or leave the host out with --limit."
)
SOURCE_BUILD_NOTE = Finding(
    "bundle-incomplete",
    "A bundle does not cover building PyPTO from source: not the checkout, the packages in its "
    "python/requirements.txt, or CANN's cmake package.",
    "Give the nodes a checkout or a git server, and those packages through ascend_pip_options. Put the cmake package, "
    "if the revision asks for one, in the bundle's folder.",
    "warning",
)


def _runs_on(wheels: WheelSet, draft: Draft, python: str) -> bool:
    glibc = draft.host["glibc"]
    same_line = (wheels["arch"], minor_of(wheels["python"])) == (draft.host["arch"], minor_of(python))
    return bool(same_line and glibc and not older(glibc, wheels["glibc"]) and not older(python, wheels["python"]))


def _held(wheels: WheelSet) -> dict[str, str]:
    return {wheel.name: str(wheel.version) for wheel in map(read_wheel, wheels["files"]) if wheel}


def lacked_by(wheels: WheelSet, requirements: list[str]) -> list[str]:
    held = _held(wheels)
    return [one for one in requirements if one not in wheels["requirements"] and not is_met(one, held)]


def as_artifact(bundle: BundleContents, wheels: WheelSet) -> Artifact:
    members = {Path(path).name: bundle.files[path]["sha256"] for path in wheels["files"]}
    size_mb = (sum(bundle.files[path]["size"] for path in wheels["files"]) >> 20) + 1
    return Artifact(f"wheels-{key_of(members)[:12]}", None, size_mb=size_mb, members=members)


def _for_nodes(bundle: BundleContents) -> list[WheelSet]:
    return [wheels for wheels in bundle.wheel_sets[::-1] if wheels["for"] != "controller"]


def usable_sets(bundle: BundleContents, draft: Draft, python: str, requirements: list[str]) -> list[WheelSet]:
    """The set that was resolved for these very pins comes first."""
    usable = (wheels for wheels in _for_nodes(bundle) if _runs_on(wheels, draft, python))
    return sorted(usable, key=lambda wheels: len(set(requirements).symmetric_difference(wheels["requirements"])))


def refuse_bundle(
    bundle: BundleContents, draft: Draft, layer: Layer, python: str, what: str, lacking: list[str]
) -> None:
    node = f"{draft.host['arch']}, Python {python}, glibc {draft.host['glibc']}"
    made_for = {"it was made for {arch}, Python {python}, glibc {glibc}".format(**one) for one in _for_nodes(bundle)}
    cause = f"The bundle in {bundle.folder} lacks {what} for this node ({node})."
    layer.block("bundle-mismatch", cause, REBUNDLE, lacking or sorted(made_for))


def plan_wheelhouse(draft: Draft) -> None:
    """For an ascend_python_env."""
    bundle = draft.catalog.bundle
    if bundle is None or draft.environment.python is None:
        return
    python, layers = draft.environment.python["version"], list(draft.pip_steps())
    usable = usable_sets(bundle, draft, python, [one for _layer, step in layers for one in step["requirements"]])
    # Finishing an interrupted pip may take a dependency, though no requirement is unmet.
    for layer, step in ((layer, step) for layer, step in layers if step["install"]):
        # A package of the user's own may have a source of its own, which only the node knows.
        carried = {name for wheels in usable for name in _held(wheels)}
        repairs = set(step["repairs"]).intersection(carried) - {"pip", *step["wheels"]}
        unmet = unmet_of(draft, step["requirements"])
        unmet += [repair_requirement(draft, name) for name in sorted(repairs)]
        chosen = next((wheels for wheels in usable if not lacked_by(wheels, unmet)), None)
        if chosen:
            step["wheelhouse"] = layer.fetch(as_artifact(bundle, chosen))
        else:
            refuse_bundle(bundle, draft, layer, python, "wheels", lacked_by(usable[0], unmet) if usable else [])
