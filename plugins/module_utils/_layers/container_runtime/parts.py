"""Huawei's container runtime. Without it, the engine gets back the settings that it had."""

from __future__ import annotations

import contextlib
from pathlib import Path
from typing import Iterator

from ..._act.part import Part, existing
from ..._base.files import read_text, remove, write_bytes
from ..._base.stack import Stack
from ..._model.findings import Finding
from ..._model.hdk import CONTAINER_RUNTIME
from ..._read.provenance import Provenance
from .engine import Original, put_into_effect, saved, set_default, sites_mount_lists
from .read import ENGINES, HOME, NAME, WORK, installed

# containerd notes each container's runtime there. docker may run a containerd of its own.
_TASK_FOLDERS = ("run/containerd", "run/docker/containerd/daemon")


class _Runtime(Part):
    disturbs_jobs = in_release_folder = False
    needs_host = True

    def other_users(self) -> list[str]:
        """The engine needs the program again to stop such a container."""
        notes = (note for top in _TASK_FOLDERS for note in Path("/", top).glob("io.containerd.runtime.*/*/*/runtime"))
        return [f"container {note.parent.name[:12]}" for note in notes if read_text(note).strip() == CONTAINER_RUNTIME]

    @contextlib.contextmanager
    def while_uninstalling(self, findings: list[Finding]) -> Iterator[None]:
        engine, lists = ENGINES[str(installed()[1])], sites_mount_lists()
        before, original = saved(engine.settings), Original(engine)
        whole = original.saved() if original.is_sealed() else None
        yield
        for path, file in lists.items():
            write_bytes(path, *file)
        if whole and whole.content:
            write_bytes(engine.settings, *whole)
        elif whole:
            remove(engine.settings)
        elif before:
            default = engine.default_in(before.content.decode(errors="replace"))
            set_default(engine, None if default == NAME else default, before.mode)
        findings += put_into_effect(engine)

    def forget(self, stack: Stack) -> None:
        for engine in ENGINES.values():
            Original(engine).drop()
        super().forget(stack)


def parts(ours: Provenance, prefix: Path) -> Iterator[Part]:
    script, engine = HOME / "script/uninstall.sh", installed()[1]
    # The script does nothing without the engine's settings.
    can_run = engine in ENGINES and script.exists() and ENGINES[engine].settings.exists()
    command = ["bash", str(script), "none", str(engine)] if can_run else None
    is_ours = WORK in ours.stack.state()["installed"]
    yield _Runtime("container runtime", "container_runtime", existing([HOME]), None, is_ours, command, [WORK])
