"""A stand-in for a python-build-standalone archive: a real Python, copied into the same layout."""

import subprocess
import tarfile
from pathlib import Path

from . import account

_ASK = "import platform, sysconfig as s; print(platform.python_version(), s.get_path('stdlib'), s.get_path('include'))"
_LEFT_OUT = {"__pycache__", "site-packages", "test", "idlelib", "tkinter", "lib2to3", "sitecustomize.py"}


def _wanted(member):
    name = Path(member.name).name
    return None if name in _LEFT_OUT or name.startswith("config-") else member


def pack(folder):
    """Returns the archive, and its Python's version."""
    answer = subprocess.run([account.python(), "-Ic", _ASK], capture_output=True, text=True, check=True)
    version, library, headers = answer.stdout.split()
    file = folder / f"cpython-{version}+lab-x86_64-unknown-linux-gnu-install_only.tar.gz"
    link = tarfile.TarInfo("python/bin/python3")
    link.type, link.linkname = tarfile.SYMTYPE, "python3.11"
    with tarfile.open(file, "w:gz", compresslevel=1) as archive:
        archive.add(account.python(), "python/bin/python3.11")
        archive.addfile(link)
        archive.add(library, "python/lib/python3.11", filter=_wanted)
        archive.add(headers, "python/include/python3.11")
    return file, version
