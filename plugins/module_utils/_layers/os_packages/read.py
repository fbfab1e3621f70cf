"""The system tools that each layer needs. Each is found by looking for it, wherever it came from."""

from __future__ import annotations

import os
import re
from typing import TYPE_CHECKING

from ..._base.process import run, search_path, which
from ..._model.tools import TOOLS
from ..._read.hdk import has_kernel_headers
from ..._read.mpich import RPM_PREFIX, distribution_files

if TYPE_CHECKING:
    from ..._model.software_facts import Interpreter

_VERSIONED = ("g++", "cmake")


def _version(command: str, path: str) -> str:
    flags = ["-dumpfullversion", "-dumpversion"] if command == "g++" else ["--version"]
    match = re.search(r"[0-9]+(\.[0-9]+)+", run([path, *flags], 20, stderr=False).output)
    return match.group() if match else "0"


def _is_native(program: str) -> bool:
    try:
        with open(program, "rb") as stream:
            return stream.read(4) == b"\x7fELF"
    except OSError:
        return False


def read_tools(python: Interpreter | None) -> dict[str, str | bool]:
    """Tool to its version where one matters, else to whether it is there."""
    tools: dict[str, str | bool] = {}
    for name in TOOLS:
        path = which(name)
        tools[name] = _version(name, path) if path and name in _VERSIONED else bool(path)
    tools["native-cmake"] = any(_is_native(f"{folder}/cmake") for folder in search_path().split(os.pathsep))
    tools["python-venv"] = bool(python and python["venv"])
    tools["python-headers"] = bool(python and python["headers"])
    tools["libgomp"] = "libgomp.so.1" in run(["ldconfig", "-p"], 20).output
    mpich = distribution_files()
    tools["mpich"] = "bin/mpiexec" in mpich
    # On RPM systems mpicc itself comes with the headers.
    tools["mpich-headers"] = "bin/mpicc" in mpich and ("include" in mpich or mpich["bin/mpicc"].startswith(RPM_PREFIX))
    tools["kernel-headers"] = has_kernel_headers()
    if python and os.path.exists(os.path.join(os.path.dirname(python["executable"]), "pip3")):
        tools["pip3"] = True
    return tools
