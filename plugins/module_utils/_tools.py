"""The system tools that each layer needs. Each is found by looking for it, wherever it came from."""

from __future__ import annotations

import os
import re
from dataclasses import dataclass

from ._findings import Facts
from ._hdk import has_kernel_headers
from ._mpich import RPM_PREFIX, distribution_files
from ._process import run, search_path, which
from ._versions import minor_of, older


@dataclass
class _Packages:
    apt: str | None
    dnf: str | None


TOOLS = {
    "gcc": _Packages("gcc", "gcc"),
    "g++": _Packages("g++", "gcc-c++"),
    "make": _Packages("make", "make"),
    "cmake": _Packages("cmake", "cmake"),
    # PyPTO passes over the script that pip's cmake package puts on PATH.
    "native-cmake": _Packages("cmake", "cmake"),
    "ninja": _Packages("ninja-build", "ninja-build"),
    "tar": _Packages("tar", "tar"),
    "gzip": _Packages("gzip", "gzip"),
    "find": _Packages("findutils", "findutils"),
    "awk": _Packages("gawk", "gawk"),
    "lspci": _Packages("pciutils", "pciutils"),
    "ifconfig": _Packages("net-tools", "net-tools"),
    "which": _Packages("debianutils", "which"),
    "chattr": _Packages("e2fsprogs", "e2fsprogs"),
    "modprobe": _Packages("kmod", "kmod"),
    "udevadm": _Packages("udev", "systemd-udev"),
    "ps": _Packages("procps", "procps-ng"),
    "rev": _Packages("util-linux", "util-linux"),
    "useradd": _Packages("passwd", "shadow"),
    "update-rc.d": _Packages("init-system-helpers", None),
    "chkconfig": _Packages(None, "chkconfig"),
    # Optional for the driver, and not in every RPM system's default repositories.
    "dkms": _Packages("dkms", None),
    "libgomp": _Packages("libgomp1", "libgomp"),
    "git": _Packages("git", "git"),
    "mpich": _Packages("mpich", "mpich"),
    "mpich-headers": _Packages("libmpich-dev", "mpich-devel"),
    "pip3": _Packages("python3-pip", "python3-pip"),
    "python-venv": _Packages("python{python}-venv", "python3-pip"),
    "python-headers": _Packages("python{python}-dev", "python3-devel"),
    "kernel-headers": _Packages("linux-headers-{kernel}", "kernel-devel-{kernel}"),
}
OUTDATED_FIX = "Install a newer one where sudo finds it first, such as in /usr/local/bin."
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


def read_tools(python: Facts | None) -> dict[str, str | bool]:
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


def package_for(name: str, manager: str, kernel: str, python: Facts | None) -> str | None:
    package = getattr(TOOLS[name], manager)
    if name.startswith("python-") and python:
        if not python["from_distribution"]:
            return None
        if manager == "dnf" and not python["default"]:
            package = package.replace("python3-", "python{python}-")
    return package and package.format(kernel=kernel, python=minor_of(python["version"]) if python else "3")


def too_old(tools: Facts, minimums: dict[str, str]) -> list[str]:
    return [
        f"{name} is {tools[name]}; {minimum} or later is needed"
        for name, minimum in minimums.items()
        if tools[name] and older(tools[name], minimum)
    ]
