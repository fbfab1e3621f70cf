"""The named environments, and last what they share."""

from __future__ import annotations

from pathlib import Path
from typing import Iterator

from ..._act.part import Part, existing
from ..._base.files import remove_if_empty
from ..._model.paths import SHARED, environment_work
from ..._read.provenance import Provenance
from .read import own_names


def parts(ours: Provenance, prefix: Path) -> Iterator[Part]:
    names = own_names(ours.stack.state())
    for name in sorted(names, key=lambda name: name == SHARED):
        folder = ours.stack.environments / name
        works = [environment_work(name)]
        if name == SHARED:
            layer = "environments" if len(names) > 1 else "frameworks"
            yield Part("the environments' shared files", layer, existing([folder]), works=works)
        else:
            paths = existing([folder / "env_setup.sh", folder / "builds"])
            yield _Environment(f"environment {name}", "environments", paths, works=works)


class _Environment(Part):
    def delete(self) -> None:
        """Its folder stays if someone has put a file there."""
        super().delete()
        remove_if_empty(Path(self.paths[0]).parent)
