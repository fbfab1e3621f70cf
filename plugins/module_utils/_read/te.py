"""Whether an environment's te, topi and hccl are the active CANN's. te is always 0.4.0, so content decides."""

from __future__ import annotations

import hashlib
import zipfile
import zlib
from dataclasses import dataclass
from pathlib import Path

from .._base.files import children, sha256_of
from .._model.packages import CANN_PACKAGES
from .cann import arch_folder
from .python_env import package_folder


@dataclass
class Repair:
    """Install `wheel`; without one, remove the environment's copy so that only CANN's own can be imported."""

    name: str
    stale_copy: Path | None
    wheel: Path | None


def cann_site(home: Path) -> Path:
    return home / "python/site-packages"


def shipped_wheel(home: Path, name: str) -> Path | None:
    folders = (home / "lib64", arch_folder(home) / "lib64", home / "fwkacllib/lib64")
    return next((file for folder in folders for file in children(folder) if file.match(f"{name}-*.whl")), None)


def _folder_content(folder: Path) -> dict[str, str | None]:
    files = (file for file in folder.rglob("*") if file.suffix != ".pyc" and file.is_file())
    return {str(file.relative_to(folder.parent)): sha256_of(file) for file in files}


def _wheel_content(wheel: Path, name: str) -> dict[str, str | None]:
    try:
        with zipfile.ZipFile(wheel) as archive:
            files = (file for file in archive.namelist() if file.startswith(f"{name}/"))
            return {
                file: hashlib.sha256(archive.read(file)).hexdigest()
                for file in files
                if not file.endswith(("/", ".pyc"))
            }
    except (OSError, EOFError, zipfile.BadZipFile, zlib.error):
        return {}


def needed_repairs(site_folders: list[str], home: Path) -> list[Repair]:
    repairs = []
    for name in CANN_PACKAGES:
        copy = package_folder(site_folders, name)
        wheel = shipped_wheel(home, name)
        bundled = package_folder([str(cann_site(home))], name)
        if copy is None:
            if wheel and not bundled:
                repairs.append(Repair(name, None, wheel))
            continue
        wanted = _wheel_content(wheel, name) if wheel else _folder_content(bundled) if bundled else None
        if _folder_content(copy) != wanted:
            repairs.append(Repair(name, copy, wheel))
    return repairs
