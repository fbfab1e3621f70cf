"""Writing down what the vendor's trees hold once they are known to be whole."""

from __future__ import annotations

import contextlib
import os
import re
import stat
from typing import Iterator

from .._base.files import some_of, write_record
from .._base.stack import Stack
from .._model.findings import StepError
from .._model.records import Manifest
from .._read.manifest import Entry, Tree, driver_tree

# These count for a verdict, but may change: a site's own operators, what PyPTO compiles on its first import, and the
# uninstall scripts to which each package adds itself.
_ADDED = re.compile(r"/opp/vendors/|/pypto_impl[^/]*$|uninstall[^/]*\.sh$")


def _store(tree: Tree, entries: dict[str, Entry]) -> None:
    """On one line, since a CANN release has a great many files."""
    record: Manifest = {"folder": str(tree.folder), "version": tree.version, "files": entries}
    write_record(tree.record, record, compact=True)


def adopt_trees(trees: list[Tree]) -> None:
    """A tree that someone else installed is taken as whole once a check has passed on it."""
    for tree in trees:
        if not tree.entries():
            listing = tree.listing().items()
            _store(tree, {name: tree.entry(name, status, "") for name, status in listing if not _ADDED.search(name)})


def note_install(tree: Tree, package: str, before: dict[str, os.stat_result]) -> None:
    """Record what an installer wrote and removed. `before` is the tree's listing from before it ran.

    Raises if it left damage in place, which would otherwise pass for the vendor's own content from now on.
    """
    known, after = tree.entries(), {name: one for name, one in tree.listing().items() if not _ADDED.search(name)}
    written = {name for name, one in after.items() if name not in before or before[name].st_ctime_ns != one.st_ctime_ns}
    wrote_files = any(not stat.S_ISDIR(after[name].st_mode) for name in written)
    entries = {name: entry for name, entry in known.items() if name in after or name not in before}
    for name, status in after.items():
        # A folder that was there before is only being added to.
        if name in written and not (stat.S_ISDIR(status.st_mode) and name in before):
            entries[name] = tree.entry(name, status, package)
        elif not known:
            entries[name] = tree.entry(name, status, "")
    left = []
    for name, entry in list(entries.items()):
        answerable = entry.package == package or (not entry.package and package == tree.packages[-1])
        fault = tree.fault(name, entry, after.get(name)) if answerable else None
        if fault and wrote_files and not entry.package:
            del entries[name]  # every installer has run, so it was never theirs
        elif fault:
            left.append(f"{tree.prefix / name} {fault}")
    _store(tree, entries)
    if left:
        cause = f"The {package} installer reported success, but these files are still not as it first left them."
        fix = f"Read its log. To accept the files as they are, remove {tree.record} and run again."
        raise StepError("files-damaged", cause, fix, some_of(left))


@contextlib.contextmanager
def recording(stack: Stack, package: str) -> Iterator[None]:
    """Around the driver's installer, once it has been judged to have succeeded."""
    before = driver_tree(stack).listing()
    yield
    note_install(driver_tree(stack), package, before)
