"""Who holds the chips: processes with a device node open, and containers that were given one."""

from __future__ import annotations

import contextlib
import os
import re
from collections import defaultdict
from pathlib import Path
from typing import TYPE_CHECKING, Collection, NamedTuple

from .._base.files import children, read_text
from .engines import DEVICE, SHORT_ID, Container, ask_engines, has_all_devices, visible_devices

if TYPE_CHECKING:
    from .._model.hardware_facts import Agent, Holder

HUAWEI_AGENTS = ("npu-exporter", "noded", "device-plugin", "container-manager")
_AGENT_IMAGES = (*HUAWEI_AGENTS, "ascend-k8sdeviceplugin")
_COMM_LENGTH = 15
_AGENT_PROGRAMS = {name[:_COMM_LENGTH]: name for name in HUAWEI_AGENTS}
_SHELLS = ("sh", "bash")
# The driver runs these itself after an install and at each boot. They let go within seconds.
_DRIVER_TOOLS = ("hccn_tool", "upgrade-tool")
_CONTAINER_ID = re.compile(r"(?<![0-9a-f])(?<!conmon-)[0-9a-f]{64}(?![0-9a-f])")


class _Process(NamedTuple):
    path: Path
    name: str
    container: str | None
    unit: str | None


class _AsAgent(NamedTuple):
    unit: str | None  # what stops it


def unit_name(name: str) -> str:
    return name if name.endswith((".service", ".timer", ".socket", ".path")) else f"{name}.service"


def _control_group(process: Path) -> str:
    lines = read_text(process / "cgroup")
    found = re.search(r"(?m)^[0-9]+:name=systemd:(.*)", lines) or re.search(r"(?m)^0::(.*)", lines)
    return found.group(1) if found else ""


def _processes(proc: Path) -> list[_Process]:
    # The node may itself be a container, whose groups all lie under one of its host's.
    own = re.sub(r"/(?:init\.scope)?$", "", _control_group(proc / "1"))
    processes = []
    for path in (path for path in children(proc) if path.name.isdigit()):
        group = _control_group(path)
        group = group[len(own) :] if group.startswith(own) else group
        container = _CONTAINER_ID.search(group)
        unit = re.match(r"(?:/[^/]+\.slice)*/([^/]+\.service)(?:/|$)", group)
        name = read_text(path / "comm").strip()
        processes.append(_Process(path, name, container and container.group()[:SHORT_ID], unit and unit.group(1)))
    return processes


def _open_devices(process: Path) -> list[str]:
    devices = set()
    for descriptor in children(process / "fd"):
        with contextlib.suppress(OSError):
            target = os.readlink(descriptor)
            if DEVICE.fullmatch(target):
                devices.add(target)
    return sorted(devices)


def _cann_of(process: Path) -> str | None:
    """The release that a job was started with. The old layout's home does not name one."""
    home = re.search(r"(?:^|\0)ASCEND_HOME_PATH=[^\0]*/cann-([\w.~-]+)/?\0", read_text(process / "environ"))
    return home.group(1) if home else None


def _given_devices(process: Path) -> set[str]:
    """What a container has, seen from one of its processes. This needs no engine, so it finds rootless ones too."""
    names = [node.name for node in children(process / "root/dev")]
    nodes = [] if has_all_devices(names) else [f"/dev/{name}" for name in names]
    return {*filter(DEVICE.fullmatch, nodes), *visible_devices(read_text(process / "environ"))}


def _is_roots(process: Path) -> bool:
    try:
        return process.stat().st_uid in (0, process.parent.stat().st_uid)
    except OSError:
        return False


def _containers(
    processes: list[_Process], root: Path, units: Collection[str]
) -> tuple[list[Holder], dict[str, _AsAgent]]:
    """The holders, and by id each container that is an agent."""
    members = defaultdict(list)
    for process in processes:
        if process.container:
            members[process.container].append(process)
    described, holders = ask_engines({one.name for one in processes if not one.container and _is_roots(one.path)}, root)
    agents = {}
    for short in sorted({*described, *members}):
        programs = [process.name for process in members[short] if process.name not in _SHELLS]
        told = described.get(short) or Container(short, next(iter(programs), "a shell"), [])
        devices = {*(told.devices or ()), *(node for one in members[short][:1] for node in _given_devices(one.path))}
        if devices or told.devices is None:
            holders.append({"kind": "container", "id": short, "name": told.name, "devices": sorted(devices)})
        unit = told.unit
        huaweis = re.split("[:@]", told.image.rpartition("/")[2])[0] in _AGENT_IMAGES
        if huaweis or unit in units or (programs and set(programs) <= set(_AGENT_PROGRAMS)):
            agents[short] = _AsAgent(unit if unit in units else None)
    return holders, agents


def _as_agent(process: _Process, units: Collection[str]) -> _AsAgent | None:
    if process.unit in units:
        return _AsAgent(process.unit)
    program = _AGENT_PROGRAMS.get(process.name)
    # One that cron or rc.local started lies in their unit, which is not ours to stop.
    own_unit = program and process.unit and program in process.unit and not process.container
    return _AsAgent(process.unit if own_unit else None) if program else None


def agent_units(agents: Collection[str]) -> list[str]:
    """Huawei's, and the site's `agents`. The other two of Huawei's are shipped only as pods."""
    return [unit_name(name) for name in ("npu-exporter", "container-manager", *agents)]


def find_holders(root: Path, agents: Collection[str] = ()) -> tuple[list[Holder], list[Agent]]:
    """The jobs, and the agents with the `unit` that stops each, if any. Without root, only the user's own."""
    processes, units = _processes(root / "proc"), agent_units(agents)
    containers, agent_containers = _containers(processes, root, units)
    found: list[tuple[Holder, _AsAgent | None]] = []
    for process in processes:
        # Monitoring runs npu-smi all day; it lets go within a second.
        devices = [] if process.name in ("npu-smi", *_DRIVER_TOOLS) else _open_devices(process.path)
        if devices:
            holder: Holder = {"kind": "process", "id": process.path.name, "name": process.name, "devices": devices}
            agent = agent_containers.get(process.container or "") or _as_agent(process, units)
            found.append(({**holder, "cann": _cann_of(process.path)}, agent))
    found += [(holder, agent_containers.get(holder["id"])) for holder in containers]
    jobs = [holder for holder, agent in found if agent is None]
    return jobs, [{**holder, "unit": agent.unit} for holder, agent in found if agent is not None]


def tools_at_work(proc: Path = Path("/proc")) -> list[str]:
    """They are no jobs, but the installers refuse while one has a device open, and one may be flashing a chip."""
    tools = (process for process in _processes(proc) if process.name in _DRIVER_TOOLS)
    return [f"process {one.path.name} ({one.name}) is at work" for one in tools if _open_devices(one.path)]
