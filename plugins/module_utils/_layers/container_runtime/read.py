"""Huawei's container runtime, and its place in the engine's settings."""

from __future__ import annotations

import re
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ..._base.files import read_pairs, read_text
from ..._base.process import which
from ..._model.hdk import CONTAINER_RUNTIME

if TYPE_CHECKING:
    from ..._base.stack import Stack
    from ..._model.facts import ContainerRuntime

WORK = "container_runtime ascend"  # as state.json names it
NAME = "ascend"  # as the engine does
HOME = Path(CONTAINER_RUNTIME).parent


class Engine(NamedTuple):
    unit: str
    daemon: str
    settings: Path
    default_line: str  # a pattern, whose second group is the default runtime's name

    def default_in(self, text: str) -> str | None:
        found = re.search(self.default_line, text)
        return found.group(2) if found else None


ENGINES = {
    "docker": Engine("docker", "dockerd", Path("/etc/docker/daemon.json"), r'("default-runtime"\s*:\s*")([^"]*)'),
    "containerd": Engine(
        "containerd",
        "containerd",
        Path("/etc/containerd/config.toml"),
        r"""(?m)^([ \t]*default_runtime_name\s*=\s*["'])([^"']*)""",
    ),
}


def installed() -> tuple[str | None, str | None]:
    """Its version and its engine."""
    record = read_pairs(HOME / "ascend_docker_runtime_install.info")
    version = record.get("version", "").lstrip("v")
    return (version, record.get("install-scene", "docker")) if version else (None, None)


def read_container_runtime(stack: Stack, name: str) -> ContainerRuntime:
    engine, (version, installed_for) = ENGINES[name], installed()
    settings = read_text(engine.settings)
    default = engine.default_in(settings)
    whole = Path(CONTAINER_RUNTIME).exists() and WORK not in stack.state()["unfinished"]
    return {
        "has_engine": which(engine.daemon) is not None,
        "version": version,
        "engine": installed_for,
        "in_effect": whole and CONTAINER_RUNTIME in settings,
        "other_default": None if default in (NAME, "runc", "") else default,
    }
