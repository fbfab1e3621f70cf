"""A bundle's table of contents. docs/air-gap.md gives the format."""

from __future__ import annotations

import re
from pathlib import Path

from ...module_utils._base.files import read_record, read_text, write_record, write_text
from ...module_utils._model.findings import StepError
from .._config.bundle_contents import BundleContents

MANIFEST, SUMS = "ascend-bundle.json", "SHA256SUMS"
WHEELS, CONTROLLER, OS_PACKAGES = "wheels", "controller", "os-packages"
RECOPY = "Copy the bundle again, or run bundle.yml on it where there is a connection."
_UNREADABLE = "Copy it again, use the release of npuops.ascend in the bundle, or remove it and run bundle.yml."
_PATH = re.compile(rf"(({WHEELS}|{CONTROLLER}|{OS_PACKAGES})/)?(?!\.\.?$)[^/\\\n]+")


class Manifest(BundleContents):
    def __init__(self, folder: Path) -> None:
        try:
            record = read_record(folder / MANIFEST)
        except StepError as error:
            raise StepError("bundle-damaged", error.finding.cause, _UNREADABLE) from error
        super().__init__(folder, record.get("files", {}), record.get("wheel_sets", []))
        try:
            sound = self._is_sound()
        except (AttributeError, KeyError, TypeError):
            sound = False
        if not sound:
            raise StepError("bundle-damaged", f"{folder / MANIFEST} is not as bundle.yml writes it.", _UNREADABLE)

    def _is_sound(self) -> bool:
        return all(
            _PATH.fullmatch(path) and re.fullmatch(r"[0-9a-f]{64}", entry["sha256"]) and entry["size"] >= 0
            for path, entry in self.files.items()
        ) and all(
            {"for", "arch", "python", "glibc", "requirements"} <= one.keys() and set(one["files"]) <= self.files.keys()
            for one in self.wheel_sets
        )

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
        write_record(self.folder / MANIFEST, {"files": dict(sorted(self.files.items())), "wheel_sets": self.wheel_sets})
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
