"""What the vendor's trees held when they were last known to be whole, and how they differ from that now."""

from __future__ import annotations

import contextlib
import hashlib
import os
import re
import stat
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, cast

from .._base.files import nearest_existing, read_record, sha256_of
from .._base.walk import walk
from .._model.cann import find_release, nnal_folder
from .._model.findings import StepError
from .._model.paths import MANIFESTS
from .hdk import installed_hdk

if TYPE_CHECKING:
    from .._base.stack import Stack
    from .._model.records import Manifest
    from .._model.software_facts import Cann

# What programs write there while they run, and the records that every later package rewrites.
_VOLATILE = re.compile(r"^(__pycache__|kernel_meta|version\.cfg)$|\.(pyc|log|lock|info)$")
_READING = 0o555


class Entry(NamedTuple):
    mode: int
    size: int
    modified: int
    content: str | None  # a file's digest or a link's target
    package: str  # empty for what was there before we kept a record


def _hidden(path: Path) -> bool:
    """In a folder that this login may not look into."""
    return not os.access(nearest_existing(path.parent), os.R_OK | os.X_OK) and nearest_existing(path.parent).is_dir()


@dataclass
class Tree:
    record: Path
    prefix: Path
    folder: Path
    version: str | None
    packages: tuple[str, ...]  # in the order of their installation

    def listing(self) -> dict[str, os.stat_result]:
        """By their paths from the prefix, with the folders that lead to the tree."""
        way = [place for place in (self.folder, *self.folder.parents) if self.prefix in (place, *place.parents)]
        found = {str(place.relative_to(self.prefix)): place.stat() for place in way if os.path.exists(place)}
        start = len(str(self.prefix)) + 1
        found.update((path[start:], status) for path, status in walk(self.folder, _VOLATILE))
        return found

    def entries(self) -> dict[str, Entry]:
        """A record that is damaged, or of another install, is none. The next passing check makes a new one."""
        with contextlib.suppress(StepError, KeyError, TypeError, AttributeError):
            record = cast("Manifest", read_record(self.record))
            if (record["folder"], record["version"]) == (str(self.folder), self.version):
                return {name: Entry(*entry) for name, entry in record["files"].items()}
        return {}

    def content(self, name: str, status: os.stat_result) -> str | None:
        path = self.prefix / name
        if stat.S_ISLNK(status.st_mode):
            return os.readlink(path)
        return sha256_of(path) if stat.S_ISREG(status.st_mode) else None

    def entry(self, name: str, status: os.stat_result, package: str) -> Entry:
        return Entry(status.st_mode, status.st_size, status.st_mtime_ns, self.content(name, status), package)

    def fault(self, name: str, entry: Entry, status: os.stat_result | None, deep: bool = False) -> str | None:
        """A file is read only if its time has changed, unless `deep`."""
        if status is None:
            return None if _hidden(self.prefix / name) else "is missing"
        if stat.S_IFMT(status.st_mode) != stat.S_IFMT(entry.mode):
            return "is another kind of file"
        if stat.S_ISREG(entry.mode) and status.st_size != entry.size:
            return f"has {status.st_size} bytes, not {entry.size}"
        doubtful = entry.content and (deep or status.st_mtime_ns != entry.modified)
        # Content that this login may not read is a matter of permissions.
        return "has other content" if doubtful and self.content(name, status) not in (entry.content, None) else None


def driver_tree(stack: Stack) -> Tree:
    driver = installed_hdk()[0]
    prefix = Path(driver["prefix"])
    return Tree(stack.path / MANIFESTS["driver"], prefix, prefix / "driver/lib64", driver["version"], ("driver",))


def cann_trees(stack: Stack, cann: Cann, version: str) -> list[Tree]:
    release, nnal = find_release(cann, version), nnal_folder(cann, version)
    if release is None:
        return []
    version, prefix = release["version"], Path(cann["prefix"])
    records = stack.release(version)
    trees = [Tree(records / MANIFESTS["cann"], prefix, Path(release["path"]), version, ("toolkit", "ops"))]
    if nnal:
        trees.append(
            Tree(
                records / MANIFESTS["nnal"],
                prefix,
                Path(nnal).parent / Path(os.path.realpath(nnal)).name,
                version,
                ("nnal",),
            )
        )
    return trees


@dataclass
class Condition:
    """Of some trees."""

    damage: dict[str, list[str]] = field(default_factory=dict)  # by the package whose installer repairs it
    closed: dict[str, int] = field(default_factory=dict)  # each path that has lost permissions, with those
    stamp: str = ""  # changes with any file, a new one too


def inspect(trees: list[Tree], deep: bool = False, spared: str | None = None) -> Condition:
    """`spared` is a word in the paths of files that something else of ours replaces, and judges."""
    found, stamps = Condition(), hashlib.sha256()
    for tree in trees:
        listing = tree.listing()
        files = ((name, one) for name, one in listing.items() if not stat.S_ISDIR(one.st_mode))
        stamps.update(ascii(sorted((name, one.st_size, one.st_mtime_ns) for name, one in files)).encode())
        for name, entry in tree.entries().items():
            status = listing.get(name)
            fault = None if spared and spared in name else tree.fault(name, entry, status, deep)
            if fault:
                for package in [entry.package] if entry.package else tree.packages:
                    found.damage.setdefault(package, []).append(f"{tree.prefix / name} {fault}")
            elif status and entry.mode & ~status.st_mode & _READING:
                found.closed[str(tree.prefix / name)] = entry.mode & ~status.st_mode & _READING
    found.stamp = stamps.hexdigest()
    return found
