"""PyPTO in each release's venv, and our clone of its source."""

from __future__ import annotations

import os
import re
from pathlib import Path
from typing import Iterator

from ..._act.part import Part, releases_with_our_venv
from ..._base.files import children, read_text
from ..._read.builds import Builds
from ..._read.git import read_checkout
from ..._read.provenance import Provenance


def _may_hold_work(clone: Path) -> bool:
    """All that we do there is to check out. A commit, a stash or a merge is someone's, and so is any doubt."""
    actions = re.findall(r"\t(\w+)", read_text(clone / ".git/logs/HEAD"))
    if set(actions) - {"checkout"} or read_text(clone / ".git/logs/refs/stash"):
        return True
    checkout = read_checkout(clone)
    return bool(checkout["edits"] if checkout else actions or set(children(clone)) - {clone / ".git"})


def parts(ours: Provenance, prefix: Path) -> Iterator[Part]:
    for folder in releases_with_our_venv(ours):
        venv = Builds(folder).active_venv
        if any(venv.glob("lib/*/site-packages/pypto-*.dist-info")):
            command = [str(venv / "bin/python"), "-I", "-m", "pip", "uninstall", "--yes", "pypto"]
            yield Part(f"PyPTO in the venv of {folder.name}", "pypto", [str(venv)], folder.name, command=command)
    clone = ours.stack.sources / "pypto"
    # Our clone is fetched without history.
    if os.path.exists(clone / ".git") and (ours.provisioned or read_text(clone / ".git/shallow")):
        yield Part("clone of PyPTO", "pypto", [str(clone)], ours=not _may_hold_work(clone))
