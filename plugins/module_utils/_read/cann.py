"""The `cann` fact: the releases under a prefix, in both layouts and as NNAE, and their operators."""

from __future__ import annotations

import os
import platform
import re
from pathlib import Path
from typing import TYPE_CHECKING

from .._base.files import children, read_pairs, read_text
from .._model.cann import NNAL_LINK, TBE
from .._model.chips import CHIPS
from .._model.hdk import DEFAULT_PREFIX
from .._model.versions import same, sort_key

if TYPE_CHECKING:
    from .._model.software_facts import Cann, CannRelease, FoundCann, Layout, Nnal, Ops

_RECORDS = ("ascend_toolkit_install.info", "ascend_all_cann_install.info", "ascend_nnae_install.info")
_OLD_LAYOUTS: tuple[Layout, ...] = ("ascend-toolkit", "nnae")
# torch_npu refuses to import without these.
_TOOLKIT_PARTS = ("compiler", "runtime", "opp")


def arch_folder(tree: Path) -> Path:
    return tree / f"{platform.machine()}-linux"


def _set_env(tree: Path, layout: Layout) -> Path:
    return (tree if layout == "cann" else tree.parent) / "set_env.sh"


def with_cann(release: CannRelease, argv: list[str]) -> list[str]:
    """The command, after the vendor's set_env.sh. That script needs bash, and is not `set -u` clean."""
    script = _set_env(Path(release["path"]), release["layout"])
    return ["bash", "-c", 'source "$0"; exec "$@"', str(script), *argv]


def _recorded_version(tree: Path) -> str | None:
    records = (read_pairs(folder / name) for folder in (arch_folder(tree), tree) for name in _RECORDS)
    return next((record["version"] for record in records if record.get("version")), None)


def generation_of_ops(package_name: str) -> str | None:
    package = re.fullmatch(r"ascend-cann-(.+)-ops", package_name.lower())
    return package and next((chip.name for chip in CHIPS if chip.ops_package == package.group(1)), package.group(1))


def _read_ops(tree: Path) -> Ops | None:
    record = read_pairs(arch_folder(tree) / "ascend_ops_install.info")
    generation = generation_of_ops(record.get("package_name", ""))
    if generation:
        return {"generation": generation, "version": record.get("version")}
    # The old layout's record never names the chip; only the kernels' folder does.
    kernels = read_pairs(tree / "opp_kernel/version.info")
    if not kernels or kernels.get("version_dir") == "cann":
        return None
    folders = tree / TBE / "kernel"
    present = (chip.name for chip in CHIPS if chip.kernel_folder and os.path.isdir(folders / chip.kernel_folder))
    return {"generation": next(present, None), "version": kernels.get("version_dir")}


def _read_release(tree: Path, layout: Layout) -> CannRelease | None:
    version = _recorded_version(tree)
    if version is None:
        return None
    parts = [_set_env(tree, layout), *(tree / part for part in _TOOLKIT_PARTS if layout != "nnae")]
    return {
        "version": version,
        "layout": layout,
        "path": str(tree),
        "home": str(tree if layout == "cann" else tree.parent / "latest"),
        "complete": all(os.path.exists(part) for part in parts),
        "ops": _read_ops(tree),
    }


def _read_releases(prefix: Path) -> list[CannRelease]:
    trees: list[tuple[Path, Layout]] = [(tree, "cann") for tree in children(prefix) if tree.name.startswith("cann-")]
    for layout in _OLD_LAYOUTS:
        folders = children(prefix / layout)
        # `latest` is mostly links into a release's tree, but an image may hold nothing else.
        named = [tree for tree in folders if tree.name != "latest" and not os.path.islink(tree)]
        trees += [(tree, layout) for tree in (named if any(map(_recorded_version, named)) else folders)]
    found = (_read_release(tree, layout) for tree, layout in trees if not os.path.islink(tree))
    return sorted(filter(None, found), key=lambda release: sort_key(release["version"]))


def _active_release(prefix: Path, releases: list[CannRelease]) -> CannRelease | None:
    """What the vendor's links select. The global record names the last install, not the one in use."""
    for link in (prefix / "cann", *(prefix / layout / "latest" for layout in _OLD_LAYOUTS)):
        running = re.search(r"toolkit_running_version=\[[^:\]]*:([^\]]+)\]", read_text(link / "version.cfg"))
        version = _recorded_version(link) or (running.group(1) if running else None)
        for release in releases:
            if same(release["version"], version) and (release["layout"] == "nnae") == (link.parent.name == "nnae"):
                return release
    return None


def _read_nnal(folder: Path) -> Nnal | None:
    version = read_pairs(folder / "version.info", ":").get("ascend-cann-atb")
    return {"version": version, "path": str(folder)} if version else None


def uninstall_script(release: CannRelease, component: str) -> Path:
    tree = Path(release["path"])
    if component == "toolkit":
        return arch_folder(tree) / "script/uninstall.sh"
    if release["layout"] == "cann":
        return arch_folder(tree) / "script/ops_uninstall.sh"
    return tree / "opp_kernel/script/uninstall.sh"


def with_active(cann: Cann, release: CannRelease | None) -> Cann:
    if release is None:
        return cann
    return {
        **cann,
        "version": release["version"],
        "layout": release["layout"],
        "home": release["home"],
        "ops": release["ops"],
    }


def read_prefix(prefix: Path) -> Cann:
    releases = _read_releases(prefix)
    nnal_folders = [folder for folder in children((prefix / NNAL_LINK).parent) if not os.path.islink(folder)]
    cann: Cann = {
        "prefix": str(prefix),
        "version": None,
        "layout": None,
        "home": None,
        "ops": None,
        "installed": list(dict.fromkeys(release["version"] for release in releases)),
        "releases": releases,
        "nnal": _read_nnal(prefix / NNAL_LINK),
        "nnal_releases": list(filter(None, map(_read_nnal, nnal_folders))),
    }
    return with_active(cann, _active_release(prefix, releases))


def _candidate_prefixes(home: Path) -> list[str]:
    in_use = re.match(r"(/.+)/(?:cann(?:-[^/]+)?|(?:ascend-toolkit|nnae)/[^/]+)/?$", os.getenv("ASCEND_HOME_PATH", ""))
    own = [read_pairs(home / "Ascend/ascend_cann_install.info").get("install_path"), str(home / "Ascend")]
    system = [DEFAULT_PREFIX, read_pairs(Path("/etc/Ascend/ascend_cann_install.info")).get("install_path")]
    ordered = system + own if os.geteuid() == 0 else own + system
    return list(dict.fromkeys(filter(None, [in_use.group(1) if in_use else None, *ordered])))


def search_cann(home: Path) -> Cann:
    """The first usual prefix that holds CANN, or else the first of all."""
    found = [read_prefix(Path(place)) for place in _candidate_prefixes(home)]
    return min(found, key=lambda cann: (not cann["version"], not cann["installed"]))


def read_cann(prefix: str | None = None, home: Path | None = None) -> FoundCann:
    cann = read_prefix(Path(prefix)) if prefix else search_cann(home or Path(os.path.expanduser("~")))
    return {**cann, "prefix": cann["prefix"] if prefix or cann["installed"] else None}
