"""Reading a git checkout without touching it."""

from __future__ import annotations

import hashlib
import os
import re
from pathlib import Path
from typing import TYPE_CHECKING

from .._base.files import link_target, reading_uid, sha256_of
from .._base.process import Outcome, run
from .._base.trust import pinned
from .._model.findings import StepError
from .._model.sources import is_commit

if TYPE_CHECKING:
    from .._model.facts import Checkout

# The token reaches git through its environment alone. The empty helper turns off any that would store it.
_ASK_ENVIRONMENT = '!f() { test "$1" = get && echo username=oauth2 && echo "password=$GITCODE_TOKEN"; }; f'
_WITH_TOKEN = ["-c", "credential.helper=", "-c", f"credential.helper={_ASK_ENVIRONMENT}"]


def git(folder: Path, *arguments: str, token: str | None = None, timeout: int = 120, stderr: bool = False) -> Outcome:
    """Never as root where a user can write: git runs what a checkout's configuration tells it to."""
    uid = reading_uid(folder, folder / ".git/config")
    anothers = ["-c", f"safe.directory={folder.resolve()}"] if os.geteuid() == 0 and uid else []
    argv = ["git", "--no-optional-locks", *anothers, *(_WITH_TOKEN if token else []), *arguments]
    env = {"GIT_TERMINAL_PROMPT": "0", "GITCODE_TOKEN": token, "GIT_DIR": None, "GIT_WORK_TREE": None}
    return run(argv, timeout, uid=uid, env=env, cwd=folder, stderr=stderr)


def source_files(checkout: Path) -> list[str]:
    """Tracked files and new ones, without what the checkout ignores."""
    listing = git(checkout, "ls-files", "-z", "--cached", "--others", "--exclude-standard")
    return sorted({name for name in listing.output.split("\0") if name and os.path.lexists(checkout / name)})


def _content(path: Path) -> str | None:
    """A user's link to what is not theirs counts by its words."""
    try:
        with pinned(path) as file:
            return sha256_of(file) if file.is_file() else None
    except StepError:
        return link_target(path)
    except OSError:
        return None


def read_checkout(checkout: Path) -> Checkout | None:
    """Its commit, and a digest of its local edits. None if git cannot read it."""
    if not os.path.exists(checkout / ".git"):
        return None
    head = git(checkout, "rev-parse", "--verify", "HEAD")
    status = git(checkout, "status", "--porcelain", "-z", "--untracked-files=all", "--no-renames")
    if head.rc != 0 or status.rc != 0:
        return None
    edited = sorted({entry[3:] for entry in status.output.split("\0") if entry})
    edits = "".join(f"{name} {_content(checkout / name)}\n" for name in edited)
    return {"commit": head.output.strip(), "edits": hashlib.sha256(edits.encode()).hexdigest() if edits else None}


def remote_commit(folder: Path, url: str, ref: str, token: str | None) -> str | None:
    """None if the server does not answer, or has no such ref."""
    if is_commit(ref):
        return ref
    listing = git(folder, "ls-remote", "--", url, ref, f"{ref}^{{}}", token=token, timeout=60)
    commits = {name: commit for commit, name in re.findall(r"^([0-9a-f]{40})\t(\S+)$", listing.output, re.MULTILINE)}
    names = (f"{ref}^{{}}", ref, f"refs/tags/{ref}^{{}}", f"refs/tags/{ref}", f"refs/heads/{ref}")
    return next((commits[name] for name in names if name in commits), None)
