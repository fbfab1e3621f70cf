"""Whether a set of PTO-ISA headers suits the installed PyPTO. Headers can be too new as well as too old."""

from __future__ import annotations

import os
import re
from pathlib import Path
from typing import TYPE_CHECKING, Iterator

from .._base.files import read_text
from .._model.packages import pypto_version
from .._model.versions import older
from .cann import arch_folder
from .frameworks import import_folders
from .python_env import package_folder

if TYPE_CHECKING:
    from .._model.software_facts import Frameworks

# From PyPTO 0.2.1 generated kernels name these, even where its own headers do not.
_ALGORITHM_ENUMS = {"FmodSAlgorithm", "RemSAlgorithm", "DivAlgorithm", "ExpAlgorithm", "SqrtAlgorithm"}
_COMPILER_ATTRIBUTES = {"last_use"}
_COMMENT_OR_STRING = re.compile(r'//[^\n]*|/\*.*?\*/|"(?:\\.|[^"\\\n])*"', re.DOTALL)
_HEADERS = (".h", ".hpp", ".inc")


def _header_code(folder: Path) -> Iterator[str]:
    for parent, _folders, files in os.walk(folder):
        for name in files:
            if name.endswith(_HEADERS):
                yield _COMMENT_OR_STRING.sub(" ", read_text(Path(parent, name)))


def required_names(frameworks: Frameworks, cann_home: str | None) -> set[str] | None:
    """None without PyPTO."""
    pypto = package_folder(import_folders(frameworks, cann_home), "pypto")
    if pypto is None:
        return None
    code = _header_code(pypto / "lib/include/tileop")
    names = {name for text in code for name in re.findall(r"\bpto\s*::\s*([A-Za-z_]\w*)", text)}
    version = pypto_version(frameworks)
    if version and not older(version, "0.2.1"):
        names |= _ALGORITHM_ENUMS
    return names - _COMPILER_ATTRIBUTES


def missing_names(names: set[str], root: Path) -> list[str]:
    """`root` is what PTO_TILE_LIB_CODE_PATH would name."""
    if not os.path.isdir(root / "include/pto"):
        return ["include/pto"]
    missing = set(names)
    for code in _header_code(root / "include/pto"):
        missing.difference_update(re.findall(r"\w+", code))
        if not missing:
            break
    return sorted(missing)


def cann_headers(cann_home: str) -> Path:
    home = Path(cann_home)
    return arch_folder(home) if os.path.isdir(arch_folder(home) / "include/pto") else home


def origin_of(link: Path, sources: Path) -> str | None:
    """`cann`, or the name of the archive that the release's link leads into."""
    if not os.path.isdir(link):
        return None
    target = Path(os.readlink(link)) if os.path.islink(link) else link
    return target.relative_to(sources).parts[0] if sources in target.parents else "cann"
