"""Each release's venv."""

from __future__ import annotations

from pathlib import Path
from typing import Iterator

from ..._act.part import Part, existing, releases_with_our_venv
from ..._model.paths import BUILD_RECORD, venv_work
from ..._read.provenance import Provenance


def parts(ours: Provenance, prefix: Path) -> Iterator[Part]:
    for folder in releases_with_our_venv(ours):
        venv = folder / "venv"
        paths = existing([venv, folder / BUILD_RECORD])
        yield Part(f"venv of {folder.name}", "frameworks", paths, folder.name, works=[venv_work(venv)])
