"""Whether the login hook reaches a user's shell."""

from __future__ import annotations

import pwd
import re

from ..._base.process import run


def login_pythonpath(name: str) -> str | None:
    """As the user's login shell has it, after all of their profiles. None if that shell does not answer."""
    account = pwd.getpwnam(name)
    command = [account.pw_shell or "/bin/sh", "-l", "-c", "env"]
    outcome = run(command, 30, uid=account.pw_uid, env={"PYTHONPATH": None})
    found = re.search(r"^PYTHONPATH=(.*)$", outcome.output, re.MULTILINE)
    return None if outcome.rc != 0 else found.group(1) if found else ""
