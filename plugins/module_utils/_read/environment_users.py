"""Which processes run from a Python environment. Having loaded env_setup.sh is not enough: every login shell may."""

from __future__ import annotations

import contextlib
import os
import re
from pathlib import Path

from .._base.files import children, read_text
from .._model.findings import StepError
from .._model.holders import USED_FIX
from .folder_users import own_lineage, parent_of

_PROC = Path("/proc")
_ANSIBLE_PROGRAM = re.compile(r"AnsiballZ_|async_wrapper|ansible(-playbook|-runner)?$")
_ANSIBLE_SHELL = re.compile(r"BECOME-SUCCESS-|&& sleep 0")


def _is_ansible(process: Path, argv: list[str]) -> bool:
    """Ansible itself may run on this Python. A module that was piped in has only its shell to show for it."""
    if len(argv) == 1:
        return bool(_ANSIBLE_SHELL.search(read_text(_PROC / parent_of(process.name) / "cmdline")))
    return bool(_ANSIBLE_PROGRAM.match(os.path.basename(argv[1])))


def _started_from(process: Path, program: str, programs: str) -> bool:
    """A venv's python is a link to the system's, so only the name that it was started by tells."""

    def real(folder: str) -> str:
        return os.path.realpath(process / "cwd" / folder)

    if "/" in program:
        return os.path.basename(os.path.dirname(program)) in ("bin", ".") and real(os.path.dirname(program)) == programs
    if not program.startswith(("python", "ipython")):
        return False
    path = re.search(r"(?:^|\0)PATH=([^\0]*)", read_text(process / "environ"))
    folders = map(real, path.group(1).split(":") if path else [])
    first = next((folder for folder in folders if folder == programs or os.path.exists(f"{folder}/{program}")), None)
    return first == programs


def _sees_it(process: Path, environment: str) -> bool:
    """A container may have an environment of its own at the same path."""
    try:
        return os.path.samefile(f"{process}/root{environment}", environment)
    except OSError as error:
        return isinstance(error, PermissionError)


def _mounts_it(process: Path, environment: str, known: dict[str, bool]) -> bool:
    """A container may also have been given it under another name."""
    with contextlib.suppress(OSError):
        namespace = os.readlink(process / "ns/mnt")
        if namespace not in known:
            mounts = (line.split(" ") for line in read_text(process / "mountinfo").splitlines())
            known[namespace] = any(f"{one[3]}/".startswith(f"{environment}/") and one[3] != one[4] for one in mounts)
        return known[namespace]
    return False


def environment_users(environment: Path) -> list[str]:
    """Without root, another user's process shows only if its command line has the path."""
    real, skipped, found = os.path.realpath(environment), own_lineage(), []
    if not os.path.isdir(real):
        return []
    namespaces = {os.readlink(_PROC / "self/ns/mnt"): False}
    for process in (entry for entry in children(_PROC) if entry.name.isdigit() and entry.name not in skipped):
        argv = read_text(process / "cmdline").rstrip("\0").split("\0")
        if not argv[0]:
            continue
        runs = _started_from(process, argv[0], f"{real}/bin") or f" {real}/" in read_text(process / "maps")
        uses = (runs and _sees_it(process, real)) or _mounts_it(process, real, namespaces)
        if uses and not _is_ansible(process, argv):
            found.append(f"process {process.name} ({read_text(process / 'comm').strip()}) runs from {environment}")
    return found


def refuse_while_in_use(environment: Path, work: str) -> None:
    """Look again just before a step: a program may have started since the plan was made."""
    users = environment_users(environment)
    if users:
        raise StepError("environment-held", f"Refusing to {work} while the environment is in use.", USED_FIX, users)
