"""From CANN 9.1.0 on, the first import compiles PyPTO's extension for the Python that imports it."""

import fcntl
import os
import shutil
import sys
import sysconfig
import time
from pathlib import Path

from ._release import RELEASE

PACKAGE = Path(__file__).parent
PRODUCT = f"pypto_impl{sysconfig.get_config_var('EXT_SUFFIX')}"
LOCK = f".pypto_impl_build.cp{sys.version_info.major}{sys.version_info.minor}.lock"
LOCK_WAIT = 300


def ensure_pypto_impl():
    if (PACKAGE / PRODUCT).exists() or not (PACKAGE / "lib/pypto_impl/src").is_dir():
        return
    target = _target()
    if (target / PRODUCT).exists():
        return
    # The mere file counts here, so one that a killed import left behind holds up every other.
    deadline = time.monotonic() + LOCK_WAIT
    while (PACKAGE / LOCK).exists() and time.monotonic() < deadline:
        time.sleep(1)
    if (PACKAGE / PRODUCT).exists():
        return
    with (target / LOCK).open("w") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX)
            _check_prerequisites()
            (target / PRODUCT).write_bytes(b"\x7fELF" + os.urandom(16))
        finally:
            (target / LOCK).unlink(missing_ok=True)


def _target():
    if PACKAGE.stat().st_uid == os.getuid() and os.access(PACKAGE, os.W_OK):
        probe = PACKAGE / f".pypto_writable_test.{os.getpid()}"
        probe.touch()
        probe.unlink()
        return PACKAGE
    folder = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "cann/pypto", RELEASE)
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def _check_prerequisites():
    header = Path(sysconfig.get_path("include"), "Python.h")
    if not header.exists():
        raise RuntimeError(f"Python development headers not found (expected {header}).")
    try:
        import pybind11
    except ImportError as error:
        raise RuntimeError("pybind11 pip package not found.") from error
    if [int(part) for part in pybind11.__version__.split(".")[:3]] < [2, 13, 6]:
        raise RuntimeError(f"pybind11 version {pybind11.__version__} is too old, require >= 2.13.6.")
    programs = filter(None, (shutil.which("cmake", path=folder) for folder in os.get_exec_path()))
    if not any(Path(program).read_bytes()[:4] == b"\x7fELF" for program in programs):
        raise RuntimeError("Can not find cmake, please check your environment.")
    for tool in ("make", "g++"):
        if not shutil.which(tool):
            raise RuntimeError(f"CMake Error: {tool} was not found.")
