"""The folder of the environments' locks, beside ascend_lock_file."""

from __future__ import annotations

import re
from dataclasses import dataclass
from pathlib import Path

from ...module_utils._model.findings import StepError
from ...module_utils._model.locks import Locked, read_lock

_FIX = "Restore it from version control, or run lock.yml to resolve it again."


@dataclass(frozen=True)
class Locks:
    lock_file: str
    renewing: bool = False  # the run is lock.yml's

    @property
    def folder(self) -> Path:
        path = Path(self.lock_file)
        return path.with_name(f"{path.name.removesuffix('.json')}.d")

    def read(self, name: str) -> list[Locked] | None:
        file = self.folder / name
        try:
            entries = read_lock(file.read_text(encoding="utf-8-sig", errors="replace"))
        except FileNotFoundError:
            return None
        except OSError as error:
            raise StepError("state-unreadable", f"{file} cannot be read ({error.strerror}).", _FIX) from None
        except ValueError as error:
            raise StepError("state-unreadable", f"{file} has the stray line {str(error)!r}.", _FIX) from None
        loose = [entry.name for entry in entries if not entry.is_exact]
        if loose or not entries:
            fault = f"has no digest for {', '.join(loose)}" if loose else "names no package"
            raise StepError("state-unreadable", f"{file} {fault}.", _FIX)
        return entries

    def nearest(self, name: str) -> str:
        """The text of the latest lock of that environment on that kind of node, whatever its inputs."""
        others = self.folder.glob(f"{name.rpartition('-')[0]}-*.txt")
        latest = max(others, key=lambda file: file.stat().st_mtime, default=None)
        return latest.read_text(encoding="utf-8-sig", errors="replace") if latest else ""

    def for_each_glibc(self, name: str) -> dict[str, list[Locked]]:
        """The locks that differ from this one in nothing but the nodes' glibc, by its version."""
        start, _word, rest = name.rpartition("-glibc")
        alike = re.compile(rf"{re.escape(start)}-glibc(2\.[0-9]+)-{re.escape(rest.rpartition('-')[2])}")
        matches = filter(None, (alike.fullmatch(file.name) for file in sorted(self.folder.glob("*.txt"))))
        return {match[1]: self.read(match[0]) or [] for match in matches}
