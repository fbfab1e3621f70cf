"""Whether a Python environment is whole, and who is using it."""

from __future__ import annotations

import hashlib
import os
from pathlib import Path
from typing import TYPE_CHECKING, Iterator

from .._base.files import file_stamps, read_pairs, sha256_of, some_of
from .._base.stack import Stack
from .._model.checks import checked_packages
from .._model.packages import VENV, canonical, name_of, python_version
from .._model.paths import venv_work
from .distributions import Distribution, Installed
from .environment_users import environment_users

if TYPE_CHECKING:
    from .._model.query import Query
    from .._model.software_facts import EnvironmentHealth, Frameworks, PackageHealth


_IMPORTED = (".py", ".pth", ".so")


def venv_damage(environment: Path, works: bool) -> list[str]:
    config, programs = environment / "pyvenv.cfg", environment / "bin"
    if not (os.access(environment, os.R_OK | os.X_OK) and os.listdir(environment)):
        return []
    if os.path.exists(config) and not os.access(config, os.R_OK):
        return []
    # Without these, Python starts all the same, with the system's packages.
    if not {"home", "include-system-site-packages"} <= read_pairs(config).keys():
        return [f"{config} is missing or incomplete"]
    if not works:
        return [f"{programs}/python does not start, or does not find the venv's packages"]
    return [] if os.path.exists(programs / "python3") else [f"{programs}/python3 is missing"]


def _names(folder: str) -> list[str]:
    try:
        return sorted(os.listdir(folder))
    except OSError:
        return []


def _strays(site: str, checked: list[Distribution], wanted: set[str]) -> Iterator[str]:
    """What no checked RECORD lists, and Python would import: beside the packages, or inside one."""
    known = {row[0] for one in checked if one.site == site for row in one.rows}
    folders = {path.rpartition("/")[0] for path in known if path.endswith("/__init__.py")}
    tops = {path.partition("/")[0] for path in known}
    for folder in ("", *sorted(folders)):
        for name in _names(f"{site}/{folder}"):
            path = f"{folder}/{name}" if folder else name
            # PyPTO compiles its extension into its own folder when it is first imported.
            if path in known or path in folders or path in tops or name.startswith(("__pycache__", "pypto_impl.")):
                continue
            if name.endswith(_IMPORTED) and os.path.isfile(f"{site}/{path}"):
                yield f"{path} {sha256_of(Path(site, path))}"
            elif not folder and canonical(name) in wanted:
                yield from file_stamps(Path(site, name))  # no RECORD speaks for it
            elif "." not in name and os.path.isfile(f"{site}/{path}/__init__.py"):
                yield f"{path} {sha256_of(Path(site, path, '__init__.py'))}"


def _content(installed: Installed, altered: dict[Distribution, dict[str, str]], wanted: set[str]) -> str:
    lines = []
    for one, files in altered.items():
        # Its .dist-info, and the first line of its scripts, tell how it was installed, not what.
        own = (f"{one.folder.name}/", "../")
        lines += [one.folder.name, *sorted(row[0] + row[1] for row in one.rows if not row[0].startswith(own))]
        lines += sorted(f"{path} {now}" for path, now in installed.faults(files, one).items())
        if not one.is_pips and one.name in wanted:
            lines += file_stamps(Path(one.site, one.name))
    for site in installed.sites:
        lines += _strays(site, list(altered), wanted)
    return hashlib.sha256("\n".join(lines).encode(errors="replace")).hexdigest()


def read_packages(environment: Path, frameworks: Frameworks, ours: bool, deep: bool) -> PackageHealth:
    installed = Installed(environment, frameworks["site_folders"], frameworks["half_installed"])
    python = python_version(frameworks) or frameworks["made_for"] or "3"
    wanted = installed.with_dependencies(checked_packages(), python)
    altered = {one: one.altered(deep) for one in installed.all if ours or one.name in wanted}
    damaged = {one.name: some_of(installed.damage(one, files)) for one, files in altered.items()}
    damaged = {name: lines for name, lines in damaged.items() if lines}
    managers = {one.name: one.installer for one in altered if one.name in damaged and not one.is_pips}
    present, absent = {*frameworks["distributions"], *frameworks["bundled"]}, {}
    needed_by: dict[str, list[str]] = {}
    for one in (one for one in altered if one.is_pips):
        for requirement in (need for need in one.needs(python) if name_of(need) not in present):
            absent[name_of(requirement)] = requirement
            needed_by.setdefault(name_of(requirement), []).append(one.name)
            damaged.setdefault(name_of(requirement), []).append(f"{one.name} needs {requirement}, which is gone")
    content = _content(installed, altered, wanted) if installed.sites else None
    return {"damaged": damaged, "absent": absent, "needed_by": needed_by, "installed_by": managers, "content": content}


def read_environment_health(query: Query, environment: Path, frameworks: Frameworks) -> EnvironmentHealth:
    """`damaged` has lines by package. `content` names what is installed, however often it has been reinstalled."""
    ours = not query["python_env"]
    health = read_packages(environment, frameworks, ours, query["deep"])
    if ours and venv_work(environment) not in Stack(query["stack_path"]).state()["unfinished"]:
        lines = venv_damage(environment, frameworks["python"] is not None)
        if not lines and frameworks["python"] and not frameworks["python"]["pip"]:
            health["damaged"].setdefault("pip", [f"{environment} has no pip"])
        health["damaged"].update({VENV: lines} if lines else {})
    with_extras = query["python_extras"]
    installed = Installed(environment, frameworks["site_folders"]).all if with_extras else []
    requires = {one.name: one.requires() for one in installed if one.name in with_extras}
    return {**health, "requires": requires, "users": environment_users(environment)}
