"""What must hold before the chosen changes may start: consent, idle chips, room and permissions."""

from __future__ import annotations

from collections import Counter

from ...module_utils._model.findings import Facts
from ...module_utils._model.hdk import DEFAULT_PREFIX
from ...module_utils._model.holders import HELD_FIX, USED_FIX, describe_holders
from ...module_utils._model.paths import EXPOSED_FIX
from .._config.catalog import Artifact
from .agents import check_agents
from .draft import NODE, Change, Draft
from .layers.cann import installing_user

_PYTHON_LAYERS = ("frameworks", "pypto")
_EXPOSED_PYTHON_FIX = "Make that place writable by root alone, or name a Python that is root's."


def _subjects(changes: list[Change]) -> str:
    return ", ".join(change.subject for change in changes)


def check_consent(draft: Draft, changes: list[Change]) -> None:
    node = draft.layers[NODE]
    installers = [change for change in changes if change.vendor_installer]
    if installers and not draft.settings.accept_eula:
        node.block(
            "eula-not-accepted",
            f"Installing {_subjects(installers)} unattended accepts Huawei's licence on your behalf.",
            "Read the licence, then set ascend_accept_eula: true.",
        )
    disturbing, holders = [change for change in changes if change.disturbs_jobs], describe_holders(draft.npu)
    if disturbing and holders:
        node.block(
            "chips-held", f"Refusing to change {_subjects(disturbing)} while the chips are held.", HELD_FIX, holders
        )
    rewriting = [change for change in changes if change.rewrites_environment]
    if rewriting and draft.health["users"]:
        cause = f"Refusing to change {_subjects(rewriting)} while {draft.stack['environment']} is in use."
        node.block("environment-held", cause, USED_FIX, draft.health["users"])
    check_agents(draft, changes)


def check_disk(draft: Draft, changes: list[Change], artifacts: list[Artifact]) -> None:
    sizes = [artifact.size_mb for artifact in artifacts if artifact.name not in draft.stack["cached"]]
    needs = Counter({"stack": sum(sizes)})
    places = draft.stack["places"]
    if sizes and not draft.settings.artifact_pull and places["home"]["device"] != places["stack"]["device"]:
        needs["home"] = max(sizes)  # Ansible uploads through the login's home
    for change in changes:
        needs.update(change.disk_mb)
    by_device: dict[int, list[str]] = {}
    for name in +needs:
        by_device.setdefault(places[name]["device"], []).append(name)
    for names in by_device.values():
        needed, free = sum(needs[name] for name in names), places[names[0]]["free_mb"]
        if needed > free:
            paths = " and ".join(dict.fromkeys(places[name]["path"] for name in names))
            cause = f"The disk under {paths} has {free:,} MB free; about {needed:,} MB are needed."
            draft.layers[NODE].block(
                "disk-space", cause, "Free some, or move ascend_stack_path or ascend_install_path."
            )


def _check_root_prefix(draft: Draft, place: Facts) -> None:
    """The installers' rule. They stop short of /, which is 555 on RPM systems."""
    wrong = [
        f"{folder['path']} is {folder['owner']}'s, with mode {folder['mode']}"
        for folder in [*place["itself"], *place["parents"]]
        if folder["path"] != "/" and (folder["owner"] != "root" or folder["mode"][-3:] < "755")
    ]
    if wrong:
        cause = f"Huawei's installers refuse {place['path']} unless it and its parents are root's, with mode 755."
        draft.layers[NODE].block("prefix-permissions", cause, "Correct them, or choose another prefix.", wrong)


def _check_prefixes(draft: Draft, installs_driver: bool, installs_cann: bool) -> None:
    driver, cann = draft.stack["places"]["driver"], draft.stack["places"]["cann"]
    # The driver's installer corrects its default prefix itself, and lets any prefix pass in a quiet upgrade.
    corrected = installs_driver and driver["path"] == DEFAULT_PREFIX
    first = installs_driver and not (draft.npu["driver"]["version"] or draft.stack["interrupted_driver"])
    if first:
        _check_root_prefix(draft, {**driver, "itself": []} if corrected else driver)
    if not installs_cann or (first and cann["path"] == driver["path"]):
        return
    if installing_user(draft) == "root":
        _check_root_prefix(draft, {**cann, "itself": []} if corrected and cann["path"] == driver["path"] else cann)
    elif draft.layers["cann"].step["for_all"] and any(own["mode"][-1] not in "57" for own in cann["itself"]):
        cause = (
            f"{cann['path']} has mode {cann['itself'][0]['mode']}. CANN must be installed for all users here, which "
            "Huawei's installers refuse in a folder that others cannot read."
        )
        draft.layers[NODE].block(
            "prefix-permissions", cause, f"Run chmod o+rx {cann['path']}, or choose another prefix."
        )


def _check_interpreters(draft: Draft, layers: list[str], root_installs_cann: bool) -> None:
    """Root runs pip in an environment that is root's, and CANN's installer runs the base Python."""
    base, own, step = draft.stack["base_python"], draft.frameworks["python"], draft.layers["frameworks"].step
    as_root = set(layers).intersection(_PYTHON_LAYERS) and draft.stack["places"]["env"]["owner"] == "root"
    makes_venv = as_root and (own is None or step["switch_python"])
    used = [base if root_installs_cann or makes_venv else None, own if as_root and not makes_venv else None]
    for python in (python for python in used if python and python.get("exposure")):
        cause = f"{python['exposure']}, so root will not run {python['executable']}."
        draft.layers[NODE].block("prefix-permissions", cause, _EXPOSED_PYTHON_FIX)


def check_permissions(draft: Draft, layers: list[str], staging: bool) -> None:
    places, node = draft.stack["places"], draft.layers[NODE]
    installs_cann = "cann" in layers and draft.layers["cann"].step["packages"]
    installs_driver = "driver" in layers and draft.layers["driver"].step["install"]
    root_installs_cann = installs_cann and installing_user(draft) == "root"
    _check_prefixes(draft, bool(installs_driver), bool(installs_cann))
    _check_interpreters(draft, layers, bool(root_installs_cann))
    if draft.stack["cache_exposure"] and (installs_driver or root_installs_cann):
        cause = f"{draft.stack['cache_exposure']}, so root will not run an installer from {draft.paths.cache}."
        node.block("prefix-permissions", cause, EXPOSED_FIX)
    written = {
        "ascend_stack_path": (layers or staging) and places["stack"],
        "ascend_install_path": "cann" in layers and places["cann"],
        "ascend_python_env": draft.settings.python_env and set(layers).intersection(_PYTHON_LAYERS) and places["env"],
    }
    for variable, place in written.items():
        if place and not place["writable"]:
            cause = f"{place['path']} needs changing, but is not writable: it is {place['owner']}'s, or read-only."
            node.block(
                "prefix-permissions", cause, f"Use a login with root, or set {variable} to a folder of your own."
            )
