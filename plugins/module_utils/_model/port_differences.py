"""A port against its wanted settings. The plan and the module share this, so a dry run and a real one agree."""

from __future__ import annotations

import re
from ipaddress import IPv4Address, IPv4Network
from typing import NamedTuple

from .findings import StepError
from .hardware_facts import Port
from .ports import CONF, FINDING
from .steps import WantedPort
from .typing_forms import Literal

UNKNOWN = "unknown"
_Setting = Literal["address", "netmask", "gateway", "netdetect"]
_WORDS: dict[_Setting, str] = {"gateway": "gateway", "netdetect": "address"}  # what hccn_tool calls each one's value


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


def network_of(port: Port | WantedPort) -> IPv4Network:
    return IPv4Network(f"{port['address']}/{port['netmask']}", strict=False)


def _cidr(port: Port | WantedPort) -> str | None:
    return port["address"] and f"{port['address']}/{network_of(port).prefixlen}"


def _unsaved(have: str | None, want: str | None) -> str | None:
    return f"{have} (lost at a reboot)" if have == want else have


def differences(port: Port, wanted: WantedPort) -> list[Difference]:
    """In the order in which the tool takes them. What `wanted` leaves null is left alone."""
    chip, stored, found = port["chip"], port["stored"], []
    address, netmask, tls = wanted["address"], wanted["netmask"], wanted["tls"]
    words: tuple[str, ...]

    def differs(key: _Setting) -> bool:
        return not wanted[key] == port[key] == stored.get(key)

    if address and netmask and (differs("address") or differs("netmask")):
        words = ("-ip", "-s", "address", address, "netmask", netmask)
        found.append(Difference(chip, "address", _unsaved(_cidr(port), _cidr(wanted)), _cidr(wanted), words))
        if port["gateway"] and not wanted["gateway"] and IPv4Address(port["gateway"]) not in network_of(wanted):
            found.append(Difference(chip, "gateway", port["gateway"], None, ()))
    for key, word in _WORDS.items():
        value = wanted[key]
        if value and differs(key):
            found.append(Difference(chip, key, _unsaved(port[key], value), value, (f"-{key}", "-s", word, value)))
    if tls is not None:
        digit, names = str(int(tls)), {True: "on", False: "off", None: UNKNOWN}
        # The switch is in flash: the file matters only if it says otherwise.
        if port["tls"] != tls or stored.get("tls_enable", digit) != digit:
            have = _unsaved(names[port["tls"]], names[tls])
            found.append(Difference(chip, "TLS", have, names[tls], ("-tls", "-s", "enable", digit)))
    return found


def _stranded_routes(port: Port, wanted: WantedPort) -> list[str]:
    hops = {line: re.search(r"(?:via|gateway) ([0-9]+(?:\.[0-9]+){3})\b", line) for line in port["routes"]}
    return [line for line, hop in hops.items() if hop and not _holds(network_of(wanted), hop.group(1))]


def _holds(network: IPv4Network, text: str) -> bool:
    try:
        return IPv4Address(text) in network
    except ValueError:
        return False


def _stale_lines(ports: list[Port], wanted: list[WantedPort]) -> list[str]:
    """Rules, routes and ARP entries, of any chip, that name an address which a chip gives up."""
    given_up = {
        address
        for port in ports
        for address in (port["address"], port["stored"].get("address", "").strip())
        if address and wanted[port["chip"]]["address"] not in (None, address)
    }
    return [
        line
        for port in ports
        for line in port["address_lines"]
        if given_up.intersection(re.findall(r"[0-9]+(?:\.[0-9]+){3}", line))
        and not any(wanted[port["chip"]][key] and line.startswith(f"{key}_") for key in _WORDS)  # it is set anew
    ]


def all_differences(ports: list[Port], wanted: list[WantedPort]) -> list[Difference]:
    """`wanted` is by physical id. Raises if the node cannot be taken there safely."""
    beyond = [str(port["chip"]) for port in ports if port["chip"] >= len(wanted)]
    if beyond:
        cause = f"The inventory gives addresses for {len(wanted)} chips, and none for chip {', '.join(beyond)}."
        raise StepError("invalid-setting", cause, "Give each ascend_hccn_* list an entry for every chip.")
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
