"""Reading a node whose files may be missing or damaged, and writing without leaving half a file."""

from __future__ import annotations

import contextlib
import errno
import fcntl
import hashlib
import json
import os
import shutil
import stat
from pathlib import Path
from typing import IO, TYPE_CHECKING, Iterator, Mapping, TypeVar, cast

from .._model.findings import StepError
from .trust import is_trusted, open_to_others, others_can_write, pinned, refuse_to_run, user_name, way_to

if TYPE_CHECKING:
    from .._model.typing_forms import Json

_Record = TypeVar("_Record", bound=Mapping[str, object])
_FORMAT = 1
_DEEPEST_RECORD = 50
_FILES_SHOWN = 5
NOBODY = 65534
RESTORE_FIX = "Restore the file from a backup, or move it away to start afresh without what it recorded."
FULL_DISK = (errno.ENOSPC, errno.EDQUOT)


class DamagedRecord(StepError):
    """A record that nothing can be taken from. One of a later release's format is not damaged."""

    def __init__(self, cause: str) -> None:
        super().__init__("state-unreadable", cause, RESTORE_FIX)


def read_text(path: Path) -> str:
    """Empty when unreadable: a bad container mount can even leave a folder in a file's place."""
    try:
        return path.read_text(encoding="utf-8-sig", errors="replace")
    except OSError:
        return ""


def read_pairs(path: Path, separator: str = "=") -> dict[str, str]:
    """The vendor's KEY=value files, with keys in lower case."""
    lines = (line.partition(separator) for line in read_text(path).splitlines())
    return {key.strip().lower(): value.strip().strip('"') for key, found, value in lines if found}


def children(folder: Path) -> list[Path]:
    try:
        return sorted(folder.iterdir())
    except OSError:
        return []


def is_real_folder(path: str | Path) -> bool:
    return os.path.isdir(path) and not os.path.islink(path)


def link_target(path: Path) -> str | None:
    return os.readlink(path) if os.path.islink(path) else None


def sha256_of(path: Path) -> str | None:
    digest = hashlib.sha256()
    try:
        with path.open("rb") as stream:
            for block in iter(lambda: stream.read(1 << 20), b""):
                digest.update(block)
    except OSError:
        return None
    return digest.hexdigest()


def stamp(path: str | Path) -> str:
    """Cheaper than a digest, and changed by any ordinary edit."""
    try:
        status = os.stat(path)
    except OSError:
        return f"{path} absent"
    return f"{path} {status.st_size} {status.st_mtime_ns}"


def file_stamps(folder: Path) -> Iterator[str]:
    for parent, folders, files in os.walk(folder):
        folders[:] = sorted(set(folders) - {"__pycache__"})
        yield from (stamp(os.path.join(parent, name)) for name in sorted(files))


def some_of(lines: list[str]) -> list[str]:
    """Of lines that each name a file, few enough to show, and to send to the controller."""
    rest = len(lines) - _FILES_SHOWN
    return [*sorted(lines)[:_FILES_SHOWN], f"and {rest} more files"] if rest > 1 else sorted(lines)


def nearest_existing(path: Path) -> Path:
    return next(place for place in (path, *path.parents) if os.path.exists(place))


def owner_of(path: Path) -> int:
    return nearest_existing(path).stat().st_uid


def reading_uid(*paths: Path) -> int:
    """Who runs a program from these places just to ask it something: never root, if a user could have changed it."""
    if os.geteuid() != 0:
        return os.geteuid()
    steps = [status for path in paths for _place, status in reversed(list(way_to(path)))]
    users = (status.st_uid for status in steps if not is_trusted(status.st_uid))
    return owner_of(paths[0]) or next(users, NOBODY if any(map(others_can_write, steps)) else 0)


def acting_uid(path: Path) -> int:
    """Root works on a folder as its owner, and as root only where no user can put something else in its place."""
    if os.geteuid() != 0:
        return os.geteuid()
    with pinned(nearest_existing(path)) as place:
        uid = place.stat().st_uid
    refuse_to_run(f"anything in {path}", None if uid else open_to_others(path))
    return uid


def _give(entry: Path) -> None:
    if os.geteuid() == 0:
        folder = entry.parent.stat()
        os.chown(entry, folder.st_uid, folder.st_gid, follow_symlinks=False)


def adopt(path: Path) -> None:
    """Give what root just made to the owner of its folder, so that a user's stack stays theirs."""
    with pinned(path.parent) as folder:
        _give(folder / path.name)


def make_folder(path: Path) -> Path:
    with pinned(path, make=True):
        return path


def _open_plain(path: Path, flags: int) -> int:
    # A named pipe would never open, and nothing is emptied before it is known to be a plain file.
    existing = flags & ~(os.O_CREAT | os.O_TRUNC) | os.O_NONBLOCK
    with pinned(path.parent, make=bool(flags & os.O_CREAT)) as folder:
        owner = folder.stat()
        if flags & os.O_CREAT:
            with contextlib.suppress(*([] if flags & os.O_EXCL else [FileExistsError])):
                descriptor = os.open(folder / path.name, flags | os.O_EXCL, 0o666)
                if os.geteuid() == 0:
                    os.fchown(descriptor, owner.st_uid, owner.st_gid)
                return descriptor
    with pinned(path) as file:
        status = file.stat()
        if not stat.S_ISREG(status.st_mode):
            raise StepError("path-in-use", f"{path} should be a plain file, but is not.", "Move it away and run again.")
        if os.geteuid() == 0 and status.st_nlink > 1 and status.st_uid != owner.st_uid and others_can_write(owner):
            cause = f"{path} is a hard link to a file of {user_name(status.st_uid)}, so root will not open it."
            raise StepError("untrusted-link", cause, "Remove it and run again.")
        return os.open(file, existing | flags & os.O_TRUNC)


def open_file(path: Path, mode: str) -> IO[bytes]:
    """`open` in a binary mode, through no link of a user's. A new file, and its folders, go to the owner there."""
    return open(path, mode, opener=lambda _name, flags: _open_plain(path, flags))


def move(source: Path, destination: Path) -> None:
    """Rename, within one disk."""
    with pinned(source.parent) as old, pinned(destination.parent) as new:
        os.replace(old / source.name, new / destination.name)


def remove(path: Path) -> None:
    """A file, a link or a whole folder, if it is there; never what a link leads to."""
    if os.path.lexists(path):
        with pinned(path.parent) as folder:
            (shutil.rmtree if is_real_folder(folder / path.name) else os.unlink)(folder / path.name)


def remove_if_empty(folder: Path) -> None:
    with contextlib.suppress(OSError), pinned(folder.parent) as parent:
        (parent / folder.name).rmdir()


@contextlib.contextmanager
def locked(file: Path) -> Iterator[None]:
    """Wait until no other process holds the file. The lock ends with its holder, however that ends."""
    with open_file(file, "ab") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield


@contextlib.contextmanager
def _replacing(path: Path) -> Iterator[Path]:
    """A free name beside the path, whose file then takes the path's place in one step."""
    with pinned(path.parent, make=True) as folder:
        # Not by process id, which repeats in containers and among nodes that share a disk.
        draft = folder / f".{path.name}.{os.urandom(8).hex()}"
        try:
            yield draft
            _give(draft)
            draft.replace(folder / path.name)
        finally:
            with contextlib.suppress(OSError):
                draft.unlink()


def point_link(link: Path, target: str) -> None:
    with _replacing(link) as draft:
        draft.symlink_to(target)


def _nests_too_deeply(record: object) -> bool:
    """What the parser still takes can be too deep for whatever copies or prints it later."""
    level = [record]
    for _depth in range(_DEEPEST_RECORD):
        groups = (item.values() if isinstance(item, dict) else item for item in level if isinstance(item, (dict, list)))
        level = [item for group in groups for item in group]
    return bool(level)


def read_record(path: Path) -> Json:
    """One of our own JSON files; empty only if there is none. We never write an empty file, so that is damage."""

    def damaged(fault: str) -> DamagedRecord:
        return DamagedRecord(f"{path} {fault}.")

    if not os.path.lexists(path):
        return {}
    try:
        with open_file(path, "rb") as stream:
            text = stream.read().decode("utf-8-sig", errors="replace")
        if not text.strip():
            raise damaged("is empty, where a JSON record was wanted")
        record = json.loads(text)
        found = record.pop("format")
    except OSError as error:
        raise damaged(f"cannot be read ({error.strerror})") from error
    except RecursionError:
        raise damaged("is nested too deeply to be a record of ours") from None
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise damaged(f"is not a JSON record with a format number ({error})") from error
    if _nests_too_deeply([found, record]):
        raise damaged("is nested too deeply to be a record of ours")
    if found != _FORMAT:
        cause = f"{path} has format {found!s:.40}; this release reads format {_FORMAT}."
        raise StepError("state-unreadable", cause, "Upgrade npuops.ascend on the controller.")
    return dict(record)


def filled(blank: _Record, stored: Mapping[str, object]) -> _Record:
    """Where a stored record gets its type. What an earlier release did not write is blank, and nothing is dropped."""
    return cast("_Record", {**blank, **stored})


def write_record(path: Path, record: Mapping[str, object], compact: bool = False) -> None:
    stored = {"format": _FORMAT, **record}
    write_text(path, json.dumps(stored) if compact else json.dumps(stored, indent=2) + "\n")


def write_text(path: Path, text: str) -> None:
    write_bytes(path, text.encode(errors="replace"))


def write_bytes(path: Path, content: bytes, mode: int = 0o644) -> None:
    with _replacing(path) as draft, draft.open("xb") as stream:
        os.fchmod(stream.fileno(), mode)
        stream.write(content)
        stream.flush()
        os.fsync(stream.fileno())
