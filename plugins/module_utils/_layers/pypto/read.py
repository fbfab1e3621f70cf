"""What a PyPTO checkout needs in order to be built, and whether the installed PyPTO was built from it."""

from __future__ import annotations

import hashlib
import os
import re
from pathlib import Path
from typing import TYPE_CHECKING

from ..._base.files import file_stamps, filled, read_record, read_text
from ..._model.packages import python_version
from ..._model.paths import BUILD_RECORD, CPU_RELEASE
from ..._read.frameworks import import_folders
from ..._read.python_env import package_folder

if TYPE_CHECKING:
    from ..._model.facts import BuildArchive, Checkout, PyptoSource, Recipe
    from ..._model.query import Remote
    from ..._model.records import BuildRecord
    from ..._model.software_facts import Frameworks

# Its address is written in v9.1.0's tree; later trees clone instead, so for them it is inferred.
_CMAKE_PACKAGE_URL = "https://raw.gitcode.com/cann/cmake/archive/refs/heads/{tag}.tar.gz"
_NEVER_BUILT: BuildRecord = {"commit": None, "edits": None, "cann": None, "python": None, "installed": None}


def read_recipe(checkout: Path, with_cann: bool) -> Recipe:
    """The revision's own build script tells its recipe. Only CANN can take a .run, so other nodes get a wheel."""
    script = read_text(checkout / "build_ci.py")
    if "--just_build_whl" in script:
        flags, for_run, for_wheel = [], [], ["--just_build_whl"]
    elif "--whl_into_run" in script:
        flags, for_run, for_wheel = ["--py_abi=37", "--plat_name=manylinux2014"], ["--whl_into_run"], []
    else:
        pip = ["-m", "pip", "wheel", ".", "--verbose", "--no-build-isolation", "--no-deps", "--no-index"]
        return {"product": "wheel", "arguments": [*pip, "--wheel-dir=build_out"], "archives": []}
    return {
        "product": "run" if with_cann else "wheel",
        "arguments": ["build_ci.py", "--clean", "--no_isolation", *flags, *(for_run if with_cann else for_wheel)],
        "archives": _cmake_package(checkout) if with_cann or for_wheel else [],
    }


def _cmake_package(checkout: Path) -> list[BuildArchive]:
    rules = read_text(checkout / "cmake/fetch_cann_cmake.cmake")
    tag = re.search(r'CANN_CMAKE_TAG\s+"([\w.-]+)"', rules)
    stem = re.search(r"\}/([\w-]*)\$\{CANN_CMAKE_TAG\}\.tar\.gz", rules)
    digest = re.search(r"SHA256=([0-9a-f]{64})", rules)
    if not (tag and stem and digest):
        return []
    url = _CMAKE_PACKAGE_URL.format(tag=tag.group(1))
    inferred = _CMAKE_PACKAGE_URL.format(tag="${CANN_CMAKE_TAG}") not in rules
    return [
        {"name": f"{stem.group(1)}{tag.group(1)}.tar.gz", "url": url, "sha256": digest.group(1), "inferred": inferred}
    ]


def build_state(
    checkout: Checkout | None, frameworks: Frameworks, cann_home: str | None, cann_version: str
) -> BuildRecord:
    """What a build depends on, and what it left. A change in either calls for another."""
    package = package_folder(import_folders(frameworks, cann_home), "pypto")
    return {
        "commit": checkout["commit"] if checkout else None,
        "edits": checkout["edits"] if checkout else None,
        "cann": cann_home and f"{cann_version} in {cann_home}",
        "python": python_version(frameworks),
        "installed": hashlib.sha256("".join(file_stamps(package)).encode()).hexdigest() if package else None,
    }


def read_source(
    path: str | None, folder: Path, release: str, frameworks: Frameworks, cann_home: str | None
) -> PyptoSource:
    """`folder` holds the record."""
    stored = read_record(folder / BUILD_RECORD)
    record = filled(_NEVER_BUILT, stored)
    checkout = None
    if path:
        from ..._read.git import read_checkout

        checkout = read_checkout(Path(path))
    state = build_state(checkout, frameworks, cann_home, release) if path or stored else record
    return {
        "path": path,
        "exists": bool(path and os.path.exists(Path(path, ".git"))),
        "checkout": checkout,
        "recipe": read_recipe(Path(path), release != CPU_RELEASE) if path and checkout else None,
        "built": record["commit"] if record["installed"] == state["installed"] else None,
        "differs": [key for key, value in state.items() if (key, value) not in record.items()],
        "remote_commit": None,
    }


def with_remote(source: PyptoSource, remote: Remote | None, token: str | None) -> PyptoSource:
    """Asks the server, so only the plan's reading has it."""
    if not (remote and source["path"] and source["checkout"]):
        return source
    from ..._read.git import remote_commit

    return {**source, "remote_commit": remote_commit(Path(source["path"]), remote["url"], remote["ref"], token)}
