"""The links to the active release, and each release's scripts and verdict."""

from __future__ import annotations

from pathlib import Path
from typing import Iterator

from ..._act.part import Part, existing
from ..._model.paths import SCRIPTS, VERIFICATION_RECORD, WITHHELD
from ..._read.provenance import Provenance


def parts(ours: Provenance, prefix: Path) -> Iterator[Part]:
    yield Part("links to the active release", "env_scripts", existing(ours.links()))
    for folder in ours.releases:
        scripts = existing(folder / name for name in (*SCRIPTS, VERIFICATION_RECORD, WITHHELD, "lib/__pycache__"))
        yield Part(f"scripts of {folder.name}", "env_scripts", scripts, folder.name)
