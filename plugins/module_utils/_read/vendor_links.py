"""The links by which Huawei's layout names the release in use. Its installers move them; only an activation may."""

from __future__ import annotations

import os
from pathlib import Path
from typing import TYPE_CHECKING, Iterator

from .._base.files import link_target
from .._model.cann import NNAL_LINK
from .cann import with_active

if TYPE_CHECKING:
    from .._model.records import State
    from .._model.software_facts import Cann

# Each may lead through the one before it.
VENDOR_LINKS = ("cann", "ascend-toolkit/latest", "ascend-toolkit/set_env.sh")


def _can_restore(path: Path, target: str) -> bool:
    in_the_way = os.path.lexists(path) and not path.is_symlink()
    return not in_the_way and os.path.exists(os.path.normpath(path.parent / target))


def _is_vendors(path: str, target: str) -> bool:
    """The stack's owner can write state.json, and must not have root make any link that it names."""
    prefixes = (path[: -len(name)] for name in (*VENDOR_LINKS, NNAL_LINK) if path.endswith(f"/{name}"))
    destination = os.path.realpath(os.path.join(os.path.dirname(path), target))
    return any(destination.startswith(f"{os.path.realpath(prefix)}/") for prefix in prefixes)


def restorable(state: State) -> Iterator[tuple[str, str]]:
    """One by one, since a link's target may exist only once the link before it is back."""
    for path, target in state["moved_links"].items():
        if _is_vendors(path, target) and link_target(Path(path)) != target and _can_restore(Path(path), target):
            yield path, target


def displaced(state: State) -> dict[str, str]:
    """Each link that an installer has moved and nothing has put back, with where it belongs."""
    return dict(restorable(state))


def as_if_restored(cann: Cann, moved: dict[str, str]) -> Cann:
    """Otherwise a node without a pin would take half a release for its active one."""
    target = moved.get(f"{cann['prefix']}/cann")
    home = target and os.path.normpath(os.path.join(cann["prefix"], target))
    return with_active(cann, next((release for release in cann["releases"] if release["path"] == home), None))
