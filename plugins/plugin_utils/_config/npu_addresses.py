"""A node's NPU addresses. They follow from its own variables alone, so no other host can renumber it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, fields
from functools import lru_cache
from typing import Any

from ...module_utils._model.findings import StepError
from ...module_utils._model.ports import FINDING, is_ipv6
from ...module_utils._model.steps import WantedPort
from ...module_utils._model.wording import counted
from .conversions import NONE
from .settings import PREFIX, Settings, convert_setting, invalid_setting

try:
    from netaddr import AddrFormatError, IPAddress, IPNetwork
except ImportError:
    HAS_NETADDR = False
else:
    HAS_NETADDR = True

POSITIONS = 16  # the most chips that an A2 or an A3 node has
_FIRST_OFFSET = 2  # after the network's own address and the usual gateway's
_RESERVED = {
    "192.168.1.0/24": "the driver's link to the chips",
    "0.0.0.0/8": "unspecified addresses",
    "127.0.0.0/8": "loopback",
    "224.0.0.0/3": "multicast and future use",
    "::/8": "loopback and special addresses",
    "fe80::/10": "link-local addresses",
    "ff00::/8": "multicast",
}


@dataclass(frozen=True)
class Declared:
    """The settings that the network depends on, under their names in Settings."""

    chip: str | None
    hccn_subnet: tuple[str, ...] | None
    hccn_index: int | None
    hccn_addresses: tuple[str, ...] | None
    hccn_gateway: tuple[str, ...] | None
    hccn_netdetect: tuple[str, ...] | None
    hccn_tls: bool | None
    hccn_pfc: tuple[int, ...] | None
    hccn_dscp_to_tc: tuple[tuple[int, int], ...] | None

    @classmethod
    def of(cls, settings: Settings) -> Declared:
        return cls(**{one.name: getattr(settings, one.name) for one in fields(cls)})

    @classmethod
    def read(cls, variables: Mapping[str, Any]) -> Declared:
        """For a host of which nothing else need be valid."""
        return cls(**{one.name: convert_setting(one.name, variables.get(PREFIX + one.name)) for one in fields(cls)})

    @property
    def numbered(self) -> bool:
        return self.chip != NONE and bool(self.hccn_addresses or (self.hccn_subnet and self.hccn_index is not None))

    def unaddressed(self, chip: int) -> WantedPort:
        return {
            "chip": chip,
            "address": None,
            "netmask": None,
            "subnet": None,
            "gateway": None,
            "netdetect": None,
            "tls": self.hccn_tls,
            "pfc": None if self.hccn_pfc is None else list(self.hccn_pfc),
            "dscp_to_tc": {str(dscp): number for dscp, number in self.hccn_dscp_to_tc or ()},
        }


VARIABLES = [PREFIX + one.name for one in fields(Declared)]


def require_netaddr() -> None:
    if not HAS_NETADDR:
        cause = "Planning NPU addresses needs the Python package netaddr, and the controller lacks it."
        raise StepError("netaddr-missing", cause, "Run `pip install netaddr` in the environment that runs Ansible.")


@lru_cache(maxsize=4096)
def _parse(text: str, variable: str) -> IPNetwork:
    """netaddr alone would also take `10.1/16`, and some of its releases read `010` as 8."""
    try:
        network = IPNetwork(text, version=6 if is_ipv6(text) else 4)
        if str(network.ip) == text.partition("/")[0] or is_ipv6(text):
            return network
    except (AddrFormatError, ValueError):
        pass
    raise invalid_setting(
        f"In {PREFIX}{variable}, {text!r} is not in IPv{6 if is_ipv6(text) else 4}'s form.",
        "Write an address without leading zeros, such as 10.20.0.1 or, with a prefix, 10.20.0.0/16 or fd00:20::/64.",
    )


def _with_prefix(address: str) -> str:
    return f"{address}/{64 if is_ipv6(address) else 24}"


def _subnet(text: str) -> IPNetwork:
    network = _parse(text, "hccn_subnet")
    if "/" not in text or network.ip != network.network:
        example = network.cidr if "/" in text else _with_prefix(text)
        raise invalid_setting(
            f"In ascend_hccn_subnet, {text!r} is not a subnet's own address and prefix, such as {example}.",
            "Write the first address of the subnet, a slash and the length of its prefix.",
        )
    return network


def _per_position(texts: tuple[str, ...], count: int, variable: str) -> tuple[str, ...]:
    if len(texts) not in (1, count):
        raise invalid_setting(
            f"{PREFIX}{variable} has {len(texts)} entries, but the node has addresses for {counted(count, 'chip')}.",
            "Give one entry for all the chips, or one for each.",
        )
    return texts * (count // len(texts))


def _usable(address: IPAddress, subnet: IPNetwork) -> bool:
    return bool(address.version == subnet.version and subnet.first < int(address) < subnet.last)


def _on_widening(subnet: IPNetwork, rails: list[IPNetwork]) -> str:
    wider = IPNetwork(f"{subnet.network}/{max(subnet.prefixlen - 1, 0)}").cidr
    if wider.first == subnet.first and not any(rail != subnet and rail in wider for rail in rails):
        return f"Or widen the subnet to {wider}, which renumbers no node."
    return "This subnet cannot grow where it is, and another one renumbers every node."


def _numbered(texts: tuple[str, ...], index: int) -> Iterator[tuple[IPAddress, IPNetwork]]:
    """In each subnet a node owns one block, with an address for each position that is in it."""
    parsed = {text: _subnet(text) for text in texts}
    subnets = [parsed[text] for text in (texts * POSITIONS if len(texts) == 1 else texts)]
    block_sizes, used = Counter(subnets), Counter[IPNetwork]()
    for subnet, size in block_sizes.items():
        room = max(subnet.size - _FIRST_OFFSET - 1, 0) // size
        if index >= room:
            cause = f"Subnet {subnet} is exhausted: at {size} per node it has room for {counted(room, 'node')}, "
            cause += f"and ascend_hccn_index is {index}, counted from 0."
            raise invalid_setting(cause, f"Use a free index. {_on_widening(subnet, list(block_sizes))}")
    for subnet in subnets:
        yield (
            IPAddress(subnet.first + _FIRST_OFFSET + index * block_sizes[subnet] + used[subnet], subnet.version),
            subnet,
        )
        used[subnet] += 1


def _explicit(texts: tuple[str, ...], subnets: tuple[str, ...] | None) -> Iterator[tuple[IPAddress, IPNetwork]]:
    for position, text in enumerate(texts):
        given = _parse(text, "hccn_addresses")
        if "/" in text:
            subnet = given.cidr
        elif subnets and (len(subnets) == 1 or position < len(subnets)):
            subnet = _subnet(subnets[position % len(subnets)])
        else:
            raise invalid_setting(
                f"In ascend_hccn_addresses, {text} has no prefix, and ascend_hccn_subnet gives it none.",
                f"Add the prefix, as in {_with_prefix(text)}, or set ascend_hccn_subnet.",
            )
        if not _usable(given.ip, subnet):
            raise invalid_setting(
                f"In ascend_hccn_addresses, {given.ip} is not a host's address in {subnet}.",
                "Choose an address between the subnet's first and last, or correct the subnet.",
            )
        yield given.ip, subnet


def _targets(declared: Declared, variable: str, count: int) -> list[IPAddress | None]:
    texts = getattr(declared, variable)
    if not texts:
        return [None] * count
    # Explicit addresses may cover fewer chips than the group's rails do.
    texts = texts[:count] if declared.hccn_addresses and len(texts) == len(declared.hccn_subnet or ()) else texts
    return [_parse(text, variable).ip for text in _per_position(texts, count, variable)]


def overlaps(one: str, other: str) -> bool:
    first, second = _parse(one, "hccn_subnet"), _parse(other, "hccn_subnet")
    return bool(first.version == second.version and first.first <= second.last and second.first <= first.last)


def check_overlap(ports: list[WantedPort], host_networks: Mapping[str, str]) -> None:
    """`host_networks` maps the node's own networks to their interfaces."""
    taken = {network: f"which is reserved for {use}" for network, use in _RESERVED.items()}
    taken.update({network: f"the node's own network on {name}" for network, name in host_networks.items()})
    for subnet in dict.fromkeys(port["subnet"] for port in ports if port["subnet"]):
        for network, use in taken.items():
            if overlaps(subnet, network):
                cause = f"The NPU subnet {subnet} overlaps {network}, {use}."
                raise StepError(FINDING, cause, "Give the chips a subnet of their own.")


def plan_ports(declared: Declared) -> list[WantedPort]:
    """The settings of each chip position, whether or not the node has a chip there. Empty without addresses."""
    if not declared.numbered:
        return []
    require_netaddr()
    if declared.hccn_addresses:
        placed = list(_explicit(declared.hccn_addresses, declared.hccn_subnet))
    else:
        placed = list(_numbered(declared.hccn_subnet or (), declared.hccn_index or 0))
        # One subnet has room for 16 chips; a gateway or a probe for each says how many there are.
        listed = max(len(declared.hccn_gateway or ()), len(declared.hccn_netdetect or ()))
        placed = placed[:listed] if listed > 1 and len(declared.hccn_subnet or ()) == 1 else placed
    gateways, probes = (_targets(declared, name, len(placed)) for name in ("hccn_gateway", "hccn_netdetect"))
    if len({one.version for one in (*(address for address, _subnet in placed), *gateways, *probes) if one}) > 1:
        cause = "The ascend_hccn_* variables mix IPv4 and IPv6, and the chips of a job must all use one of them."
        raise invalid_setting(cause, "Write the subnets, addresses, gateways and probes in one family.")
    ports: list[WantedPort] = []
    for chip, ((address, subnet), gateway, probe) in enumerate(zip(placed, gateways, probes, strict=True)):
        if gateway is not None and not _usable(gateway, subnet):
            raise invalid_setting(
                f"The gateway {gateway} of chip {chip} is outside its subnet {subnet}.",
                "Set ascend_hccn_gateway to an address in that subnet; with several subnets, give one for each chip.",
            )
        ports.append(
            {
                **declared.unaddressed(chip),
                "address": str(address),
                "netmask": str(subnet.prefixlen if subnet.version == 6 else subnet.netmask),
                "subnet": str(subnet.cidr),
                "gateway": str(gateway) if gateway else None,
                "netdetect": str(probe or gateway) if probe or gateway else None,
            }
        )
    check_overlap(ports, {})
    return ports
