"""A port against its wanted settings. The plan and the module share this, so a dry run and a real one agree."""

from __future__ import annotations

import re
from ipaddress import IPv4Network, IPv6Network, ip_address, ip_network
from typing import Iterator, NamedTuple

from .findings import StepError
from .hardware_facts import Port
from .ports import CONF, FINDING, addresses_in, chip_list, describe_pfc, family_of, is_ipv6, stored_value
from .steps import WantedPort
from .typing_forms import Literal
from .wording import counted

UNKNOWN = "unknown"
_Setting = Literal["address", "netmask", "gateway", "netdetect"]
_TARGETS: tuple[_Setting, ...] = ("gateway", "netdetect")
# What hccn_tool calls each setting, and its value.
_WORDS = {"address": ("-ip", "address"), "gateway": ("-gateway", "gateway"), "netdetect": ("-netdetect", "address")}


class Difference(NamedTuple):
    chip: int
    setting: str
    have: str | None
    want: str | None
    command: tuple[str, ...]  # empty for what the tool does by itself

    @property
    def is_unread(self) -> bool:
        """Whether it differs at all shows only to a run that may write."""
        return self.have == UNKNOWN

    @property
    def disturbs_jobs(self) -> bool:
        return self.setting != "netdetect" and not self.is_unread

    def __str__(self) -> str:
        return f"{self.setting} of chip {self.chip}: found {self.have or 'none'}; wanted {self.want or 'none'}"


def network_of(port: Port | WantedPort) -> IPv4Network | IPv6Network:
    return ip_network(f"{port['address']}/{port['netmask']}", strict=False)


def set_command(setting: _Setting, value: str, netmask: str = "") -> tuple[str, ...]:
    subject, word = _WORDS[setting]
    if is_ipv6(value):
        return (subject, "-inet6", "-s", f"ipv6_{word}", value, *(("prefix_length", netmask) if netmask else ()))
    return (subject, "-s", word, value, *(("netmask", netmask) if netmask else ()))


def _cidr(port: Port | WantedPort) -> str | None:
    return port["address"] and f"{port['address']}/{network_of(port).prefixlen}"


def _unsaved(have: str | None, want: str | None) -> str | None:
    return f"{have} (lost at a reboot)" if have == want else have


def in_wanted_family(port: Port, wanted: WantedPort) -> Port:
    """An IPv4 address goes beside an IPv6 one, and replaces nothing."""
    if is_ipv6(port["address"]) and wanted["address"] and not is_ipv6(wanted["address"]):
        return {**port, "address": None, "netmask": None, "gateway": None, "netdetect": None}
    return port


def _of_addresses(port: Port, wanted: WantedPort) -> Iterator[Difference]:
    chip, address, netmask = port["chip"], wanted["address"], wanted["netmask"]

    def differs(key: _Setting) -> bool:
        return not wanted[key] == port[key] == stored_value(port, key, is_ipv6(address))

    if address and netmask and (differs("address") or differs("netmask")):
        words = set_command("address", address, netmask)
        yield Difference(chip, "address", _unsaved(_cidr(port), _cidr(wanted)), _cidr(wanted), words)
        if port["gateway"] and not wanted["gateway"] and ip_address(port["gateway"]) not in network_of(wanted):
            yield Difference(chip, "gateway", port["gateway"], None, ())
    for key in _TARGETS:
        value = wanted[key]
        if value and differs(key):
            yield Difference(chip, key, _unsaved(port[key], value), value, set_command(key, value))


def _of_tls(port: Port, tls: bool | None) -> Iterator[Difference]:
    if tls is not None:
        digit, names = str(int(tls)), {True: "on", False: "off", None: UNKNOWN}
        # The switch is in flash: the file matters only if it says otherwise.
        if port["tls"] != tls or port["stored"].get("tls_enable", digit) != digit:
            have = _unsaved(names[port["tls"]], names[tls])
            yield Difference(port["chip"], "TLS", have, names[tls], ("-tls", "-s", "enable", digit))


def _of_flow_control(port: Port, wanted: WantedPort) -> Iterator[Difference]:
    chip, stored, live, priorities = port["chip"], port["stored"], port["pfc"], wanted["pfc"]
    if priorities is not None:
        bitmap, want = ",".join(str(int(one in priorities)) for one in range(8)), describe_pfc(priorities)
        if live != priorities or stored.get("bitmap") != bitmap:
            have = None if live is None else _unsaved(describe_pfc(live), want)
            yield Difference(chip, "PFC", have, want, ("-pfc", "-s", "bitmap", bitmap))
    kept = dict(re.findall(r"([0-9]+):([0-9]+)", stored.get("dscp_tc", "")))
    for dscp, number in wanted["dscp_to_tc"].items():
        want, found = str(number), port["dscp_to_tc"].get(dscp)
        if found != number or kept.get(dscp) != want:
            have = _unsaved(str(found), want) if dscp in kept and found is not None else None
            yield Difference(
                chip, f"class for DSCP {dscp}", have, want, ("-dscp_to_tc", "-s", "dscp", dscp, "tc", want)
            )


def differences(port: Port, wanted: WantedPort) -> list[Difference]:
    """In the order in which the tool takes them. What `wanted` leaves null is left alone."""
    port = in_wanted_family(port, wanted)
    return [*_of_addresses(port, wanted), *_of_tls(port, wanted["tls"]), *_of_flow_control(port, wanted)]


def _stranded_routes(port: Port, wanted: WantedPort) -> list[str]:
    network = network_of(wanted)
    hops = {line: re.search(r"(?:via |gateway |next_address_)(\S+)", line) for line in port["routes"]}
    named = ((line, ip_address(one)) for line, hop in hops.items() if hop for one in addresses_in(hop.group(1)))
    return [line for line, hop in named if hop.version == network.version and hop not in network]


def _given_up(port: Port, address: str | None) -> set[str]:
    stored = addresses_in(stored_value(port, "address", is_ipv6(address)) or "")
    return {one for one in (port["address"], *stored) if one and address not in (None, one)}


def _stale_lines(ports: list[Port], wanted: list[WantedPort]) -> list[str]:
    """Rules, routes and ARP entries, of any chip, that name an address which a chip gives up."""
    pairs = [(in_wanted_family(port, wanted[port["chip"]]), wanted[port["chip"]]) for port in ports]
    given_up = {address for port, one in pairs for address in _given_up(port, one["address"])}
    return [
        line
        for port, one in pairs
        for line in port["address_lines"]
        if given_up.intersection(addresses_in(line))
        and not any(one[key] and line.startswith((f"{key}_", f"IPv6{key}_")) for key in _TARGETS)  # it is set anew
    ]


def _refuse_second_family(ports: list[Port], wanted: list[WantedPort]) -> None:
    with_ipv4 = (port for port in ports if family_of(port) == "IPv4" or "address" in port["stored"])
    chips = [port["chip"] for port in with_ipv4 if is_ipv6(wanted[port["chip"]]["address"])]
    if chips:
        cause = f"There is an IPv4 address on {chip_list(chips)}, and hccn_tool cannot take one away."
        fix = f"Remove the IPv4 address_, netmask_, gateway_ and netdetect_ lines from {CONF}, reboot, and run again."
        raise StepError(FINDING, cause, fix)


def all_differences(ports: list[Port], wanted: list[WantedPort]) -> list[Difference]:
    """`wanted` is by physical id. Raises if the node cannot be taken there safely."""
    beyond = [str(port["chip"]) for port in ports if port["chip"] >= len(wanted)]
    if beyond:
        cause = (
            f"The inventory gives addresses for {counted(len(wanted), 'chip')}, and none for chip {', '.join(beyond)}."
        )
        raise StepError("invalid-setting", cause, "Give each ascend_hccn_* list an entry for every chip.")
    _refuse_second_family(ports, wanted)
    found = [one for port in ports for one in differences(port, wanted[port["chip"]])]
    moved = {one.chip for one in found if one.setting == "address"}
    lost = [line for port in ports if port["chip"] in moved for line in _stranded_routes(port, wanted[port["chip"]])]
    if lost:
        cause = f"hccn_tool would delete these routes from {CONF}, as their next hops are outside the new subnet."
        raise StepError(FINDING, cause, "Keep the subnet, or remove the routes yourself and run again.", lost)
    stale = _stale_lines(ports, wanted)
    if stale:
        cause = f"These lines of {CONF} name addresses that the chips would give up, and hccn_tool updates none."
        raise StepError(FINDING, cause, "Keep the addresses, or remove the lines yourself and run again.", stale)
    return found
