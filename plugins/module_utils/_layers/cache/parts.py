"""The files that were staged on the node."""

from __future__ import annotations

from pathlib import Path
from typing import Iterator

from ..._act.part import Part, existing
from ..._base.stack import Stack
from ..._read.provenance import Provenance, staged_name


class _CachedFiles(Part):
    disturbs_jobs = False
    in_release_folder = False

    def forget(self, stack: Stack) -> None:
        stack.forget_cached([name for file in map(Path, self.paths) for name in (file.name, staged_name(file))])


def parts(ours: Provenance, prefix: Path) -> Iterator[Part]:
    files = ours.cached
    for folder in ours.releases:
        own = [file for file in files if f"_{folder.name}_linux" in file.name and "cann" in file.name]
        files = [file for file in files if file not in own]
        yield _CachedFiles(f"cached installers of {folder.name}", "cache", existing(own), folder.name)
    yield _CachedFiles("other cached files", "cache", existing(files))
