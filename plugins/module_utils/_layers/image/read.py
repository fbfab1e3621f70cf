"""The engine that runs the site's image, and what that image did on this stack."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING, cast

from ..._base.files import DamagedRecord, read_record
from ..._base.process import run, which
from ..._model.hdk import CONTAINER_RUNTIME
from ..._model.paths import IMAGE_RECORD

if TYPE_CHECKING:
    from ..._base.stack import Stack
    from ..._model.facts import Image
    from ..._model.records import ImageRecord


def image_id(engine: str, image: str) -> str | None:
    outcome = run([engine, "image", "inspect", "--format={{.Id}}", image], 60, stderr=False)
    return outcome.output.strip() if outcome.rc == 0 else None


def stored_verdict(stack: Stack) -> ImageRecord:
    try:
        return cast("ImageRecord", read_record(stack.path / IMAGE_RECORD))
    except DamagedRecord:
        return {}


def read_image(stack: Stack, image: str, fingerprint: str) -> Image:
    """Of podman and docker, the first that has the image, or else the first that the node has."""
    ids = {engine: image_id(engine, image) for engine in filter(None, map(which, ("podman", "docker")))}
    engine, record = min(ids, key=lambda one: not ids[one], default=None), stored_verdict(stack)
    same = engine and ids[engine] and (record.get("image"), record.get("fingerprint")) == (ids[engine], fingerprint)
    return {
        "engine": engine,
        "through_runtime": os.path.basename(engine or "") == "docker" and os.path.exists(CONTAINER_RUNTIME),
        "verdict": record if same else None,
    }
