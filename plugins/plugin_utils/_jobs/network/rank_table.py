"""HCCL's rank table, from what the nodes' chips really have."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count
from typing import TypedDict

from ....module_utils._model.chips import CHIPS, chip_named, has_super_pod
from ....module_utils._model.findings import StepError
from ....module_utils._model.ports import FINDING, chip_list
from ....module_utils._model.results import RankPort
from ....module_utils._model.steps import WantedPort
from ....module_utils._model.wording import some_names

_MOST_SHOWN = 20


class _InSuperPod(TypedDict, total=False):
    super_device_id: str | None


class Device(_InSuperPod):
    device_id: str
    device_ip: str | None
    rank_id: str


class ServerName(TypedDict):
    server_id: str


class _AtAnAddress(TypedDict, total=False):
    host_ip: str


class ServerEntry(ServerName, _AtAnAddress):
    device: list[Device]


class SuperPod(TypedDict):
    super_pod_id: str | None
    server_list: list[ServerName]


class _OfSuperPods(TypedDict, total=False):
    super_pod_list: list[SuperPod]


class RankTable(_OfSuperPods):
    status: str
    version: str
    server_count: str
    server_list: list[ServerEntry]


@dataclass
class Server:
    name: str
    index: int | None
    host_ip: str | None
    planned: list[WantedPort]  # by physical id; empty if the inventory gives no addresses
    generation: str | None
    ports: list[RankPort]
    error: str | None


def _place(port: RankPort) -> tuple[str | None, str | None]:
    """Its super pod, and its id in there."""
    return port.get("super_pod_id"), port.get("super_device_id")


def _gaps(server: Server) -> Iterator[str]:
    if not chip_named(server.generation).ports:
        wanted = " or ".join(sorted(chip.name for chip in CHIPS if chip.ports))
        yield f"has {server.generation or 'no'} chips; wanted {wanted}"
        return
    if server.error:
        yield server.error
    if bare := [port["chip"] for port in server.ports if not port["address"]]:
        yield f"no IPv4 address on {chip_list(bare)}"
    planned = {port["chip"]: port["address"] for port in server.planned}
    for port in server.ports:
        if port["address"] and port["address"] != planned.get(port["chip"], port["address"]):
            yield f"chip {port['chip']} has {port['address']}, but the inventory gives it {planned[port['chip']]}"
    if has_super_pod(server.generation):
        if lost := [port["chip"] for port in server.ports if None in _place(port)]:
            yield f"`npu-smi info -t spod-info` does not place {chip_list(lost)} in a super pod"
        elif len({port["super_pod_id"] for port in server.ports}) > 1:
            yield "its chips are in different super pods"


def _mixtures(servers: list[Server]) -> Iterator[str]:
    traits: dict[str, Callable[[Server], set[object]]] = {
        "generation": lambda server: {server.generation},
        "chip count": lambda server: {len(server.ports)},
        "TLS": lambda server: {"on" if port["tls"] else "off" for port in server.ports if port["tls"] is not None},
    }
    for trait, values_of in traits.items():
        holders = defaultdict(list)
        for server in servers:
            for value in values_of(server):
                holders[value].append(server.name)
        if len(holders) > 1:
            yield f"{trait}: " + "; ".join(f"{value} for {some_names(names)}" for value, names in holders.items())


def _duplicates(servers: list[Server]) -> Iterator[str]:
    owners: dict[str | None, str] = {}
    for server in servers:
        for port in server.ports:
            claims, holder = [port["address"]], f"chip {port['chip']} of {server.name}"
            if has_super_pod(server.generation):
                claims.append(f"SDID {port['super_device_id']} of super pod {port['super_pod_id']}")
            yield from (
                f"{one}: {owners[one]} and {holder}" for one in claims if owners.setdefault(one, holder) != holder
            )


def _refuse(problems: list[str], cause: str, fix: str) -> None:
    if problems:
        more = [f"and {len(problems) - _MOST_SHOWN} more"] if problems[_MOST_SHOWN:] else []
        raise StepError(FINDING, f"No rank table was written: {cause}.", fix, [*problems[:_MOST_SHOWN], *more])


def _order(server: Server) -> tuple[object, ...]:
    """A super pod's ranks must be consecutive. Numbers in names count as numbers: node2 is before node10."""
    name = [int(part) if place % 2 else part for place, part in enumerate(re.split("([0-9]+)", server.name))]
    return int(_place(server.ports[0])[0] or 0), server.index is None, server.index or 0, name, server.name


def _entry(server: Server, ranks: Iterator[int]) -> ServerEntry:
    devices: list[Device] = []
    for port in server.ports:
        in_pod: _InSuperPod = {"super_device_id": port["super_device_id"]} if has_super_pod(server.generation) else {}
        rank = str(next(ranks))
        devices.append({"device_id": str(port["chip"]), "device_ip": port["address"], **in_pod, "rank_id": rank})
    address: _AtAnAddress = {"host_ip": server.host_ip} if server.host_ip else {}
    return {"server_id": server.name, **address, "device": devices}


def _super_pods(servers: list[Server]) -> list[SuperPod]:
    pods: dict[str | None, list[ServerName]] = defaultdict(list)
    for server in servers:
        pods[server.ports[0]["super_pod_id"]].append({"server_id": server.name})
    return [{"super_pod_id": pod, "server_list": listed} for pod, listed in pods.items()]


def rank_table(servers: list[Server], unread: list[str]) -> RankTable:
    choose = "choose other hosts with --limit or ascend_hosts"
    gaps = [f"{name}: could not be read" for name in unread] or ([] if servers else ["no host has an NPU"])
    gaps += [f"{server.name}: {gap}" for server in servers for gap in _gaps(server)]
    _refuse(gaps, "the set is incomplete", f"Repair these hosts and run site.yml, or {choose}.")
    servers = sorted(servers, key=_order)
    _refuse(list(_mixtures(servers)), "the set is mixed", f"Make the hosts alike, or {choose}.")
    _refuse(list(_duplicates(servers)), "chips share an identity", f"Correct one of each pair, or {choose}.")

    (kind,) = {ports for server in servers if (ports := chip_named(server.generation).ports)}
    ranks = count()
    pods: _OfSuperPods = {"super_pod_list": _super_pods(servers)} if kind.super_pod else {}
    return {
        "status": "completed",
        "version": kind.rank_table,
        "server_count": str(len(servers)),
        "server_list": [_entry(server, ranks) for server in servers],
        **pods,
    }
