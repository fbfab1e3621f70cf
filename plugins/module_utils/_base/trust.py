"""What root may follow and run. The login that became root is as trusted as root; no other user is."""

from __future__ import annotations

import contextlib
import errno
import os
import pwd
import stat
from pathlib import Path
from typing import Iterator

from .._model.findings import StepError

_MOST_LINKS = 40  # as in the kernel


def user_name(uid: int) -> str:
    try:
        return pwd.getpwuid(uid).pw_name
    except KeyError:
        return str(uid)


def _sudo_id(kind: str) -> int:
    return int(os.environ.get(f"SUDO_{kind}", "0"))


def is_trusted(uid: int) -> bool:
    return uid in (0, _sudo_id("UID"))


def others_can_write(status: os.stat_result) -> bool:
    group = status.st_mode & stat.S_IWGRP and status.st_gid not in (0, _sudo_id("GID"))
    shared = (group or status.st_mode & stat.S_IWOTH) and not stat.S_ISLNK(status.st_mode)
    # In a sticky folder such as /tmp, nobody can replace what is another's.
    sticky = stat.S_ISDIR(status.st_mode) and status.st_mode & stat.S_ISVTX
    return not is_trusted(status.st_uid) or bool(shared and not sticky)


def way_to(path: Path) -> Iterator[tuple[Path, os.stat_result]]:
    """Every folder and link that the kernel passes, and the thing itself, as far as they exist."""
    here, ahead, links = Path("/"), list(path.absolute().parts), 0
    while ahead and links <= _MOST_LINKS:
        place = Path(os.path.normpath(here / ahead.pop(0)))
        try:
            status = place.lstat()
            target = os.readlink(place) if stat.S_ISLNK(status.st_mode) else None
        except OSError:
            return
        yield place, status
        if target is None:
            here = place
        else:
            ahead[:0], links = Path(target).parts, links + 1


def _opening(place: Path, status: os.stat_result) -> str:
    return f"{place} can be written by other users (owner {user_name(status.st_uid)}, mode {status.st_mode & 0o777:o})"


def open_to_others(*paths: Path) -> str | None:
    """How another user could swap what one of these paths leads to, if one could."""
    places = (step for path in paths for step in reversed(list(way_to(path))))
    return next((_opening(place, status) for place, status in places if others_can_write(status)), None)


def open_within(folder: Path) -> str | None:
    """The same for a whole tree: a script runs its neighbours, and Python whatever lies on its path."""
    entries = (Path(parent, name) for parent, folders, files in os.walk(folder) for name in (*folders, *files))
    suspects = (entry for entry in entries if entry.is_symlink() or others_can_write(entry.lstat()))
    return open_to_others(folder) or next(filter(None, map(open_to_others, suspects)), None)


def refuse_to_run(what: object, opening: str | None) -> None:
    if opening:
        fix = "Make that place writable by root alone, or give the whole folder to the one user who works in it."
        raise StepError("prefix-permissions", f"{opening}, so root will not run {what}.", fix)


def _users_link(link: Path, target: str, uid: int) -> StepError:
    cause = f"{link} is a link that {user_name(uid)} made to {target}, which is not theirs, so root will not follow it."
    return StepError("untrusted-link", cause, f"Remove the link or, if it is meant, run: chown -h root {link}")


def _follow(folder: int, link: int, shown: Path, links: int) -> int:
    """A user's link counts only if it leads to what is theirs, where it gains them nothing."""
    if links > _MOST_LINKS:
        raise OSError(errno.ELOOP, os.strerror(errno.ELOOP))
    uid, target = os.fstat(link).st_uid, os.readlink("", dir_fd=link)
    try:
        found = _descend(folder, shown.parent, Path(target), False, links + 1)
    except FileNotFoundError:
        if is_trusted(uid):
            raise
        raise _users_link(shown, target, uid) from None
    if is_trusted(uid) or os.fstat(found).st_uid == uid:
        return found
    os.close(found)
    raise _users_link(shown, target, uid)


def _descend(start: int | None, shown: Path, path: Path, make: bool, links: int) -> int:
    """One name at a time, each from the descriptor of the last, so that nothing can be swapped once it is judged."""
    here = os.open(".", os.O_PATH, dir_fd=start) if start is not None else os.open("/", os.O_PATH)
    for name in path.parts:
        shown = shown / name
        with contextlib.ExitStack() as passed:
            passed.callback(os.close, here)
            if make and not os.access(name, os.F_OK, dir_fd=here, follow_symlinks=False):
                with contextlib.suppress(FileExistsError):
                    os.mkdir(name, dir_fd=here)
                    owner = os.fstat(here)
                    os.chown(name, owner.st_uid, owner.st_gid, dir_fd=here, follow_symlinks=False)
            entry = os.open(name, os.O_PATH | os.O_NOFOLLOW, dir_fd=here)
            if stat.S_ISLNK(os.fstat(entry).st_mode):
                passed.callback(os.close, entry)
                entry = _follow(here, entry, shown, links)
            here = entry
    return here


@contextlib.contextmanager
def pinned(path: Path, make: bool = False) -> Iterator[Path]:
    """A name, for this process alone, that keeps leading to this folder or file whatever a user renames meanwhile.

    With `make`, missing folders are made, each for the owner of its parent.
    """
    if os.geteuid() != 0 or not hasattr(os, "O_PATH"):
        if make:
            path.mkdir(parents=True, exist_ok=True)
        yield path
        return
    try:
        descriptor = _descend(None, Path("/"), path.absolute(), make, 0)
    except OSError as error:
        error.filename = str(path)
        raise
    name = Path(f"/proc/self/fd/{descriptor}")
    try:
        if make and not name.is_dir():
            raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST), str(path))
        yield name
    except OSError as error:
        for key in ("filename", "filename2"):
            if f"{getattr(error, key)}/".startswith(f"{name}/"):
                setattr(error, key, str(path / Path(getattr(error, key)).relative_to(name)))
        raise
    finally:
        os.close(descriptor)
