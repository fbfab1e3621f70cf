"""The `npu_frameworks` fact: what one Python environment holds, judged against one CANN."""

from __future__ import annotations

import re
from pathlib import Path
from typing import TYPE_CHECKING

from .._base.files import read_text
from .pip_debris import debris
from .python_env import distributions, package_folder, read_environment
from .te import cann_site, needed_repairs

if TYPE_CHECKING:
    from .._model.software_facts import Frameworks


def _is_for_cuda(torch: Path | None) -> bool:
    """Its version does not tell: neither the package index's CUDA build nor conda's CPU build has a suffix."""
    return bool(torch and re.search(r"^cuda\b.*= *['\"]", read_text(torch / "version.py"), re.MULTILINE))


def read_frameworks(python: str | None, cann_home: str | None, pip_period: list[float] | None = None) -> Frameworks:
    """`pip_period` is when a pip call that never finished may have been at work."""
    interpreter, folders = read_environment(python) if python else (None, [])
    half_installed = debris(folders, pip_period)
    installed = distributions(folders, half_installed)
    repairs = needed_repairs(folders, Path(cann_home)) if interpreter and cann_home else []
    return {
        "python": interpreter,
        "site_folders": folders,
        "made_for": Path(folders[0]).parent.name[len("python") :] if folders and not interpreter else None,
        "torch_for_cuda": _is_for_cuda(package_folder(folders, "torch")),
        "packages": {
            "torch": installed.get("torch"),
            "torch_npu": installed.get("torch_npu"),
            "te": installed.get("te"),
            "topi": installed.get("topi"),
            "pypto": installed.get("pypto"),
            "mindspore": installed.get("mindspore"),
        },
        "distributions": installed,
        "half_installed": [entry.name for entry in half_installed],
        "bundled": distributions([str(cann_site(Path(cann_home)))]) if cann_home else {},
        "te_stale": any(repair.stale_copy and repair.name != "hccl" for repair in repairs),
        "te_repairs": [repair.name for repair in repairs],
    }


def import_folders(frameworks: Frameworks, cann_home: str | None) -> list[str]:
    """Where a program started through env_setup.sh finds packages: CANN's come first."""
    own = frameworks["python"]["path"] if frameworks["python"] else []
    return [str(cann_site(Path(cann_home))), *own] if cann_home else own
