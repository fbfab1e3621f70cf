"""A bundle's table of contents. docs/air-gap.md gives the format."""

from __future__ import annotations

import re
from pathlib import Path
from typing import TypedDict

from ...module_utils._base.files import filled, read_record, read_text, write_record, write_text
from ...module_utils._model.findings import StepError
from .._config.bundle_contents import BundleContents, BundledFile, WheelSet
from .._config.python_packages import read_wheel

MANIFEST, SUMS = "ascend-bundle.json", "SHA256SUMS"
WHEELS, CONTROLLER, OS_PACKAGES = "wheels", "controller", "os-packages"
RECOPY = "Copy the bundle again, or run bundle.yml on it where there is a connection."
_UNREADABLE = (
    "Copy the bundle again, or install the release of npuops.ascend that is in its controller folder. "
    f"To rebuild the bundle, remove its {MANIFEST} and run bundle.yml."
)
_SOURCES = (".tar.gz", ".tgz", ".tar.bz2", ".tar.xz", ".tar", ".zip")
_PATH = re.compile(rf"(({WHEELS}|{CONTROLLER}|{OS_PACKAGES})/)?(?!\.\.?$)[^/\\\n]+")


class _ManifestRecord(TypedDict):
    files: dict[str, BundledFile]
    wheel_sets: list[WheelSet]


def _is_sound(record: _ManifestRecord) -> bool:
    """It comes straight from the file, so any part may be of another kind."""
    try:
        return all(
            _PATH.fullmatch(path) and re.fullmatch(r"[0-9a-f]{64}", entry["sha256"]) and entry["size"] >= 0
            for path, entry in record["files"].items()
        ) and all(
            WheelSet.__required_keys__ <= one.keys()
            and all(path in record["files"] and (read_wheel(path) or path.endswith(_SOURCES)) for path in one["files"])
            for one in record["wheel_sets"]
        )
    except (AttributeError, KeyError, TypeError):
        return False


class Manifest(BundleContents):
    def __init__(self, folder: Path) -> None:
        blank: _ManifestRecord = {"files": {}, "wheel_sets": []}
        try:
            record = filled(blank, read_record(folder / MANIFEST))
        except StepError as error:
            raise StepError("bundle-damaged", error.finding.cause, _UNREADABLE) from error
        if not _is_sound(record):
            raise StepError("bundle-damaged", f"{folder / MANIFEST} is not as bundle.yml writes it.", _UNREADABLE)
        super().__init__(folder, record["files"], record["wheel_sets"])

    def digest(self, path: str) -> str | None:
        return self.files[path]["sha256"] if path in self.files else None

    def forget(self, paths: list[str]) -> None:
        self.files = {path: entry for path, entry in self.files.items() if path not in paths}
        self.wheel_sets = [one for one in self.wheel_sets if not set(one["files"]).intersection(paths)]

    def sums_are_current(self) -> bool:
        return read_text(self.folder / SUMS) == self._sums()

    def _sums(self) -> str:
        return "".join(f"{entry['sha256']}  {path}\n" for path, entry in sorted(self.files.items()))

    def save(self) -> None:
        record: _ManifestRecord = {"files": dict(sorted(self.files.items())), "wheel_sets": self.wheel_sets}
        write_record(self.folder / MANIFEST, record)
        write_text(self.folder / SUMS, self._sums())


def bundle_at(source: str | None) -> Manifest | None:
    """None for the vendors' addresses, a mirror or a plain folder."""
    if source is None or "://" in source:
        return None
    folder = Path(source)
    if read_text(folder / MANIFEST).strip():
        return Manifest(folder)
    # Taken for a plain folder, it would fail only at pip, with the node half changed.
    if (folder / MANIFEST).exists() or all((folder / name).is_dir() for name in (WHEELS, OS_PACKAGES)):
        raise StepError("bundle-damaged", f"{folder} is a bundle, but its {MANIFEST} is missing or empty.", RECOPY)
    return None
