"""The names of Python packages."""

from __future__ import annotations

import re
from pathlib import PurePath
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .software_facts import Frameworks, Interpreter

VENV = "the venv"  # in `damaged`, beside the packages
CANN_PACKAGES = ("te", "topi", "hccl")
# nvidia-ml-py is a small pure-Python binding that many training libraries import on any hardware.
_CUDA = re.compile(r"(?!nvidia_ml_py)(nvidia|cuda|cupy)(_.*)?|(pytorch_)?triton")


def python_version(frameworks: Frameworks) -> str | None:
    return frameworks["python"]["version"] if frameworks["python"] else None


def python_identity(python: Interpreter) -> str:
    """The same for a venv and the Python that it was made from, by whichever name that was started."""
    return f"Python {'.'.join(python['version'].split('.')[:2])} in {python['home']}"


def pypto_version(frameworks: Frameworks) -> str | None:
    return frameworks["bundled"].get("pypto") or frameworks["packages"]["pypto"]


def canonical(name: str) -> str:
    return re.sub(r"[-_.]+", "_", name).lower()


def file_pin(file: PurePath) -> tuple[str, str]:
    """The package and the version of a wheel or a source archive."""
    if file.suffix == ".whl":
        name, version = file.name.split("-")[:2]
    else:
        name, _dash, version = re.sub(r"\.(tar\.\w+|\w+)$", "", file.name).rpartition("-")
    return canonical(name), version


def name_of(requirement: str) -> str:
    return canonical(re.split(r"[^\w.-]", requirement.strip())[0])


def is_cuda(name: str, version: str = "") -> bool:
    """One of NVIDIA's packages, a compiler for its chips, or a build that is named for CUDA."""
    return bool(_CUDA.fullmatch(canonical(name))) or version.partition("+")[2].startswith("cu")
