"""What root may take from a checkout that a user can write: nothing that it would then run itself."""

from __future__ import annotations

import re
import zipfile
from pathlib import Path

from ..._model.findings import StepError
from ..._model.packages import canonical

# Those of PyPTO's python/requirements.txt, from r0.2.0 to master. Any other could bring code that Python runs at start.
_KNOWN = frozenset(
    {"build", "matplotlib", "packaging", "pandas", "pip", "plotly", "psutil", "pybind11", "pytest", "pytest_cov"}
    | {"pytest_forked", "pytest_xdist", "pyyaml", "setproctitle", "setuptools", "sympy", "tabulate"}
)
_PLAIN = re.compile(r"([A-Za-z0-9][\w.-]*?)((?:[<>=!~]=?[0-9][\w.*+]*,?)*)")
_OWN_FOLDER = re.compile(r"(pypto\w*|pypto-[\w.+]+\.dist-info)/.*")
_FILE_SUFFIXES = (".whl", ".zip", ".tar", ".gz", ".tgz", ".bz2", ".tbz", ".xz", ".txz", ".lz", ".tlz", ".lzma")
_FIX = (
    "Give ascend_pypto_source as a git address, run as the checkout's owner with sudo, "
    "or build into an ascend_python_env and an ascend_install_path of that user's."
)


def refusal(opening: str, what: str, evidence: list[str] | None = None) -> StepError:
    return StepError("prefix-permissions", f"{opening}, so root will not {what}.", _FIX, evidence)


def vetted_requirements(text: str, installed: dict[str, str], opening: str) -> list[str]:
    """Names and versions alone, of PyPTO's usual packages. Whoever installed another one has vouched for it."""
    lines = filter(None, ("".join(line.partition("#")[0].split()) for line in text.splitlines()))
    vetted, others = [], []
    for line in lines:
        # pip takes a word that ends like an archive for a file.
        plain = None if line.lower().endswith(_FILE_SUFFIXES) else _PLAIN.fullmatch(line)
        if plain and canonical(plain.group(1)) in _KNOWN:
            vetted.append(line)
        elif not (plain and canonical(plain.group(1)) in installed):
            others.append(line[:200])
    if others:
        raise refusal(opening, "install these of the checkout's requirements; install them yourself", others)
    return vetted


def vet_wheel(wheel: Path, opening: str) -> None:
    """A .pth file, a script or another package's folder would be run by root's next pip."""
    try:
        with zipfile.ZipFile(wheel) as archive:
            names = archive.namelist()
            scripts = [archive.read(name).decode() for name in names if name.endswith(".dist-info/entry_points.txt")]
    except (zipfile.BadZipFile, UnicodeError) as error:
        cause = f"The build left {wheel.name}, which is not a wheel ({error})."
        raise StepError("build-failed", cause, "Fix the checkout's build, and run again.") from error
    strays = [name for name in names if not _OWN_FOLDER.fullmatch(name) or ".." in name.split("/")]
    entries = filter(None, (line.strip() for text in scripts for line in text.splitlines()))
    strays += [line for line in entries if not re.fullmatch(r"\[\w+_scripts\]|pypto[\w-]* *= *[\w.:]+", line)]
    if strays:
        raise refusal(opening, f"install {wheel.name}, which holds more than PyPTO", strays[:10])
