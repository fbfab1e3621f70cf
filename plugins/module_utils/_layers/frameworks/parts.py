"""Each release's venv, with all its builds."""

from __future__ import annotations

from pathlib import Path
from typing import Iterator

from ..._act.part import Part, existing, releases_with_our_venv
from ..._base.files import remove
from ..._base.stack import Stack
from ..._model.paths import BUILD_RECORD, SHARED, SHARED_PACKAGES, environment_work, venv_work
from ..._read.provenance import Provenance


def parts(ours: Provenance, prefix: Path) -> Iterator[Part]:
    for folder in releases_with_our_venv(ours):
        venv = folder / "venv"
        paths = existing([folder / "builds", venv, folder / BUILD_RECORD])
        yield _Venv(f"venv of {folder.name}", "frameworks", paths, folder.name, works=[venv_work(venv)])


class _Venv(Part):
    def forget(self, stack: Stack) -> None:
        """The builds' cache would keep its files on the disk. No other build loses one by this."""
        for name in SHARED_PACKAGES if environment_work(SHARED) in stack.state()["installed"] else ():
            remove(stack.environments / SHARED / name)
        super().forget(stack)
