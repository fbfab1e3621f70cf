"""CANN's toolkit, the operators for this chip, and NNAL."""

from __future__ import annotations

import difflib

from ....module_utils._model.cann import describe, home_for, rewrites_active, wanted_state, work_name
from ....module_utils._model.chips import SUPPORTED
from ....module_utils._model.versions import has_old_layout, same, within
from ..._config.catalog_file import spelling_in
from ..draft import Change, Draft

# Installed size in the prefix, and room to unpack under the stack. Huawei asks for 10 GB in all.
_DISK_MB = {
    "toolkit": {"cann": 4000, "stack": 2000},
    "ops": {"cann": 6500, "stack": 1000},
    "nnal": {"cann": 1200},
}


def plan_cann(draft: Draft) -> None:
    layer, version, prefix = draft.layers["cann"], draft.release, draft.cann["prefix"]
    layer.step = {"packages": {}, "links": []}
    if draft.cpu_only:
        return
    draft.cann_home = draft.stack["cann_home"] or home_for(prefix, version)
    if draft.stack["moved_links"]:
        # Claiming the node does it, before any step.
        moved = ", ".join(draft.stack["moved_links"])
        layer.changes.append(Change(moved, "moved by an unfinished install", "put back", finding="installer-failed"))
    needed = _needed_components(draft)
    if not needed or not _can_install(draft, needed):
        return
    damaged = [component for component in needed if _damage(draft, component)]
    layer.step.update(damaged=damaged, prefix=prefix, chip=draft.chip, user=installing_user(draft))
    # A user's own install is closed to others, and is refused unless the user is in the driver's group.
    user, groups = layer.step["user"], draft.stack["groups"].get(layer.step["user"]) or []
    layer.step["for_all"] = user != "root" and (
        len(draft.stack["groups"]) > 1 or draft.npu["driver"]["group"] not in groups
    )
    # The installer runs this interpreter's pip, and root never runs one from a user's environment.
    interpreter = (draft.stack["base_python"] if user == "root" else draft.python) or {}
    layer.step["python"] = interpreter.get("executable", "python3")
    for component, found in needed.items():
        artifact = draft.catalog.cann_artifact(component, version, draft.chip, draft.host["arch"])
        layer.step["packages"][component] = layer.fetch(artifact)
        in_place = rewrites_active(component, draft.cann, version)
        have = found or (draft.cann["version"] if component == "toolkit" and in_place else None)
        layer.changes.append(
            Change(
                f"CANN {component}",
                have,
                wanted_state(component, version, draft.chip),
                replaces=have is not None,
                disturbs_jobs=in_place,
                vendor_installer=True,
                way_back=_way_back(draft, component) if in_place else None,
                disk_mb=_DISK_MB[component],
                finding="files-damaged" if component in damaged else _fault(component, found, version, draft.chip),
            )
        )
    python = draft.catalog.cann(version).get("python")
    if python:
        draft.python_ranges[f"CANN {version}"] = python["range"]
        if interpreter and interpreter != draft.python and not within(interpreter["version"], *python["range"]):
            cause = f"CANN {version}'s installer refuses {interpreter['executable']}, Python {interpreter['version']}."
            layer.block(
                "python-unsupported", cause, "Set ascend_base_python to a Python {} to {}.".format(*python["range"])
            )


def _way_back(draft: Draft, component: str) -> str | None:
    active = draft.cann["version"]
    if component == "nnal" and not same(draft.cann["nnal"]["version"], draft.release):
        return f"a reinstall of NNAL {draft.cann['nnal']['version']}, unless the installer leaves it in place"
    if component == "toolkit" and not same(active, draft.release):
        return f"an uninstall and a fresh install of {active}, which is gone before the new release can be verified"
    return None


def _fault(component: str, found: str | None, version: str, chip: str) -> str | None:
    if found == wanted_state(component, version, chip):
        return None  # it only follows the toolkit
    if component == "toolkit":
        return "installer-failed" if found else "version-drift"
    return "ops-package-missing" if component == "ops" else "nnal-missing"


def _damage(draft: Draft, component: str) -> list[str]:
    """Only of what looks installed: a component that is absent, unfinished or another chip's has that fault."""
    whole = describe(component, draft.cann, draft.release) == wanted_state(component, draft.release, draft.chip)
    unfinished = work_name(component, draft.cann["prefix"], draft.release) in draft.stack["unfinished"]
    return draft.stack["damage"][component] if whole and not unfinished else []


def _needed_components(draft: Draft) -> dict[str, str | None]:
    """Each component to install, with what is in its place now."""
    version, needed = draft.release, {}
    # The scripts load an NNAL that is there, asked for or not.
    with_nnal = draft.settings.nnal or draft.stack["damage"]["nnal"]
    for component in ("toolkit", "ops", "nnal") if with_nnal else ("toolkit", "ops"):
        have = describe(component, draft.cann, version)
        if work_name(component, draft.cann["prefix"], version) in draft.stack["unfinished"]:
            needed[component] = have and f"{have}, unfinished"
        elif have != wanted_state(component, version, draft.chip):
            needed[component] = have
        elif _damage(draft, component):
            needed[component] = f"{have}, damaged ({'; '.join(_damage(draft, component))})"
    if "toolkit" in needed:
        # Installing the toolkit again may take the operators with it; the module looks afterwards.
        return {"toolkit": needed["toolkit"], "ops": describe("ops", draft.cann, version), **needed}
    if "ops" in needed and not _can_judge_ops(draft):
        cause = (
            f"The operators of CANN {version} are {needed.pop('ops') or 'not recorded'}; the chips are {draft.chip}."
        )
        draft.layers["cann"].warn("ops-package-missing", cause, "If operators fail, install Huawei's package by hand.")
    return needed


def _can_judge_ops(draft: Draft) -> bool:
    """Operators are replaced only where we could tell that they are wrong, and could get the right ones."""
    ops = draft.stack["cann_release"]["ops"]
    obtainable = draft.chip in SUPPORTED and spelling_in(draft.catalog.data["cann"], draft.release)
    return bool(obtainable) and (ops is None or ops["generation"] is not None)


def _can_install(draft: Draft, needed: dict[str, str | None]) -> bool:
    layer, version, active = draft.layers["cann"], draft.release, draft.cann["version"]
    known = draft.catalog.data["cann"]
    if draft.chip not in SUPPORTED:
        cause = f"CANN {version} needs installing ({', '.join(needed)}), but only a2 and a3 chips are supported, "
        layer.block(
            "chip-unsupported", f"{cause}not {draft.chip}.", "Install it with Huawei's packages, then run again."
        )
        return False
    if not spelling_in(known, version):
        nearest = ", ".join(difflib.get_close_matches(version, known, cutoff=0))
        fix = f"Correct ascend_cann_version (nearest: {nearest}), or describe the release in ascend_catalog."
        layer.block("version-unknown", f"CANN {version} is not in the catalog.", fix)
        return False
    if active and not same(active, version):
        if draft.cann["layout"] == "cann" and has_old_layout(version):
            cause = f"CANN {version} has the old layout, and cannot share {draft.cann['prefix']} with {active}."
            layer.block("irreversible-change", cause, "Give it another ascend_install_path.")
        elif draft.cann["layout"] != "cann" and not draft.settings.allow_irreversible:
            cause = f"CANN {version} replaces {active}, whose old layout cannot be switched back to."
            layer.block("irreversible-change", cause, "Set ascend_allow_irreversible, or another ascend_install_path.")
    return True


def installing_user(draft: Draft) -> str:
    """A prefix inside the user's own folders stays theirs; any other is root's."""
    owner = draft.stack["places"]["cann"]["owner"]
    if not draft.host["root"]:
        return draft.host["login"]
    parents = {folder["owner"] for folder in draft.stack["places"]["cann"]["parents"][:1]}
    return owner if owner in (draft.host["login"], draft.stack["user"]) and parents == {owner} else "root"
