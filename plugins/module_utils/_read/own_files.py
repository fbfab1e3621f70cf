"""The few files, and blocks in others' files, that we keep outside the stack."""

from __future__ import annotations

import os
import re
from pathlib import Path
from typing import TYPE_CHECKING

from .._base.files import read_text

if TYPE_CHECKING:
    from .._model.facts import OwnFile, OwnFiles
    from .._model.query import Query

_LOGIN_HOOK = Path("/etc/profile.d/npuops-ascend.sh")
_APT_HOLD = Path("/etc/apt/preferences.d/npuops-ascend-kernel")
_DNF_CONF = Path("/etc/dnf/dnf.conf")
_BLOCK = re.compile(r"(?ms)^# BEGIN npuops\.ascend\r?\n(.*?)^# END npuops\.ascend")


def _whole(path: Path) -> OwnFile:
    return {"path": str(path), "content": read_text(path) or None, "block": False}


def _block(path: Path) -> OwnFile:
    found = _BLOCK.search(read_text(path))
    return {"path": str(path), "content": found.group(1) if found else None, "block": True}


def read_own_files(query: Query) -> OwnFiles:
    """The login hook and the Jupyter kernel are for everyone with root, else for the login alone."""
    home = Path(query["home"])
    profiles = [home / name for name in (".bash_profile", ".bash_login", ".profile")]
    # bash reads only the first of these that exists.
    profile = next(filter(os.path.exists, profiles), profiles[-1])
    share = Path("/usr/local/share") if query["root"] else home / ".local/share"
    others_keys = re.findall(r"(?m)^\s*(exclude|excludepkgs)\s*=", _BLOCK.sub("", read_text(_DNF_CONF)))
    return {
        "hook": _whole(_LOGIN_HOOK) if query["root"] else _block(profile),
        "kernel": _whole(share / "jupyter/kernels/ascend/kernel.json"),
        "apt_hold": _whole(_APT_HOLD),
        "dnf_hold": {**_block(_DNF_CONF), "others_keys": others_keys},
    }
