"""Where our own files live on a node, and the little that a node cannot tell about itself."""

from __future__ import annotations

import contextlib
import json
import os
import shutil
import tempfile
import time
from pathlib import Path
from typing import TYPE_CHECKING, Any, Callable, Iterator

from .._model.paths import StackPaths
from .files import (
    DamagedRecord,
    children,
    filled,
    is_real_folder,
    locked,
    nearest_existing,
    open_file,
    read_record,
    write_record,
)
from .process import run
from .trust import open_to_others, pinned

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from .._model.records import CacheRecord, RebootMarker, State
    from .._model.typing_forms import Json

_INSTALL_TIMEOUT = 3000
_SCRATCH_PREFIX = "npuops-"
_ROOTS_SCRATCH = Path("/var/tmp")
_NO_MARKER: RebootMarker = {"boot_id": "", "driver": None, "firmware": None}
CACHE_LOCK, CACHE_RECORD = ".lock", ".staged.json"


def _list_of(value: Any, *kinds: type) -> bool:
    return isinstance(value, list) and all(isinstance(item, kinds) for item in value)


def _is_periods(value: Any) -> bool:
    return isinstance(value, dict) and all(_list_of(pair, int, float) and len(pair) == 2 for pair in value.values())


_NAMES = ("a list of names", lambda value: _list_of(value, str))
_SHAPES: dict[str, tuple[str, Callable[[Any], bool]]] = {
    "unfinished": _NAMES,
    "installed": _NAMES,
    "stopped_agents": ("a list", lambda value: isinstance(value, list)),
    "known": _NAMES,
    "staged": _NAMES,
    "earlier": _NAMES,
    "reboot": ("a mapping or null", lambda value: value is None or isinstance(value, dict)),
    "moved_links": ("a mapping", lambda value: isinstance(value, dict)),
    "pip_periods": ("a mapping of paths to two times", _is_periods),
    "drained": ("true or false", lambda value: isinstance(value, bool)),
}


def _read_checked(path: Path) -> Json:
    record = read_record(path)
    for key, (wanted, fits) in _SHAPES.items():
        if key in record and not fits(record[key]):
            raise DamagedRecord(f'In {path}, "{key}" is {json.dumps(record[key]):.80}, where {wanted} was wanted.')
    return record


def flush(path: Path) -> None:
    """A record that work has finished must not reach the disk before the work does."""
    run(["sync", "--file-system", nearest_existing(path)], 600)


class Stack(StackPaths):
    def __init__(self, path: str | Path, timeout: int = _INSTALL_TIMEOUT) -> None:
        super().__init__(path)
        self.timeout = timeout  # for one installer or pip call
        self._scratch = self.path / "tmp"
        self._state = self.path / "state.json"

    def releases(self) -> list[Path]:
        return [folder for folder in children(self.path / "releases") if is_real_folder(folder)]

    def new_log(self, subject: str) -> Path:
        log = self.path / "logs" / f"{time.strftime('%Y%m%dT%H%M%S')}-{subject}.log"
        open_file(log, "ab").close()
        return log

    @contextlib.contextmanager
    def scratch_folder(self, uid: int) -> Iterator[Path]:
        """Installers unpack gigabytes into HOME, and pip into /tmp, unless TMPDIR says otherwise."""
        # Root's programs run what they unpack, so they cannot work where a user could swap the folder.
        parent = _ROOTS_SCRATCH if uid == 0 and open_to_others(self._scratch) else self._scratch
        with pinned(parent, make=True) as place, tempfile.TemporaryDirectory("", _SCRATCH_PREFIX, place) as folder:
            if os.geteuid() == 0:
                os.chown(folder, uid, -1, follow_symlinks=False)
            yield parent / Path(folder).name

    def clear_scratch(self) -> None:
        with contextlib.suppress(FileNotFoundError), pinned(self._scratch) as place:
            for folder in place.glob(f"{_SCRATCH_PREFIX}*"):
                shutil.rmtree(folder, ignore_errors=True)

    def cache_record(self) -> CacheRecord:
        """What we have `staged`, and what lay `earlier` in a cache that was filled before it had this record."""
        record = _read_checked(self.cache / CACHE_RECORD)
        unrecorded = not record and (self.cache / CACHE_LOCK).exists()
        blank: CacheRecord = {"staged": [], "earlier": [file.name for file in children(self.cache) if unrecorded]}
        return filled(blank, record)

    def note_cached(self, name: str) -> None:
        """Before the file is fetched, so that half of it can be removed too, and before the cache's lock is taken."""
        first = self.cache_record()
        with locked(self.cache / CACHE_LOCK):
            record = filled(first, _read_checked(self.cache / CACHE_RECORD))
            record["staged"] = sorted({*record["staged"], name})
            write_record(self.cache / CACHE_RECORD, record)

    def forget_cached(self, names: list[str]) -> None:
        with locked(self.cache / CACHE_LOCK):
            record = self.cache_record()
            record["staged"] = [name for name in record["staged"] if name not in names]
            record["earlier"] = [name for name in record["earlier"] if name not in names]
            write_record(self.cache / CACHE_RECORD, record)

    def state(self) -> State:
        blank: State = {
            "unfinished": [],
            "reboot": None,
            "installed": [],
            "known": [],
            "moved_links": {},
            "pip_periods": {},
            "drained": False,
            "stopped_agents": [],
        }
        state = filled(blank, _read_checked(self._state))
        if state["reboot"]:
            state["reboot"] = filled(_NO_MARKER, state["reboot"])
        return state

    def remember(self, **values: Unpack[State]) -> None:
        write_record(self._state, {**self.state(), **values})

    def begin(self, work: str) -> None:
        self.remember(unfinished=sorted({*self.state()["unfinished"], work}))

    def finish(self, work: str) -> None:
        self.remember(unfinished=[other for other in self.state()["unfinished"] if other != work])

    def own(self, work: str) -> None:
        """Noted before the installer starts, so that half an install can be removed too."""
        self.remember(installed=sorted({*self.state()["installed"], work}))

    def disown(self, *works: str) -> None:
        self.remember(installed=[other for other in self.state()["installed"] if other not in works])

    @contextlib.contextmanager
    def working_on(self, work: str, place: Path) -> Iterator[None]:
        """An installer that dies late leaves a tree that looks whole, so it stays suspect until it succeeds."""
        self.begin(work)
        yield
        flush(place)
        self.finish(work)
