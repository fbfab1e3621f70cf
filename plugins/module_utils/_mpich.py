"""MPICH under one MPI_HOME, whether it is the distribution's or built from source."""

from __future__ import annotations

import os
import platform
import re
from pathlib import Path

from ._files import link_target, reading_uid
from ._findings import Facts
from ._process import run
from ._stack import Stack

OLDEST = "3.2.1"
DISTRIBUTION = "distribution"
RPM_PREFIX = "/usr/lib64/mpich"
_COMMANDS = ("mpicc", "mpicxx", "mpiexec", "mpirun", "mpichversion")


def distribution_files() -> dict[str, str]:
    """What MPI_HOME should hold, and where the distribution put it. Debian's plain names may be Open MPI's."""
    rpm, debian = RPM_PREFIX, f"/usr/lib/{platform.machine()}-linux-gnu"
    places = {f"bin/{name}": [f"{rpm}/bin/{name}", f"/usr/bin/{name}.mpich"] for name in _COMMANDS}
    places["bin/mpichversion"].append("/usr/bin/mpichversion")
    # PyPTO loads the library from MPI_HOME/lib, by either name.
    places.update({"lib/libmpi.so": [f"{rpm}/lib/libmpi.so"], "lib/libmpich.so": [f"{debian}/libmpich.so"]})
    places["include"] = [f"/usr/include/mpich-{platform.machine()}", f"{debian}/mpich/include"]
    found = {name: next(filter(os.path.exists, candidates), None) for name, candidates in places.items()}
    return {name: path for name, path in found.items() if path}


def mpich_version(home: Path) -> str | None:
    if not all(os.path.exists(home / "bin" / name) for name in ("mpicc", "mpiexec")):
        return None
    outcome = run([home / "bin/mpichversion"], 20, uid=reading_uid(home, home / "bin/mpichversion"))
    match = re.search(r"MPICH Version:\s*(\S+)", outcome.output)
    return match.group(1) if match else None


def read_mpich(stack: Stack) -> Facts:
    target = link_target(stack.mpi)
    origin = target and Path(target).name.partition("-")[2]
    return {"origin": origin, "version": mpich_version(stack.mpi) if target else None}
