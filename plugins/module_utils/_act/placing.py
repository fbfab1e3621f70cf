"""Putting several of the stack's files in place in one call."""

from __future__ import annotations

import hashlib
from pathlib import Path

from .._base.files import open_file, sha256_of, write_bytes
from .._base.module import Journal, Run
from .._base.process import run as run_command
from .._model.findings import StepError
from .._model.typing_forms import TypedDict
from .step import OfRun


class File(TypedDict):
    """A StackFile, once the module's argument spec has filled in what it leaves out."""

    path: str
    content: str | None
    source: str | None
    mode: str


class Diff(TypedDict, total=False):
    before: str
    after: str
    before_header: str
    after_header: str
    prepared: str


class Options(OfRun):
    files: list[File]


class Returns(TypedDict, total=False):
    diff: list[Diff]


def _require_valid_shell(path: str, script: str) -> None:
    outcome = run_command(["sh", "-n", "-c", script], 60)
    if outcome.rc != 0:
        cause = f"The new {path} is not a valid shell script, so no file was written."
        raise StepError(
            "node-error",
            cause,
            "This is a fault in the collection. Report it, with the ascend_* paths that you have set.",
            outcome.tail(),
        )


def _read(path: Path) -> bytes:
    with open_file(path, "rb") as stream:
        return stream.read()


def _place(run: Journal, file: File) -> Diff | None:
    """The file's diff, if it changes. Only a script that was there is worth reading: it may hold someone's edit."""
    path, mode, source = Path(file["path"]), int(file["mode"], 8), Path(file["source"]) if file["source"] else None
    content = file["content"] or ""
    wanted = sha256_of(source) if source else hashlib.sha256(content.encode()).hexdigest()
    found = sha256_of(path)
    if found and found == wanted and path.stat().st_mode & 0o777 == mode:
        return None
    if found and found != wanted and path.suffix == ".sh" and not (source or path.is_symlink()):
        before = _read(path).decode(errors="replace")
        diff: Diff = {"before": before, "after": content, "before_header": str(path), "after_header": str(path)}
    else:
        # A dry run has staged no source.
        after = f"a copy of {source}" if source else f"sha256 {str(wanted)[:12]}, mode {mode:o}"
        diff = {"prepared": f"{path}: {f'sha256 {found[:12]}' if found else 'absent'} -> {after}\n"}
    if run.change(str(path), found, wanted):
        write_bytes(path, _read(source) if source else content.encode(), mode)
    return diff


def place_files(run: Run[Options, Returns]) -> None:
    for file in run.params["files"]:
        if file["content"] and file["path"].endswith(".sh"):
            _require_valid_shell(file["path"], file["content"])
    run.returns["diff"] = list(filter(None, (_place(run, file) for file in run.params["files"])))
