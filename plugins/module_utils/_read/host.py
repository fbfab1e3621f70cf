"""The machine and the login: what decides where things go, and whether root is at hand."""

from __future__ import annotations

import errno
import grp
import os
import platform
import pwd
import re
from pathlib import Path
from typing import TYPE_CHECKING

from .._base.files import nearest_existing, read_pairs, read_text
from .._base.process import run, which
from .._base.trust import user_name
from .._model.paths import DEFAULT_STACKS

if TYPE_CHECKING:
    from .._model.facts import Ownership, Place
    from .._model.query import Login, PackageManager, Sudo

_SUDO_GROUPS = {"sudo", "wheel", "admin"}


def boot_id() -> str:
    return read_text(Path("/proc/sys/kernel/random/boot_id")).strip()


def runs_systemd() -> bool:
    """False in a container or notebook, where the driver and the PCI bus are the host's."""
    return os.path.isdir("/run/systemd/system")


def groups_of(name: str) -> list[str] | None:
    """From the account database, not from this session, which may predate a change. None: no such user."""
    try:
        ids = os.getgrouplist(name, pwd.getpwnam(name).pw_gid)
    except KeyError:
        return None
    return sorted(filter(None, map(_group_name, ids)))


def _group_name(gid: int) -> str | None:
    try:
        return grp.getgrgid(gid).gr_name
    except KeyError:
        return None


def _sudo(login: str) -> Sudo:
    """`yes`, `password` for an administrator whom sudo would ask, or `no`."""
    sudo = which("sudo")
    if sudo is None:
        return "no"
    if run([sudo, "-n", "true"], 20).rc == 0:
        return "yes"
    return "password" if _SUDO_GROUPS.intersection(groups_of(login) or []) else "no"


def _package_manager(release: dict[str, str]) -> PackageManager | None:
    """Kylin's server is an RPM system and its desktop a Debian one, and either may have the other's tool."""
    debian = re.search(r"debian|ubuntu", f"{release.get('id')} {release.get('id_like')}".lower())
    return "dnf" if which("dnf") and not debian else "apt" if which("apt-get") else None


def _path_fault(path: Path) -> str | None:
    """Why no folder of its own can be at this path. What the login may not see is left to the run."""
    place = next(place for place in (path, *path.parents) if os.path.lexists(place))
    try:
        place.stat()
    except OSError as error:
        nowhere = error.errno in (errno.ENOENT, errno.ELOOP, errno.ENOTDIR)
        return f"{place} is a link to {os.readlink(place)}, which leads nowhere" if nowhere else None
    if not place.is_dir():
        return f"{place} is a file"
    return "it leads to /" if path.resolve() == Path("/") else None


def read_host(paths: list[str], try_sudo: bool) -> Login:
    is_root = os.geteuid() == 0
    sudo_user = os.environ.get("SUDO_USER") if is_root else None
    login = sudo_user or user_name(os.geteuid())
    release = read_pairs(Path("/etc/os-release"))
    home = os.path.expanduser(f"~{sudo_user or ''}")
    places = {
        path: Path(home, path[2:]) if path[:2] == "~/" else Path(path) for path in (*paths, *DEFAULT_STACKS.values())
    }
    glibc = re.search(r"[0-9]+\.[0-9]+", os.confstr("CS_GNU_LIBC_VERSION") or "")
    return {
        "arch": platform.machine(),
        "kernel": platform.release(),
        "os": release.get("pretty_name") or release.get("id") or "unknown",
        "package_manager": _package_manager(release),
        "glibc": glibc.group() if glibc else None,
        "systemd": runs_systemd(),
        "login": login,
        "home": home,
        "is_root": is_root,
        "visible_devices": os.environ.get("ASCEND_RT_VISIBLE_DEVICES"),  # sudo would drop it
        "sudo": _sudo(login) if try_sudo and not is_root else "no",
        "path_faults": {path: _path_fault(place) for path, place in places.items()},
        "writable": {path: is_writable(Path(os.path.expanduser(path))) for path in paths},
    }


def is_writable(path: Path) -> bool:
    return os.access(nearest_existing(path), os.W_OK)


def read_place(path: Path) -> Place:
    """Room and permissions at a path that may not exist yet."""
    existing = nearest_existing(path).resolve()
    disk = os.statvfs(existing)
    folders = [_ownership(folder) for folder in (existing, *existing.parents)]
    own = 1 if os.path.exists(path) else 0
    return {
        "path": str(path),
        "device": existing.stat().st_dev,
        "free_mb": disk.f_bavail * disk.f_frsize >> 20,
        "writable": is_writable(path),
        "owner": folders[0]["owner"],
        "itself": folders[:own],
        "parents": folders[own:],
    }


def _ownership(folder: Path) -> Ownership:
    status = folder.stat()
    return {"path": str(folder), "owner": user_name(status.st_uid), "mode": f"{status.st_mode & 0o7777:03o}"}
