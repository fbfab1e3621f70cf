"""Keeping what the site has set while Huawei's scripts rewrite an engine's settings, and putting those into effect."""

from __future__ import annotations

import re
import stat
from pathlib import Path
from typing import NamedTuple

from ..._base.files import children, read_text, remove, sha256_of, write_bytes
from ..._base.process import run, which
from ..._model.findings import Finding, StepError
from ..._read.handed import bytes_in
from .read import Engine

MOUNT_LISTS = Path("/etc/ascend-docker-runtime.d")
_HUAWEIS_LISTS = ("base.list", "ub_driver.list")


class Saved(NamedTuple):
    content: bytes
    mode: int


def saved(path: Path) -> Saved | None:
    content = bytes_in(path)
    return None if content is None else Saved(content, stat.S_IMODE(path.stat().st_mode))


def sites_mount_lists() -> dict[Path, Saved]:
    found = {path: saved(path) for path in children(MOUNT_LISTS) if path.name not in _HUAWEIS_LISTS and path.is_file()}
    return {path: file for path, file in found.items() if file}


def set_default(engine: Engine, name: str | None, mode: int) -> None:
    """Huawei's scripts choose their own default runtime, and close the file to everyone but root."""
    text = engine.settings.read_text(encoding="utf-8")
    if name:
        text = re.sub(engine.default_line, lambda found: f"{found.group(1)}{name}", text, count=1)
    write_bytes(engine.settings, text.encode(), mode)


class Original:
    """The settings from before the first install. They lie beside the engine's, where only root can have put them."""

    def __init__(self, engine: Engine) -> None:
        self._settings = engine.settings
        self._copy, self._seal = (Path(f"{engine.settings}.npuops-{end}") for end in ("before", "sha256"))

    def keep(self) -> None:
        """An empty copy stands for no file. An interrupted run has kept the right one already."""
        if not self._copy.exists():
            write_bytes(self._copy, *(saved(self._settings) or Saved(b"", 0o644)))
        elif self._seal.exists() and not self.is_sealed():
            write_bytes(self._seal, b"edited since")

    def saved(self) -> Saved | None:
        return saved(self._copy)

    def is_sealed(self) -> bool:
        """Nothing but our installs has changed the settings since the copy was made."""
        return read_text(self._seal) == sha256_of(self._settings)

    def seal(self) -> None:
        if read_text(self._seal) != "edited since":
            write_bytes(self._seal, str(sha256_of(self._settings)).encode())

    def drop(self) -> None:
        remove(self._copy)
        remove(self._seal)


def put_into_effect(engine: Engine) -> list[Finding]:
    """docker reads its runtimes again on a reload. containerd must restart, which its containers usually outlive."""
    systemctl = which("systemctl")
    if not systemctl or run([systemctl, "is-active", "--quiet", engine.unit], 60).rc != 0:
        return []
    verb = "reload" if engine.unit == "docker" else "restart"
    if verb == "restart" and "KillMode=process" not in run([systemctl, "show", engine.unit], 60).output.split():
        cause = f"{engine.unit} was not restarted, since its unit would then stop the running containers."
        return [
            Finding("setting-ignored", cause, "Restart it when the node is idle, to use its new settings.", "warning")
        ]
    outcome = run([systemctl, verb, engine.unit], 300)
    if outcome.rc != 0:
        cause = f"systemctl {verb} {engine.unit} {outcome.ending}."
        fix = f"Read `journalctl -u {engine.unit}`, correct {engine.settings}, and run again."
        raise StepError("node-error", cause, fix, outcome.tail(4))
    return []
