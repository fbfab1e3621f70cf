"""The image's verdict. The image itself is the engine's."""

from __future__ import annotations

from pathlib import Path
from typing import Iterator

from ..._act.part import Part, existing
from ..._model.paths import IMAGE_RECORD
from ..._read.provenance import Provenance


class _Verdict(Part):
    disturbs_jobs = in_release_folder = False


def parts(ours: Provenance, prefix: Path) -> Iterator[Part]:
    if ours.provisioned:
        yield _Verdict("verdict on the image", "image", existing([ours.stack.path / IMAGE_RECORD]))
