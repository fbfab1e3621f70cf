"""What the container engines say of their running containers' chips."""

from __future__ import annotations

import json
import os
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING, Any, Collection, Iterator, NamedTuple

from .._base.process import Outcome, run, which

if TYPE_CHECKING:
    from .._model.hardware_facts import Holder
    from .._model.typing_forms import Json

DEVICE = re.compile(r"/dev/(?:v?davinci[0-9]+|davinci_manager|devmm_svm|hisi_hdc)\b")
SHORT_ID = 12
_TIMEOUT = 20
_VISIBLE = re.compile(r"(?<![\w])ASCEND_VISIBLE_DEVICES=([^\"\0]*)")
_CDI = re.compile(r"(?i)\b(?:ascend|huawei)\.com/(?:npu|ascend\w*)=([\w-]+)")
_HOST_ONLY_NODES = {"kmsg", "mem", "port", "autofs", "loop-control", "cpu_dma_latency", "tty0"}
_CONTAINERD_SOCKETS = ("run/containerd/containerd.sock", "run/k3s/containerd/containerd.sock")


class Container(NamedTuple):
    id: str
    name: str
    devices: list[str] | None  # None where they are unknown
    image: str = ""
    unit: str | None = None


class _Client(NamedTuple):
    engine: str
    argv: list[str]
    listing: tuple[str, ...] = ("ps", "-q")
    describing: tuple[str, ...] = ("inspect",)
    one_at_a_time: bool = False


class _Silent(Exception):
    """An engine that runs, and does not say what it runs."""

    def __init__(self, outcome: Outcome) -> None:
        super().__init__(f"its client {outcome.ending}")
        self.refused = outcome.rc is not None


def has_all_devices(names: Collection[str]) -> bool:
    """A privileged container, such as kube-proxy, gets the host's whole /dev without having asked for a chip."""
    return len(_HOST_ONLY_NODES.intersection(names)) >= 3


def _nodes_for(word: str) -> list[str]:
    """`3`, `0-3` or `Ascend910-3`. What else names chips names at least the node that they share."""
    ids = re.fullmatch(r"(?:[A-Za-z]\w*-)?([0-9]{1,3})(?:-([0-9]{1,3}))?", word.strip())
    numbers = range(int(ids.group(1)), int(ids.group(2) or ids.group(1)) + 1) if ids else ()
    return [f"/dev/davinci{number}" for number in numbers] or ["/dev/davinci_manager"]


def visible_devices(text: str) -> set[str]:
    """The nodes that Huawei's runtime adds for ASCEND_VISIBLE_DEVICES, in an environment or a description."""
    words = (word for value in _VISIBLE.findall(text) for word in value.split(","))
    return {node for word in words if word.strip().lower() not in ("", "void") for node in _nodes_for(word)}


def _without_inherited_devices(members: Json) -> Json:
    """An OCI spec lists every node of the host for a privileged container."""
    devices = json.dumps(members.get("devices"))  # foreign
    if has_all_devices(re.findall(r'"/dev/([\w-]+)"', devices)):
        del members["devices"]  # foreign
    return members


def _descriptions(text: str) -> Iterator[Json]:
    """Clients print one object, a list of them, or one after the other."""
    decoder = json.JSONDecoder(object_hook=_without_inherited_devices)
    while text.strip():
        try:
            value, end = decoder.raw_decode(text.lstrip())
        except ValueError:
            return
        yield from (one for one in (value if isinstance(value, list) else [value]) if isinstance(one, dict))
        text = text.lstrip()[end:]


def _first(description: Json, *paths: str) -> str:
    for path in paths:
        value: Any = description
        for key in path.split(">"):
            value = value.get(key) if isinstance(value, dict) else None
        if value and isinstance(value, str):
            return value
    return ""


def _container(description: Json) -> Container:
    text = json.dumps(description)
    by_cdi = (node for name in _CDI.findall(text) for node in _nodes_for(name))
    image = _first(description, "Config>Image", "status>image>image", "Image")
    name = _first(description, "Name", "Labels>io.kubernetes.pod.name", "status>labels>io.kubernetes.pod.name")
    return Container(
        id=_short(_first(description, "Id", "ID", "status>id")),
        name=name.lstrip("/") or image,
        devices=sorted({*DEVICE.findall(text), *visible_devices(text), *by_cdi}),
        image=image,
        unit=_first(description, "Config>Labels>PODMAN_SYSTEMD_UNIT") or None,
    )


def _short(name: str) -> str:
    """containerd also takes ids that are words."""
    return name[:SHORT_ID] if re.fullmatch(r"[0-9a-f]+", name) else name


def _words(argv: list[str]) -> list[str]:
    outcome = run(argv, _TIMEOUT, stderr=False)
    if outcome.rc != 0:
        raise _Silent(outcome)
    return outcome.output.split()


def _ask(client: _Client, known: Collection[str]) -> list[Container]:
    def describe(ids: list[str]) -> list[Container]:
        # If a container ended meanwhile, the client fails but still describes the others.
        outcome = run([*client.argv, *client.describing, *ids], _TIMEOUT, stderr=False)
        return [_container(one) for one in _descriptions(outcome.output)]

    ids = [one for one in _words([*client.argv, *client.listing]) if _short(one) not in known]
    batches = [[one] for one in ids] if client.one_at_a_time or not ids else [ids]
    with ThreadPoolExecutor(16) as pool:
        found = [one for batch in pool.map(describe, batches) for one in batch]
    missing = set(map(_short, ids)).difference(one.id for one in found)
    if missing:
        missing.intersection_update(map(_short, _words([*client.argv, *client.listing])))
    return [*found, *(Container(one, f"{client.engine} does not describe it", None) for one in sorted(missing))]


def _clients(engine: str, root: Path) -> Iterator[_Client]:
    """None where there is no client, or containerd has a socket of its own. /proc still shows those containers."""
    program = which({"isulad": "isula", "CRI-O": "crictl", "containerd": "ctr"}.get(engine, engine))
    if not program:
        return
    if engine == "containerd":
        for socket in filter(os.path.exists, (root / name for name in _CONTAINERD_SOCKETS)):
            ctr = [program, "--address", str(socket)]
            for namespace in _words([*ctr, "namespaces", "list", "-q"]):
                argv = [*ctr, "--namespace", namespace]
                yield _Client(engine, argv, ("tasks", "list", "-q"), ("containers", "info"), one_at_a_time=True)
    elif engine == "CRI-O":
        yield _Client(engine, [program, "--runtime-endpoint", f"unix://{root / 'run/crio/crio.sock'}"])
    else:
        yield _Client(engine, [program])


def ask_engines(daemons: Collection[str], root: Path) -> tuple[dict[str, Container], list[Holder]]:
    """Containers by id, and the engines that did not answer.

    Only an engine whose daemon runs is asked: a client alone is no engine, and a question could start one.
    """
    engines = {"dockerd": "docker", "conmon": "podman", "isulad": "isulad", "crio": "CRI-O", "containerd": "containerd"}
    is_root = os.geteuid() == 0
    containers: dict[str, Container] = {}
    silent: list[Holder] = []
    for daemon, engine in engines.items():
        if daemon not in daemons or not (is_root or engine == "docker"):
            continue
        try:
            for client in _clients(engine, root):
                containers.update({one.id: one for one in _ask(client, containers)})
        except _Silent as silence:
            # A login outside docker's group is turned away, as it is from other users' processes.
            if is_root or not silence.refused:
                silent.append({"kind": "engine", "id": engine, "name": f"does not answer: {silence}", "devices": []})
    return containers, silent
