"""Keeping Huawei's links where they are while its installers run. Only an activation may move them."""

from __future__ import annotations

import contextlib
from pathlib import Path
from typing import Iterator

from .._base.files import link_target, point_link
from .._base.stack import Stack
from .._model.cann import NNAL_LINK
from .._model.software_facts import CannRelease
from .._model.versions import same
from .._read.cann import read_prefix
from .._read.vendor_links import VENDOR_LINKS, restorable


def restore(stack: Stack) -> None:
    state = stack.state()
    for path, target in restorable(state):
        point_link(Path(path), target)
    if state["moved_links"]:
        stack.remember(moved_links={})


@contextlib.contextmanager
def keeping_links(stack: Stack, prefix: Path, version: str) -> Iterator[None]:
    """Around the work on one release. The links are recorded first, in case the node dies."""
    restore(stack)
    cann = read_prefix(prefix)
    names = (
        [*VENDOR_LINKS, *([] if same(cann["version"], version) else [NNAL_LINK])] if cann["layout"] == "cann" else []
    )
    targets = {str(prefix / name): link_target(prefix / name) for name in names}
    stack.remember(moved_links={path: target for path, target in targets.items() if target})
    try:
        yield
    finally:
        restore(stack)


def lead_to(prefix: Path, release: CannRelease | None) -> None:
    """Whether an installer finds its tree by version or by this link is unknown, so both must agree."""
    if release and release["layout"] == "cann":
        point_link(prefix / "cann", release["path"])
