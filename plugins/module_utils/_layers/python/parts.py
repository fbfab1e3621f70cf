"""The stack's own Pythons."""

from __future__ import annotations

from pathlib import Path
from typing import Iterator

from ..._act.part import Part, existing
from ..._model.paths import python_work
from ..._read.provenance import Provenance
from .read import own_versions, python_tree


def parts(ours: Provenance, prefix: Path) -> Iterator[Part]:
    for version in own_versions(ours.stack.state()):
        tree = python_tree(ours.stack, version)
        yield Part(f"Python {version}", "python", existing([tree.folder, tree.record]), works=[python_work(version)])
