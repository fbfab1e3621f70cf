"""HCCL's rank table, from what the nodes' chips really have."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count

from ....module_utils._model.findings import Facts, StepError
from ....module_utils._model.ports import FINDING, chip_list
from ..._report import some_names

_VERSIONS = {"a2": "1.0", "a3": "1.2"}
_MOST_SHOWN = 20


@dataclass
class Server:
    name: str
    index: int | None
    host_ip: str | None
    planned: list[Facts]  # by physical id; empty if the inventory gives no addresses
    generation: str | None
    ports: list[Facts]
    error: str | None


def _gaps(server: Server) -> Iterator[str]:
    if server.generation not in _VERSIONS:
        yield f"has {server.generation or 'no'} chips; wanted a2 or a3"
        return
    if server.error:
        yield server.error
    if bare := [port["chip"] for port in server.ports if not port["address"]]:
        yield f"no IPv4 address on {chip_list(bare)}"
    planned = {port["chip"]: port["address"] for port in server.planned}
    for port in server.ports:
        if port["address"] and port["address"] != planned.get(port["chip"], port["address"]):
            yield f"chip {port['chip']} has {port['address']}, but the inventory gives it {planned[port['chip']]}"
    if server.generation == "a3":
        if lost := [
            port["chip"] for port in server.ports if None in map(port.get, ("super_device_id", "super_pod_id"))
        ]:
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
    owners: dict[str, str] = {}
    for server in servers:
        for port in server.ports:
            claims, holder = [port["address"]], f"chip {port['chip']} of {server.name}"
            if server.generation == "a3":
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
    return int(server.ports[0].get("super_pod_id", 0)), server.index is None, server.index or 0, name, server.name


def rank_table(servers: list[Server], unread: list[str]) -> Facts:
    choose = "choose other hosts with --limit or ascend_hosts"
    gaps = [f"{name}: could not be read" for name in unread] or ([] if servers else ["no host has an NPU"])
    gaps += [f"{server.name}: {gap}" for server in servers for gap in _gaps(server)]
    _refuse(gaps, "the set is incomplete", f"Repair these hosts and run site.yml, or {choose}.")
    servers = sorted(servers, key=_order)
    _refuse(list(_mixtures(servers)), "the set is mixed", f"Make the hosts alike, or {choose}.")
    _refuse(list(_duplicates(servers)), "chips share an identity", f"Correct one of each pair, or {choose}.")

    ranks, entries, pods = count(), [], defaultdict(list)
    for server in servers:
        devices = [
            {
                "device_id": str(port["chip"]),
                "device_ip": port["address"],
                **({"super_device_id": port["super_device_id"]} if server.generation == "a3" else {}),
                "rank_id": str(next(ranks)),
            }
            for port in server.ports
        ]
        host_ip = {"host_ip": server.host_ip} if server.host_ip else {}
        entries.append({"server_id": server.name, **host_ip, "device": devices})
        pods[server.ports[0].get("super_pod_id")].append({"server_id": server.name})
    table: Facts = {"status": "completed", "version": _VERSIONS[servers[0].generation or ""]}
    table.update(server_count=str(len(servers)), server_list=entries)
    if servers[0].generation == "a3":
        table["super_pod_list"] = [{"super_pod_id": pod, "server_list": listed} for pod, listed in pods.items()]
    return table
