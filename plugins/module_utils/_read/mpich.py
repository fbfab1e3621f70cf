"""MPICH under one MPI_HOME, whether it is the distribution's or built from source."""

from __future__ import annotations

import os
import platform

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
