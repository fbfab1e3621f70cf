"""PyPTO: the wheel paired with CANN, CANN's own, or a build from source."""

from __future__ import annotations

import re

from ....module_utils._model.chips import SUPPORTED
from ....module_utils._model.packages import pypto_version
from ....module_utils._model.versions import older, release_of, same
from ..._config.conversions import NONE
from ..draft import NODE, Change, Draft
from ..packages import for_this_node, plan_packages, plan_repairs

_BUILD_MB = 4000
_COMPILES_WITH = ["3.9", "3.99"]
_REASONS = {
    "commit": "another commit",
    "edits": "local edits",
    "cann": "another CANN",
    "python": "another Python",
    "installed": "the installed files changed",
}


def _paired_pypto(draft: Draft) -> str | None:
    if draft.cpu_only:
        return draft.catalog.data["cpu"]["pypto"]
    return draft.catalog.cann(draft.release).get("pypto", {}).get("version") if draft.chip in SUPPORTED else None


def _kept_pypto(draft: Draft, have: str | None) -> str | None:
    """In an environment that is not ours, the one that is there, unless it is another CANN's."""
    pairs = [release.get("pypto", {}).get("version") for release in draft.catalog.data["cann"].values()]
    anothers = not draft.cpu_only and any(same(have, version) for version in pairs)
    return release_of(have) if have and not anothers else None


def _check_driver(draft: Draft) -> None:
    """Below its floor, a faulty PyPTO program can leave a chip needing a restart."""
    if not (draft.pypto and draft.has_hardware):
        return
    wheel = _paired_pypto(draft) if draft.settings.pypto_source else draft.pypto
    floors = draft.catalog.data["pypto"]["oldest_driver"]
    floor = floors.get("bundled" if draft.catalog.bundles_pypto(draft.release) else wheel)
    found = draft.npu["driver"]
    driver = (draft.layers["driver"].step.get("driver") or found)["version"] or found["running_version"]
    if floor and driver and older(driver, floor):
        draft.checks_pypto = False
        cause = (
            f"This PyPTO needs driver {floor} or later, and the node's is {driver}. It is installed but not checked."
        )
        fix = f"Set ascend_driver_version to {floor} or later before PyPTO is used, or ascend_pypto_version to none."
        draft.layers["pypto"].warn("pairing-unknown", cause, fix)


def _check_paths(draft: Draft) -> None:
    """PyPTO pastes its own path, torch's and the headers' into command lines, unquoted."""
    paths = [draft.stack["environment"], *([] if draft.cpu_only else [str(draft.paths.path)])]
    unsafe = next((path for path in paths if re.search(r"[^\w@%+=,./-]", path)), None)
    if draft.pypto and unsafe:
        cause = f"PyPTO cannot compile from {unsafe}: it breaks on spaces and shell characters in a path."
        fix = "Give ascend_stack_path or ascend_python_env a plainer path; a link will do."
        draft.layers[NODE].block("invalid-setting", cause, fix)


def _plan_wheel(draft: Draft) -> None:
    layer, catalog, pin = draft.layers["pypto"], draft.catalog, draft.settings.pypto_version
    if pin == NONE or (pin is None and not (draft.torch if draft.cpu_only else draft.torch_npu)):
        return
    if draft.torch is None:
        layer.block(
            "invalid-setting", f"PyPTO {pin} needs torch, and none is to be installed.", "Unset one of the pins."
        )
    if not draft.cpu_only and catalog.bundles_pypto(draft.release):
        draft.pypto = draft.frameworks["bundled"].get("pypto") or "CANN's own"
        if pin and not same(pin, draft.pypto):
            cause = f"CANN {draft.release} brings its own PyPTO, which would hide PyPTO {pin}."
            layer.block("framework-cann-mismatch", cause, "Unset ascend_pypto_version.")
        plan_packages(draft, layer, for_this_node(draft, catalog.data["pypto"]["bundled_requires"]))
        draft.python_ranges["CANN's PyPTO"] = _COMPILES_WITH
        return
    paired = _paired_pypto(draft)
    have = paired and draft.settings.python_env and draft.frameworks["packages"]["pypto"]
    if have and not pin and older(have, catalog.data["pypto"]["oldest"]):
        cause = f"PyPTO {have} in {draft.settings.python_env} is too old to be verified. It is kept, and not checked."
        layer.warn("pairing-unknown", cause, "Set ascend_pypto_version to have it replaced.")
        return
    draft.pypto = pin or _kept_pypto(draft, have) or paired
    if draft.pypto is None:
        return
    if older(draft.pypto, catalog.data["pypto"]["oldest"]):
        cause = f"PyPTO {draft.pypto} is too old to be verified."
        layer.block("version-unknown", cause, f"Pin {catalog.data['pypto']['oldest']} or later.")
    elif not draft.cpu_only and not same(draft.pypto, paired):
        cause = f"PyPTO {draft.pypto} is not known to work with CANN {draft.release}."
        layer.warn(
            "pairing-unknown", cause, f"The paired release is {paired}." if paired else "None is paired with it."
        )
    own = [f"pypto=={draft.pypto}", *(["sympy"] if draft.cpu_only else [])]
    if "pypto" in plan_packages(draft, layer, own):
        draft.python_ranges[f"PyPTO {draft.pypto}"] = catalog.data["pypto"]["python"]
    built, hiding = draft.stack["pypto_source"]["built"], draft.frameworks["bundled"].get("pypto")
    if hiding or (built and not layer.changes):
        found = f"PyPTO {hiding} inside CANN" if hiding else f"a PyPTO built from commit {built}"
        cause = f"Programs get {found}, not the {draft.pypto} wheel."
        layer.warn("pairing-unknown", cause, "It is kept. Uninstall it yourself to get the wheel.")


def _builds_a_wheel(draft: Draft) -> bool:
    return bool(draft.settings.pypto_source) and (draft.stack["pypto_source"]["recipe"] or {}).get("product") != "run"


def _build_reasons(draft: Draft) -> list[str]:
    source = draft.stack["pypto_source"]
    reasons = [_REASONS[key] for key in source["differs"]] if source["built"] else ["not built yet"]
    damage = draft.health["damaged"].get("pypto") if _builds_a_wheel(draft) else None
    if damage:
        reasons.append(f"damaged: {'; '.join(damage)}")
    if source["checkout"] and draft.survey["query"]["pypto_remote"]:
        if source["remote_commit"] is None:
            cause = f"{draft.settings.pypto_source} did not say where {draft.settings.pypto_ref} is."
            fix = "Check the address, ascend_pypto_ref and GITCODE_TOKEN. A full commit id needs no server."
            draft.layers["pypto"].block("checkout-failed", cause, fix)
        elif source["remote_commit"] != source["checkout"]["commit"]:
            reasons.append(f"{draft.settings.pypto_ref} is at {source['remote_commit'][:8]}")
    return reasons or (["CANN changes"] if draft.layers["cann"].step["packages"].get("toolkit") else [])


def _plan_source(draft: Draft) -> None:
    layer, source, remote = draft.layers["pypto"], draft.stack["pypto_source"], draft.survey["query"]["pypto_remote"]
    draft.pypto = "source"
    if draft.settings.pypto_version:
        layer.block(
            "invalid-setting", "ascend_pypto_source and ascend_pypto_version are both set.", "Unset one of them."
        )
    if not (draft.torch if draft.cpu_only else draft.torch_npu):
        layer.block("invalid-setting", "PyPTO needs torch and, with CANN, torch_npu.", "Unset the pin that says none.")
    if not remote and not source["exists"]:
        cause = f"ascend_pypto_source is {source['path']}, which is not a git checkout on the node."
        layer.block("checkout-failed", cause, "Correct the path, or give a git address.")
    product = (source["recipe"] or {}).get("product")
    if not remote and product == "wheel" and not draft.cpu_only and draft.catalog.bundles_pypto(draft.release):
        cause = f"{source['path']} builds a wheel, which the PyPTO inside CANN {draft.release} would hide."
        layer.block("framework-cann-mismatch", cause, "Check out v9.1.0 or later, or pin CANN 9.0.0.")
    reasons = _build_reasons(draft)
    if not reasons:
        return
    # A .run goes into the CANN tree, which jobs use whatever their environment.
    in_use = draft.environment_in_use or (product == "run" and same(draft.cann["version"], draft.release))
    damaged = _builds_a_wheel(draft) and "pypto" in draft.health["damaged"]
    layer.step["build"] = {
        "checkout": source["path"],
        "remote": remote,
        "cann_prefix": None if draft.cpu_only else draft.cann["prefix"],
        "archives": [layer.fetch(archive) for archive in draft.catalog.third_party()],
        "keep": draft.layers["frameworks"].step["requirements"],
        "in_use": in_use,
        "damaged": damaged,
    }
    draft.python_ranges["PyPTO's build"] = _COMPILES_WITH
    have = pypto_version(draft.frameworks)
    want = f"built from {source['path']} ({', '.join(reasons)})"
    change = Change("pypto", have, want, replaces=bool(have), disturbs_jobs=in_use, disk_mb={"stack": _BUILD_MB})
    change.rewrites_environment, change.finding = True, "files-damaged" if damaged else change.finding
    layer.changes.append(change)


def plan_pypto(draft: Draft) -> None:
    layer = draft.layers["pypto"]
    layer.step = {"install": False, "build": None, "requirements": [], "wheels": {}, "repairs": []}
    (_plan_source if draft.settings.pypto_source else _plan_wheel)(draft)
    if not _builds_a_wheel(draft):
        plan_repairs(draft, layer, ["pypto"])
    _check_driver(draft)
    _check_paths(draft)
