"""The packages that are installed in an environment, held against the RECORD that their installer wrote."""

from __future__ import annotations

import base64
import csv
import json
import os
import re
import stat
import zipfile
from pathlib import Path
from typing import Collection, Iterable

from .._base.files import children, is_real_folder, read_text, sha256_of
from .._model.markers import holds, marker_values
from .._model.packages import CANN_PACKAGES, name_of
from .python_env import identity

MISSING = "is missing"
_NOBODY_ELSES = ("", "pip", "uv")


def _is_script(path: str) -> bool:
    return path.startswith(("../", "/"))


def is_module(path: str) -> bool:
    return path.endswith(".py") and not _is_script(path)


def record_digest(file: str) -> str | None:
    digest = sha256_of(Path(file))
    return digest and f"sha256={base64.urlsafe_b64encode(bytes.fromhex(digest)).decode().rstrip('=')}"


def _requires(metadata: str) -> list[str]:
    return re.findall(r"^Requires-Dist: *(.*\S)", metadata.partition("\n\n")[0], re.MULTILINE)


def wheel_requires(wheel: Path) -> list[str]:
    with zipfile.ZipFile(wheel) as archive:
        name = next(name for name in archive.namelist() if re.fullmatch(r"[^/]+\.dist-info/METADATA", name))
        return _requires(archive.read(name).decode(errors="replace"))


class Distribution:
    def __init__(self, folder: Path, name: str, version: str) -> None:
        self.folder, self.name, self.version = folder, name, version
        self.site = str(folder.parent)
        self.record = folder / "RECORD"
        self.installer = read_text(folder / "INSTALLER").strip()
        self.written_at = self.record.stat().st_mtime_ns if os.path.isfile(self.record) else -1
        self._rows: list[list[str]] | None = None

    @property
    def is_pips(self) -> bool:
        """conda and the OS rewrite files after their RECORD was made, and must do their own repairs."""
        return self.installer in _NOBODY_ELSES

    @property
    def is_lost(self) -> bool:
        """Its RECORD is gone or empty, and not merely closed to this user."""
        readable = os.access(self.record if self.written_at >= 0 else self.folder, os.R_OK)
        return self.is_pips and readable and not (self.rows or self.all_rows())

    def all_rows(self) -> list[list[str]]:
        text = read_text(self.record) if self.written_at >= 0 else ""
        try:
            return [row for row in csv.reader(text.replace("\0", "").splitlines()) if len(row) == 3]
        except csv.Error:
            return []

    @property
    def rows(self) -> list[list[str]]:
        """Path, digest and size of the files that can be judged. Python rewrites a .pyc as it likes."""
        if self._rows is None:
            self._rows = [row for row in self.all_rows() if row[1] and row[2].isdecimal() and row[0][-4:] != ".pyc"]
        return self._rows

    @property
    def origin(self) -> str | None:
        """What to give pip for this very build; None if it came from an index."""
        try:
            source = json.loads(read_text(self.folder / "direct_url.json"))
            vcs = source.get("vcs_info")
            address = str(source["url"])  # foreign
            url = f"{vcs['vcs']}+{address}@{vcs['commit_id']}" if vcs else address
            return f"{url}#subdirectory={source['subdirectory']}" if "subdirectory" in source else url
        except (ValueError, KeyError, TypeError, AttributeError):
            return None

    def requires(self) -> list[str]:
        return _requires(read_text(self.folder / "METADATA"))

    def needs(self, python: str) -> list[str]:
        """CANN's wheels name packages that it brings in other ways, and are installed without them."""
        values = marker_values(python)
        lines = (line.partition(";") for line in self.requires() if self.name not in CANN_PACKAGES)
        return [wanted.strip() for wanted, _semicolon, marker in lines if holds(marker, values)]

    def altered(self, deep: bool, proven: Collection[str] = ()) -> dict[str, str]:
        """Each file that is not as recorded, with its digest or what it is instead. The `proven` are not looked at."""
        try:
            site = os.open(self.site, os.O_RDONLY)  # shorter paths are looked up much sooner
        except OSError:
            return {}
        found, pips, recorded_at = {}, self.is_pips, -1 if deep else self.written_at
        for path, digest, size in (row for row in self.rows if row[0] not in proven and (pips or is_module(row[0]))):
            try:
                status = os.stat(path, dir_fd=site)
            except (FileNotFoundError, NotADirectoryError):
                found[path] = MISSING
                continue
            except OSError:
                continue  # permissions are judged elsewhere
            resized = status.st_size != int(size)
            if not stat.S_ISREG(status.st_mode):
                found[path] = MISSING
            # A script's first line is rewritten when an environment is cloned or moved.
            elif (resized or status.st_mtime_ns > recorded_at) and pips and not (_is_script(path) and status.st_size):
                now = record_digest(os.path.join(self.site, path))
                if now and (resized or (digest.startswith("sha256=") and now != digest.rstrip("="))):
                    found[path] = now
        os.close(site)
        return found


class Installed:
    """What lies in the environment itself. The system's or the user's folders on its path are not its own."""

    def __init__(self, environment: Path, folders: Iterable[str], ignored: Collection[str] = ()) -> None:
        inside = f"{os.path.realpath(environment)}/"
        self.sites = [site for site in dict.fromkeys(map(os.path.realpath, folders)) if site.startswith(inside)]
        self.all: list[Distribution] = []
        for entry in (entry for site in self.sites for entry in children(Path(site))):
            wanted = entry.suffix == ".dist-info" and entry.name not in ignored and is_real_folder(entry)
            found = identity(entry) if wanted else None
            if found:
                self.all.append(Distribution(entry, *found))
        self.by_name = {one.name: one for one in reversed(self.all)}

    def with_dependencies(self, names: Iterable[str], python: str) -> set[str]:
        found, waiting = set(), list(names)
        while waiting:
            name = waiting.pop()
            if name not in found:
                found.add(name)
                waiting += map(name_of, self.by_name[name].needs(python) if name in self.by_name else [])
        return found

    def faults(self, altered: dict[str, str], of: Distribution) -> dict[str, str]:
        """Where two packages ship one file, the later one's is no damage to the earlier."""
        if set(altered.values()) <= {MISSING}:
            return altered
        others = (row for one in self.all if one is not of and one.site == of.site for row in one.rows)
        theirs = {path for path, digest, _size in others if altered.get(path) == digest}
        return {path: now for path, now in altered.items() if path not in theirs}

    def damage(self, of: Distribution, altered: dict[str, str]) -> list[str]:
        if of.is_lost:
            return [f"{of.record} is missing or empty"]
        return [
            f"{os.path.normpath(os.path.join(of.site, path))} {now if now == MISSING else 'was altered'}"
            for path, now in self.faults(altered, of).items()
        ]
