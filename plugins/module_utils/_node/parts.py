"""Everything on a node that can be removed, in the order of removal, and whether we installed it."""

from __future__ import annotations

import os
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Iterator

from .._base.files import children, is_real_folder, link_target, read_text
from .._model.cann import NNAL_LINK, find_release, home_for, work_name
from .._model.facts import PartFacts
from .._model.findings import Facts
from .._model.paths import BUILD_RECORD, MANIFESTS, SCRIPTS, VERIFICATION_RECORD, WITHHELD, venv_work
from .._model.versions import same
from .._read.cann import read_prefix, uninstall_script
from .._read.folder_users import users_of
from .._read.git import read_checkout
from .._read.hdk import installed_hdk
from .._read.provenance import Provenance

_FETCHED = "pypto/.git/shallow"  # our clone is fetched without history
HALF_DRIVER = "driver, half installed"


@dataclass
class Part:
    name: str
    layer: str
    paths: list[str]
    release: str | None = None
    ours: bool = True
    command: list[str] | None = None  # its uninstaller; without one, the paths are deleted
    works: list[str] = field(default_factory=list)  # its names in state.json
    users: list[str] = field(default_factory=list)  # as of the last `note_users`

    def __post_init__(self) -> None:
        self.disturbs_jobs = self.layer != "cache"
        self.in_release_folder = self.layer not in ("cann", "cache")
        self.needs_host = self.layer == "driver"

    def facts(self) -> PartFacts:
        return {
            "name": self.name,
            "layer": self.layer,
            "release": self.release,
            "ours": self.ours,
            "users": self.users,
            "disturbs_jobs": self.disturbs_jobs,
            "in_release_folder": self.in_release_folder,
            "needs_host": self.needs_host,
        }

    def watched_folders(self) -> list[str]:
        # The driver is judged by who holds the chips: every shell that loaded CANN names its folder.
        return [] if self.layer == "driver" else [path for path in self.paths if is_real_folder(path)]


def _files(name: str, layer: str, paths: list[Path], release: str | None = None) -> Part:
    return Part(name, layer, [str(path) for path in paths if os.path.lexists(path)], release)


def _release_parts(folder: Path, users_environment: str | None) -> Iterator[Part]:
    name, venv = folder.name, folder / "venv"
    scripts = [folder / script for script in (*SCRIPTS, VERIFICATION_RECORD, WITHHELD, "lib/__pycache__")]
    yield _files(f"scripts of {name}", "env_scripts", scripts, name)
    yield _files(
        f"PTO-ISA link of {name}", "pto_isa", [folder / "pto-isa"] if link_target(folder / "pto-isa") else [], name
    )
    if users_environment and os.path.realpath(users_environment) == os.path.realpath(venv):
        return
    environment = _files(f"venv of {name}", "frameworks", [venv, folder / BUILD_RECORD], name)
    environment.works = [venv_work(venv)]
    yield environment
    if any(venv.glob("lib/*/site-packages/pypto-*.dist-info")):
        command = [str(venv / "bin/python"), "-I", "-m", "pip", "uninstall", "--yes", "pypto"]
        yield Part(f"PyPTO in the venv of {name}", "pypto", [str(venv)], name, command=command)


def _may_hold_work(clone: Path) -> bool:
    """All that we do there is to check out. A commit, a stash or a merge is someone's, and so is any doubt."""
    actions = re.findall(r"\t(\w+)", read_text(clone / ".git/logs/HEAD"))
    if set(actions) - {"checkout"} or read_text(clone / ".git/logs/refs/stash"):
        return True
    checkout = read_checkout(clone)
    return bool(checkout["edits"] if checkout else actions or set(children(clone)) - {clone / ".git"})


def _stack_parts(ours: Provenance) -> Iterator[Part]:
    stack, sources = ours.stack, ours.sources()
    yield _files("links to the active release", "env_scripts", ours.links())
    for folder in ours.releases:
        yield from _release_parts(folder, ours.query.get("python_env"))
    mpich = [folder for folder in sources if folder.name.startswith("mpich-")]
    yield _files("PTO-ISA sources", "pto_isa", [folder for folder in sources if folder not in mpich])
    if os.path.exists(stack.sources / "pypto/.git") and (ours.provisioned or read_text(stack.sources / _FETCHED)):
        clone = _files("clone of PyPTO", "pypto", [stack.sources / "pypto"])
        clone.ours = not _may_hold_work(stack.sources / "pypto")
        yield clone
    if ours.provisioned:
        links = [stack.mpi] if Path(link_target(stack.mpi) or "/").parent == stack.sources else []
        yield _files("MPICH", "mpi", [*links, *mpich])
        yield _files("third-party archives", "third_party", [Path(archive) for archive in ours.query["files"]])


def _manifest_parts(ours: Provenance) -> Iterator[Part]:
    for folder in ours.releases:
        lists = [folder / MANIFESTS[name] for name in ("cann", "nnal")]
        yield _files(f"lists of the files of CANN {folder.name}", "cann", lists, folder.name)


def _as_recorded(work: str, owned: list[str]) -> str:
    """state.json spells a version as the pin did; the vendor's files may have 25.3.RC1 for 25.3.rc1."""
    kind, version, *place = work.split(" ")
    for other in owned:
        other_kind, other_version, *other_place = other.split(" ")
        if (other_kind, other_place) == (kind, place) and same(other_version, version):
            return other
    return work


def _cann_parts(prefix: Path, owned: list[str]) -> Iterator[Part]:
    cann = read_prefix(prefix)

    def part(component: str, version: str, folder: str, script: Path) -> Part:
        work = _as_recorded(work_name(component, str(prefix), version), owned)
        return Part(
            f"CANN {component} {version}", "cann", [folder], version, work in owned, ["bash", str(script)], [work]
        )

    if cann["nnal"]:
        # One script removes every release of NNAL, so it belongs to none of them.
        versions = [nnal["version"] for nnal in [*cann["nnal_releases"], cann["nnal"]]]
        works = [_as_recorded(work_name("nnal", str(prefix), version), owned) for version in versions]
        folder = (prefix / NNAL_LINK).parents[1]
        command = ["bash", str(folder / "nnal_uninstall.sh")]
        yield Part("NNAL", "cann", [str(folder)], None, set(works) <= set(owned), command, works)
    for release in (release for release in cann["releases"] if release["layout"] != "nnae"):
        version, tree = release["version"], release["path"]
        toolkit = part("toolkit", version, tree, uninstall_script(release, "toolkit"))
        ops = part("ops", version, tree, uninstall_script(release, "ops"))
        if release["ops"] and not toolkit.ours:
            # Pruning must not strip a release that it has to leave.
            ops.release = None
            yield ops
        toolkit.works += ops.works
        yield toolkit
    for work in owned:
        version = work.split(" ")[1]
        tree = home_for(str(prefix), version)
        if work == work_name("toolkit", str(prefix), version) and not find_release(cann, version):
            remains = [tree] if os.path.isdir(tree) and not tree.endswith("/latest") else []
            yield Part(f"remains of CANN {version}", "cann", remains, version, works=[work])


def _hdk_parts(owned: list[str], unfinished: list[str]) -> Iterator[Part]:
    driver, firmware = installed_hdk()
    for name, found, flags in (("firmware", firmware, []), ("driver", driver, ["--quiet"])):
        if found["version"]:
            folder, title = f"{found['prefix']}/{name}", f"{name} {found['version']}"
            work, command = _as_recorded(title, owned), ["bash", f"{folder}/script/uninstall.sh", *flags]
            yield Part(title, "driver", [folder], None, work in owned, command, [work])
    if driver["version"]:
        return
    # The installer records its path first and its version last.
    folder, ours = f"{driver['prefix']}/driver", any(work.startswith("driver ") for work in owned)
    if driver["recorded"]:
        yield Part(HALF_DRIVER, "driver", [folder], None, ours, ["bash", f"{folder}/script/uninstall.sh", "--quiet"])
    elif "driver" in unfinished:
        yield Part("driver install that never began", "driver", [folder])


def _cache_parts(ours: Provenance) -> Iterator[Part]:
    files = ours.cached
    for folder in ours.releases:
        own = [file for file in files if f"_{folder.name}_linux" in file.name and "cann" in file.name]
        files = [file for file in files if file not in own]
        yield _files(f"cached installers of {folder.name}", "cache", own, folder.name)
    yield _files("other cached files", "cache", files)


def list_parts(query: Facts, prefix: str) -> list[Part]:
    ours = Provenance(query)
    state = ours.stack.state()
    found = (
        *_stack_parts(ours),
        *_cann_parts(Path(prefix), state["installed"]),
        *_manifest_parts(ours),
        *_hdk_parts(state["installed"], state["unfinished"]),
        *_cache_parts(ours),
    )
    return [part for part in found if part.paths]


def note_users(parts: list[Part]) -> list[Part]:
    users = users_of({folder for part in parts for folder in part.watched_folders()})
    for part in parts:
        part.users = [user for path in part.paths for user in users.get(path, [])]
    return parts


def read_parts(query: Facts, prefix: str) -> list[Part]:
    return note_users(list_parts(query, prefix))
