"""Each release's link to its PTO-ISA headers, and the sources that they lead to."""

from __future__ import annotations

from pathlib import Path
from typing import Iterator

from ..._act.part import Part, existing, is_mpich
from ..._base.files import link_target
from ..._read.provenance import Provenance


def parts(ours: Provenance, prefix: Path) -> Iterator[Part]:
    for folder in (folder for folder in ours.releases if link_target(folder / "pto-isa")):
        yield Part(f"PTO-ISA link of {folder.name}", "pto_isa", [str(folder / "pto-isa")], folder.name)
    # They are named after whichever file the user gave, so only MPICH's folders can be told by name.
    sources = (folder for folder in ours.sources() if not is_mpich(folder))
    yield Part("PTO-ISA sources", "pto_isa", existing(sources))
