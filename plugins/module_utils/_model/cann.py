"""What follows from the `cann` fact."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .paths import CPU_RELEASE
from .versions import has_old_layout, same

if TYPE_CHECKING:
    from .query import Query
    from .software_facts import Cann, CannRelease, Component

TBE = "opp/built-in/op_impl/ai_core/tbe"
NNAL_LINK = "nnal/atb/latest"
UNKNOWN_CHIP = "for an unknown chip"


def home_for(prefix: str, version: str) -> str:
    """ASCEND_HOME_PATH, once this release is installed."""
    return f"{prefix}/ascend-toolkit/latest" if has_old_layout(version) else f"{prefix}/cann-{version}"


def work_name(component: str, prefix: str, version: str) -> str:
    """An install, as state.json names it."""
    return f"{component} {version} in {prefix}"


def nnal_folder(cann: Cann, version: str) -> str | None:
    """Where that release's NNAL is, whether or not it is the one in use."""
    found = filter(None, [*cann["nnal_releases"], cann["nnal"]])
    return next((nnal["path"] for nnal in found if same(nnal["version"], version)), None)


def find_release(cann: Cann, version: str | None) -> CannRelease | None:
    """Where toolkit and NNAE share a version, the one in use."""
    matches = [release for release in cann["releases"] if same(release["version"], version)]
    return min(matches, key=lambda release: release["layout"] != cann["layout"], default=None)


def describe(component: Component, cann: Cann, version: str) -> str | None:
    """What is installed, in words that equal `wanted_state` when it is right."""
    release = find_release(cann, version)
    if component == "nnal":
        return (version if nnal_folder(cann, version) else cann["nnal"]["version"]) if cann["nnal"] else None
    if release is None:
        return None
    if component == "ops":
        ops = release["ops"]
        return (f"for {ops['generation']}" if ops["generation"] else UNKNOWN_CHIP) if ops else None
    # An old-layout release is usable only while `latest` leads to it.
    usable = release["complete"] and (release["layout"] == "cann" or same(cann["version"], version))
    return version if usable else f"{version}, incomplete"


def wanted_state(component: Component, version: str, chip: str | None) -> str:
    return f"for {chip}" if component == "ops" else version


def rewrites_active(component: Component, cann: Cann, version: str) -> bool:
    """False for a release that goes beside the active one, which is safe under a running job."""
    if component == "nnal":
        return cann["nnal"] is not None
    return cann["version"] is not None and (same(cann["version"], version) or cann["layout"] != "cann")


def release_name(query: Query, cann: Cann) -> str:
    if query["cpu_only"]:
        return CPU_RELEASE
    newest = cann["installed"][-1] if cann["installed"] else query["default_cann_version"]
    active = cann["version"] if query["active_first"] else None
    wanted = active or query["cann_version"] or cann["version"] or newest
    installed = find_release(cann, wanted)
    return installed["version"] if installed else wanted
