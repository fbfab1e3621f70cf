"""Keeping our own clone of PyPTO at a ref."""

from __future__ import annotations

from pathlib import Path

from ..._base.files import acting_uid, make_folder
from ..._base.trust import open_within, refuse_to_run
from ..._model.findings import StepError
from ..._read.git import git

_FETCH_TIMEOUT = 1800


def move_clone(clone: Path, url: str, ref: str, token: str | None) -> None:
    """Local edits are carried along; if they are in the way, git refuses and nothing is lost."""
    refuse_to_run(f"git in {clone}", None if acting_uid(make_folder(clone)) else open_within(clone / ".git"))
    steps = [
        (["init", "--quiet"], f"Check that {clone} is a folder that its owner can write, and run again."),
        (
            ["fetch", "--depth=1", "--", url, ref],
            "Check ascend_pypto_source and ascend_pypto_ref. A private repository also needs GITCODE_TOKEN.",
        ),
        (["checkout", "--quiet", "--detach", "FETCH_HEAD"], "Move your edits away yourself; none was touched."),
    ]
    for arguments, fix in steps:
        secret = token if arguments[0] == "fetch" else None
        outcome = git(clone, *arguments, token=secret, timeout=_FETCH_TIMEOUT, stderr=True)
        if outcome.rc != 0:
            cause = f"git {arguments[0]} {outcome.ending} in {clone}, for {ref} of {url}."
            raise StepError("checkout-failed", cause, fix, outcome.tail(8))
