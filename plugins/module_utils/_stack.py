"""Where our own files live on a node, and the little that a node cannot tell about itself."""

from __future__ import annotations

import contextlib
import os
import shutil
import tempfile
import time
from pathlib import Path
from typing import Iterator

from ._files import adopt, children, is_real_folder, make_folder, nearest_existing, read_record, write_record
from ._findings import Facts
from ._process import run

CPU_RELEASE = "cpu"
SCRIPTS = (
    "set_env.sh",
    "env_setup.sh",
    "bin/ascend-idle-chips",
    "lib/npu_smi.py",
    "lib/softmax_check.py",
    "lib/mpi_check.py",
)
LINKS = ("current", "set_env.sh", "env_setup.sh")
VERIFICATION_RECORD = "verification.json"
BUILD_RECORD = "pypto-build.json"
# What the vendor's trees held when they were last known to be whole. The driver's lies beside the releases.
MANIFESTS = {"cann": "cann-files.json", "nnal": "nnal-files.json", "driver": "driver-files.json"}
WITHHELD = "withheld"  # while a release has this file, its env_setup.sh refuses to load, and prints it
_INSTALL_TIMEOUT = 3000
_SCRATCH_PREFIX = "npuops-"


def flush(path: Path) -> None:
    """A record that work has finished must not reach the disk before the work does."""
    run(["sync", "--file-system", nearest_existing(path)], 600)


def venv_work(path: str | Path) -> str:
    """The making of a venv, as state.json names it."""
    return f"venv {path}"


class Stack:
    def __init__(self, path: str | Path, timeout: int = _INSTALL_TIMEOUT) -> None:
        self.path = Path(path)
        self.timeout = timeout  # for one installer or pip call
        self.cache = self.path / "cache"
        self.sources = self.path / "sources"
        self.third_party = self.path / "third_party"
        self.mpi = self.path / "mpi"
        self._scratch = self.path / "tmp"
        self._state = self.path / "state.json"

    @classmethod
    def of(cls, params: Facts) -> Stack:
        """From a module's options."""
        return cls(params["stack_path"], (params.get("run") or {}).get("timeout", _INSTALL_TIMEOUT))

    def release(self, name: str) -> Path:
        return self.path / "releases" / name

    def releases(self) -> list[Path]:
        return [folder for folder in children(self.path / "releases") if is_real_folder(folder)]

    def new_log(self, subject: str) -> Path:
        log = make_folder(self.path / "logs") / f"{time.strftime('%Y%m%dT%H%M%S')}-{subject}.log"
        log.touch()
        adopt(log)
        return log

    @contextlib.contextmanager
    def scratch_folder(self, uid: int) -> Iterator[Path]:
        """Installers unpack gigabytes into HOME, and pip into /tmp, unless TMPDIR says otherwise."""
        with tempfile.TemporaryDirectory(prefix=_SCRATCH_PREFIX, dir=make_folder(self._scratch)) as folder:
            if os.geteuid() == 0:
                os.chown(folder, uid, -1)
            yield Path(folder)

    def clear_scratch(self) -> None:
        for folder in self._scratch.glob(f"{_SCRATCH_PREFIX}*"):
            shutil.rmtree(folder, ignore_errors=True)

    def state(self) -> Facts:
        return {
            "unfinished": [],
            "reboot": None,
            "installed": [],
            "moved_links": {},
            "pip_periods": {},
            "drained": False,
            "stopped_agents": [],
            **read_record(self._state),
        }

    def remember(self, **values: object) -> None:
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
