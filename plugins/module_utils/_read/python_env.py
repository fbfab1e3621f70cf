"""A Python environment, read from its metadata. Importing torch or te fails on the very nodes that need a look."""

from __future__ import annotations

import json
import os
import re
from pathlib import Path
from typing import TYPE_CHECKING, Collection, cast

from .._base.files import children, read_text, reading_uid
from .._base.process import run, which
from .._base.trust import open_to_others
from .._model.packages import canonical

if TYPE_CHECKING:
    from .._model.software_facts import Interpreter

# Runs under any Python, even 2.7, so that a wrong interpreter is reported and not a crash.
_PROBE = """
import json, os, platform, sys, sysconfig
def has(name):
    return any(os.path.isdir(os.path.join(folder, name)) for folder in sys.path)
print(json.dumps({
    "version": platform.python_version(),
    "path": [folder for folder in sys.path if folder.endswith("-packages")],
    "home": os.path.realpath(getattr(sys, "base_prefix", sys.prefix)),
    "from_distribution": os.path.dirname(os.path.realpath(sys.executable)) in ("/usr/bin", "/usr/libexec"),
    "default": os.path.realpath(sys.executable) == os.path.realpath("/usr/bin/python3"),
    "pip": has("pip"),
    "venv": has("ensurepip"),
    "headers": os.path.exists(os.path.join(sysconfig.get_paths()["include"], "Python.h")),
}))
"""
# With CANN on PYTHONPATH, its bundled packages would pass for the environment's own.
ISOLATED = {"PYTHONPATH": None, "PYTHONHOME": None}


def site_folders(environment: Path) -> list[Path]:
    """Found without the interpreter, which may not start. The one that was used last comes first."""
    folders = (version / "site-packages" for version in children(environment / "lib") if version.match("python3*"))
    return sorted(filter(os.path.isdir, folders), key=os.path.getmtime, reverse=True)


def _start_up_files(executable: Path) -> list[Path]:
    """What Python runs, or takes its code from, before it runs anything that it was asked to."""
    homes = dict.fromkeys(program.parent.parent for program in (executable, executable.resolve()))
    sites = [site for home in homes for site in site_folders(home)]
    hooks = [file for site in sites for file in children(site) if file.suffix == ".pth" or "customize" in file.name]
    programs = [site / "pip" for site in sites]
    return [executable.parent, executable, executable.parent.parent / "pyvenv.cfg", *sites, *programs, *hooks]


def python_exposure(executable: str) -> str | None:
    """How a user could have this interpreter run their code, if one could."""
    return open_to_others(*_start_up_files(Path(executable)))


def read_interpreter(python: str) -> Interpreter | None:
    """None if it does not start. It runs as its owner, since it executes whatever its .pth files say."""
    executable = which(python)
    if executable is None:
        return None
    exposed = python_exposure(executable) if os.geteuid() == 0 else None
    uid = reading_uid(*_start_up_files(Path(executable)))
    probe = run([executable, "-B", "-c", _PROBE], 60, uid=uid, env=ISOLATED)
    answer = re.search(r"^\{.*\}$", probe.output, re.MULTILINE)
    if probe.rc != 0 or answer is None:
        return None
    return {**cast("Interpreter", json.loads(answer.group())), "executable": executable, "exposure": exposed}


def read_environment(python: str) -> tuple[Interpreter | None, list[str]]:
    """The interpreter, and where its packages are. A venv that lost pyvenv.cfg starts, as the system's Python."""
    interpreter, environment = read_interpreter(python), Path(python).parent.parent
    is_venv = any(os.path.exists(environment / name) for name in ("pyvenv.cfg", "bin/activate"))
    sites = [os.path.realpath(site) for site in site_folders(environment)] if is_venv or not interpreter else []
    if interpreter and (not sites or set(sites).intersection(map(os.path.realpath, interpreter["path"]))):
        return interpreter, interpreter["path"]
    return None, sites[:1]


def identity(entry: Path) -> tuple[str, str] | None:
    """The canonical name and the version in a .dist-info or .egg-info."""
    # pip sets a version aside under a ~ while it installs another.
    if entry.suffix not in (".dist-info", ".egg-info") or entry.name.startswith("~"):
        return None
    text = read_text(entry / "METADATA") or read_text(entry / "PKG-INFO") or read_text(entry)
    name, version = (re.search(rf"^{key}: *(\S+)", text, re.MULTILINE) for key in ("Name", "Version"))
    if name and version:
        return canonical(name.group(1)), version.group(1)
    stem, dash, number = entry.stem.rpartition("-")
    return (canonical(stem), number) if dash and os.path.exists(entry / "RECORD") else None


def distributions(folders: list[str], ignored: Collection[Path] = ()) -> dict[str, str]:
    """Canonical name to version; the first folder wins, as it does for import."""
    entries = (entry for folder in folders for entry in children(Path(folder)) if entry not in ignored)
    found: dict[str, str] = {}
    for name, version in filter(None, map(identity, entries)):
        found.setdefault(name, version)
    return found


def package_folder(folders: list[str], name: str) -> Path | None:
    return next((Path(folder, name) for folder in folders if os.path.isdir(Path(folder, name))), None)
