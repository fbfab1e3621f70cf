"""CANN's packages, and our lists of their files."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Iterator

from ..._act.part import Part, as_recorded, existing
from ..._model.cann import NNAL_LINK, find_release, home_for, work_name
from ..._model.paths import MANIFESTS
from ..._model.software_facts import Component
from ..._read.cann import read_prefix, uninstall_script
from ..._read.provenance import Provenance


class _CannPart(Part):
    in_release_folder = False
    moves_vendor_links = True


def _packages(prefix: Path, owned: list[str]) -> Iterator[Part]:
    cann = read_prefix(prefix)

    def part(component: Component, version: str, folder: str, script: Path) -> Part:
        work = as_recorded(work_name(component, str(prefix), version), owned)
        return _CannPart(
            f"CANN {component} {version}", "cann", [folder], version, work in owned, ["bash", str(script)], [work]
        )

    if cann["nnal"]:
        # One script removes every release of NNAL, so it belongs to none of them.
        versions = [nnal["version"] for nnal in [*cann["nnal_releases"], cann["nnal"]]]
        works = [as_recorded(work_name("nnal", str(prefix), version), owned) for version in versions]
        folder = (prefix / NNAL_LINK).parents[1]
        command = ["bash", str(folder / "nnal_uninstall.sh")]
        yield _CannPart("NNAL", "cann", [str(folder)], None, set(works) <= set(owned), command, works)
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
            yield _CannPart(f"remains of CANN {version}", "cann", remains, version, works=[work])


def parts(ours: Provenance, prefix: Path) -> Iterator[Part]:
    yield from _packages(prefix, ours.stack.state()["installed"])
    for folder in ours.releases:
        lists = existing(folder / MANIFESTS[name] for name in ("cann", "nnal"))
        yield _CannPart(f"lists of the files of CANN {folder.name}", "cann", lists, folder.name)
