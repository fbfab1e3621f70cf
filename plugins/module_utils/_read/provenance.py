"""Which things in the stack's folder are ours. A name alone proves nothing: the folder may be anyone's."""

from __future__ import annotations

import contextlib
import os
import re
from pathlib import Path
from typing import TYPE_CHECKING

from .._base.files import children, link_target, read_record, read_text
from .._base.stack import Stack
from .._model.findings import StepError
from .._model.paths import BUILD_RECORD, CPU_RELEASE, LINKS, MANIFESTS, VERIFICATION_RECORD, venv_work
from .._model.sources import source_name
from .pto_isa import origin_of

if TYPE_CHECKING:
    from .._model.query import Query

_SIGNATURE = "npuops.ascend"
_RELEASE_NAME = re.compile(rf"{CPU_RELEASE}|[0-9]+\.[0-9]+\..+")
_SOURCE = re.compile(r"pto-isa-[0-9a-f]{40}|mpich-(distribution|[0-9.]+)")
_IN_TRANSIT = re.compile(r"\.?(.+?)(\.upload|\.part(\..*)?)")
# All that was ever staged, without a setting that names it, into a cache that has no record.
_STAGED_NAMES = re.compile(
    r"(Ascend-cann|Atlas-A3-cann)-[\w-]+_[0-9][\w.-]*_linux[\w-]*\.run"
    r"|(Ascend-hdk-910b|Atlas-A3-hdk)-npu-(driver|firmware)_[\w.-]+\.run"
    r"|(torch|torch_npu)-[0-9][\w.+]*-cp[0-9]+-.*\.whl"
    r"|(pto-isa-[0-9a-f]{40}|mpich-[0-9.]+)\.tar\.gz"
)
_WHEELS = re.compile(r"wheels-[0-9a-f]{12}")  # named for its content
_VENV_SECONDS = 30


def _is_record(path: Path) -> bool:
    try:
        return bool(read_record(path))
    except StepError:
        return False


def staged_name(file: Path) -> str:
    """The name that a file in the cache has, or will have once it is whole."""
    partial = _IN_TRANSIT.fullmatch(file.name)
    return partial.group(1) if partial else file.name


class Provenance:
    def __init__(self, query: Query) -> None:
        self.query, self.stack = query, Stack(query["stack_path"])
        self._state = self.stack.state()
        self._logs = children(self.stack.path / "logs")
        self.releases = [folder for folder in self.stack.releases() if self._is_release(folder)]
        self.provisioned = bool(self.releases or self._state["installed"] or self._state["known"])
        self.cached = self._cached()
        self.provisioned = self.provisioned or bool(self.cached)

    def _known(self, path: Path) -> bool:
        return str(path.relative_to(self.stack.path)) in self._state["known"]

    def _logged_making(self, venv: Path) -> bool:
        """Our log of a venv is begun just before venv writes its first file."""
        with contextlib.suppress(OSError):
            made = (venv / "pyvenv.cfg").stat().st_mtime
            logs = (log for log in self._logs if re.fullmatch(r"[0-9T]{15}-venv\.log", log.name))
            return any(0 <= made - log.stat().st_mtime < _VENV_SECONDS for log in logs)
        return False

    def _is_release(self, folder: Path) -> bool:
        venv, works = folder / "venv", [*self._state["installed"], *self._state["unfinished"]]
        return (
            self._known(folder)
            or venv_work(venv) in works
            or any(work.startswith(f"toolkit {folder.name} ") for work in works)
            or any(_SIGNATURE in read_text(folder / name)[:400] for name in ("set_env.sh", "env_setup.sh"))
            or any(_is_record(folder / name) for name in (VERIFICATION_RECORD, BUILD_RECORD, *MANIFESTS.values()))
            or bool(_RELEASE_NAME.fullmatch(folder.name) and self._logged_making(venv))
        )

    def _linked_sources(self) -> set[str | None]:
        return {origin_of(folder / "pto-isa", self.stack.sources) for folder in self.releases}

    def _was_staged(self, name: str) -> bool:
        named = {self.query["vsix"], *(Path(file).name for file in self.query["files"])}
        for_build = re.fullmatch(r"cmake-.*\.tar\.gz", name) and any("pypto-build" in log.name for log in self._logs)
        is_headers = name != source_name(name) and source_name(name) in self._linked_sources()
        return bool(
            _STAGED_NAMES.fullmatch(name) or _WHEELS.fullmatch(name) or name in named or for_build or is_headers
        )

    def _cached(self) -> list[Path]:
        record = self.stack.cache_record()
        return [
            file
            for file in children(self.stack.cache)
            if staged_name(file) in record["staged"]
            or (self.provisioned and _WHEELS.fullmatch(file.name))
            or (file.name in record["earlier"] and not file.is_symlink() and self._was_staged(staged_name(file)))
        ]

    def sources(self) -> list[Path]:
        unpacked = {*(source_name(file.name) for file in self.cached), *self._linked_sources()}
        return [
            folder
            for folder in children(self.stack.sources)
            if self._known(folder)
            or folder.name in unpacked
            # We keep only what MPICH installs, so a tree of its sources is someone's.
            or (self.provisioned and _SOURCE.fullmatch(folder.name) and not os.path.exists(folder / "configure"))
        ]

    def _is_link(self, name: str) -> bool:
        link = self.stack.path / name
        first, *rest = Path(link_target(link) or "/").parts or ("/",)
        if first == "releases" and rest:
            folder = self.stack.release(rest[0])
            return folder in self.releases or (self.provisioned and not os.path.lexists(folder))
        current_is_gone = self.provisioned and not os.path.lexists(self.stack.path / "current")
        return first == "current" and rest == [name] and name != first and (current_is_gone or self._is_link(first))

    def links(self) -> list[Path]:
        return [self.stack.path / name for name in (*LINKS, "previous") if self._is_link(name)]

    def known(self) -> list[str]:
        """All that is ours now, as state.json lists it."""
        return sorted(str(path.relative_to(self.stack.path)) for path in (*self.releases, *self.sources()))
