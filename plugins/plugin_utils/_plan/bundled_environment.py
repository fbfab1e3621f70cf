"""With a bundle as the source: which of its sets of wheels serves an environment of ours, in place of an index."""

from __future__ import annotations

from ...module_utils._model.findings import Finding
from ...module_utils._model.locks import Locked, source_builds
from ...module_utils._model.sources import key_of
from ...module_utils._model.steps import EnvironmentStep
from ...module_utils._model.wording import the_environment
from .._config.bundle_contents import BundleContents, WheelSet
from .._config.python_packages import read_wheel
from .draft import Draft
from .layer import Layer
from .locking import Locking
from .wheelhouse import as_artifact, lacked_by, refuse_bundle, usable_sets


def why_not_bundled(step: EnvironmentStep, is_locked: bool) -> Finding | None:
    inputs, left_out = step["inputs"], f"A bundle carries no package of {the_environment(step['name'])}"
    addresses = [one["address"] or "" for one in source_builds(inputs["corrections"])]
    if any("://" in one for one in (*inputs["requirements"], *addresses)):
        cause, fix = "one of them comes from an address of its own", "Offer them, and uv, through ascend_pip_options."
    elif inputs["corrections"] and not is_locked:
        cause = "it has vllm, and no lock yet"
        fix = "Run site.yml on one node of this kind that reaches an index, which writes it. Then run bundle.yml again."
    else:
        return None
    return Finding("bundle-incomplete", f"{left_out}, since {cause}.", fix, "warning")


def own_wheels(step: EnvironmentStep) -> dict[str, str]:
    """Package name to the artifact that provides it. A bundle holds these beside its installers."""
    return {wheel.name: file for file in step["wheels"] if (wheel := read_wheel(file))}


def locked_uv(step: EnvironmentStep) -> Locked:
    return Locked("uv", step["uv"]["version"], step["uv"]["sha256"], [])


def _lacks(bundle: BundleContents, wheels: WheelSet, step: EnvironmentStep, lock: list[Locked] | None) -> list[str]:
    held, own = {bundle.files[path]["sha256"] for path in wheels["files"]}, own_wheels(step)
    if lock:
        return [entry.requirement for entry in lock if entry.name not in own and held.isdisjoint(entry.digests)]
    return [] if wheels.get("inputs") == key_of(step["inputs"]) else lacked_by(wheels, step["inputs"]["requirements"])


def plan_bundled(node: Draft, layer: Layer, locking: Locking, python: str) -> None:
    """Without a lock, the node resolves one from the set that was collected last for the likest packages."""
    bundle, step = node.catalog.bundle, locking.step
    if bundle is None or step["only_lock"]:
        return
    if note := why_not_bundled(step, bool(locking.lock)):
        layer.findings.append(note)
        return
    usable = usable_sets(bundle, node, python, step["inputs"]["requirements"])
    usable.sort(key=lambda wheels: wheels.get("inputs") != key_of(step["inputs"]))
    chosen = next((one for one in usable if not _lacks(bundle, one, step, locking.lock)), None)
    if chosen:
        step["wheelhouse"] = layer.fetch(as_artifact(bundle, chosen))
    elif not (locking.is_built or step["adopts"]):
        lacking = _lacks(bundle, usable[0], step, locking.lock) if usable else []
        refuse_bundle(bundle, node, layer, python, f"wheels of {the_environment(step['name'])}", lacking)
