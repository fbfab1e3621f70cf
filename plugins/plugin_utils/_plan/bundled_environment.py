"""With a bundle as the source: which of its sets of wheels serves a named environment, in place of an index."""

from __future__ import annotations

from ...module_utils._model.findings import Finding
from ...module_utils._model.locks import Locked
from ...module_utils._model.sources import key_of
from ...module_utils._model.steps import EnvironmentStep
from .._config.bundle_contents import BundleContents, WheelSet
from .._config.python_packages import read_wheel
from .draft import Draft
from .layer import Layer
from .wheelhouse import as_artifact, runs_on

_REBUNDLE = (
    "Run bundle.yml again, with this host declared as it is and with its lock beside ascend_lock_file; "
    "or leave the host out with --limit."
)


def why_not_bundled(step: EnvironmentStep) -> Finding | None:
    inputs = step["inputs"]
    if not (inputs["corrections"] or any("://" in one for one in inputs["requirements"])):
        return None
    cause = f"A bundle carries no package of the environment {step['name']}, which has vllm or a package's address."
    return Finding("bundle-incomplete", cause, "Offer them, and uv, through ascend_pip_options.", "warning")


def own_wheels(step: EnvironmentStep) -> dict[str, str]:
    """Package name to the artifact that provides it. A bundle holds these beside its installers."""
    return {wheel.name: file for file in step["wheels"] if (wheel := read_wheel(file))}


def locked_uv(step: EnvironmentStep) -> Locked:
    return Locked("uv", step["uv"]["version"], step["uv"]["sha256"], [])


def _lacks(bundle: BundleContents, wheels: WheelSet, step: EnvironmentStep, lock: list[Locked] | None) -> list[str]:
    held = {bundle.files[path]["sha256"] for path in wheels["files"]}
    own = own_wheels(step)
    wanted = (entry for entry in (*(lock or []), locked_uv(step)) if entry.name not in own)
    return [entry.requirement for entry in wanted if held.isdisjoint(entry.digests)]


def plan_bundled(node: Draft, layer: Layer, step: EnvironmentStep, python: str, lock: list[Locked] | None) -> None:
    """Without a lock, the node resolves one from the latest set that was collected for the same packages."""
    bundle = node.catalog.bundle
    if bundle is None or step["only_lock"]:
        return
    if note := why_not_bundled(step):
        layer.findings.append(note)
        return
    offered = [one for one in bundle.wheel_sets[::-1] if one["for"] == "environments" and runs_on(one, node, python)]
    own = [one for one in offered if one.get("inputs") == key_of(step["inputs"])]
    chosen = next((one for one in (*own, *(offered if lock else ())) if not _lacks(bundle, one, step, lock)), None)
    builds = node.stack["environments"][step["name"]]["builds"]
    if chosen:
        step["wheelhouse"] = layer.fetch(as_artifact(bundle, chosen))
    elif not (lock and any(one["number"] == step["number"] and one["record"] for one in builds)):
        kind = f"{node.host['arch']}, Python {python}, glibc {node.host['glibc']}"
        cause = f"The bundle in {bundle.folder} lacks wheels of the environment {step['name']} for this node ({kind})."
        layer.block("bundle-mismatch", cause, _REBUNDLE, _lacks(bundle, own[0], step, lock) if own else [])
