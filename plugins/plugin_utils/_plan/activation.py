"""The links that make a release the active one."""

from __future__ import annotations

from pathlib import Path

from ...module_utils._model.cann import NNAL_LINK, nnal_folder
from ...module_utils._model.findings import Facts
from ...module_utils._model.versions import has_old_layout, same
from .draft import SCRIPT_FAULT, Change, Draft


def _stack_links(draft: Draft) -> list[Facts]:
    found, wanted = draft.stack["links"], draft.release_link
    targets = {"current": wanted, "set_env.sh": "current/set_env.sh", "env_setup.sh": "current/env_setup.sh"}
    moves = {name: target for name, target in targets.items() if found[name] != target}
    if found["current"] not in (None, wanted):
        moves = {"previous": found["current"], **moves}
    return [{"path": str(draft.paths.path / name), "target": target} for name, target in moves.items()]


def _vendor_links(draft: Draft, switch: bool) -> list[Facts]:
    if draft.cann_home is None or has_old_layout(draft.release):
        return []
    cann = draft.cann
    links: list[Facts] = []
    if switch or (cann["version"] is None and draft.stack["cann_release"]):
        links.append({"path": f"{cann['prefix']}/cann", "target": draft.cann_home})
    folder = nnal_folder(cann, draft.release)
    other_nnal = cann["nnal"] and not same(cann["nnal"]["version"], draft.release)
    if other_nnal and (folder or (switch and draft.settings.nnal)):
        target = Path(folder).name if folder else draft.release
        links.append({"path": f"{cann['prefix']}/{NNAL_LINK}", "target": target, "if_present": True})
    return links


def plan_activation(draft: Draft, after_verification: bool) -> None:
    """A switch from one release to another waits for the verification, if there is to be one."""
    current, active = draft.stack["links"]["current"], draft.cann["version"]
    vendor_switch = draft.cann["layout"] == "cann" and not same(active, draft.release) and not draft.cpu_only
    switching = vendor_switch or current not in (None, draft.release_link)
    for name, links, subject, have in (
        ("env_scripts", _stack_links(draft), "active stack", draft.active_release),
        ("cann", _vendor_links(draft, vendor_switch), "active CANN", active),
    ):
        if links:
            layer = draft.layers["verify" if switching and after_verification else name]
            layer.step["links"] = layer.step["links"] + links
            replaces = switching and have is not None
            layer.changes.append(Change(subject, have, draft.release, replaces=replaces, finding=SCRIPT_FAULT))
