"""The NPU network as the plan needs it: the ports, and where the inventory manages them, what surrounds them."""

from __future__ import annotations

import contextlib
import re
from ipaddress import IPv4Interface
from typing import TYPE_CHECKING

from ..._model.ports import blank_port
from ..._read.hccn import IPV4, read_conf, read_ports
from .host_networks import read_host_networks

if TYPE_CHECKING:
    from ..._model.hardware_facts import Hardware, Network, Port


def port_at_boot(chip: int) -> Port:
    """What a chip that does not answer now will get from the file, once it starts."""
    port = blank_port(chip, read_conf())
    valid = {key: value for key, value in port["stored"].items() if re.fullmatch(IPV4, value)}
    with contextlib.suppress(KeyError, ValueError):
        IPv4Interface(f"{valid['address']}/{valid['netmask']}")
        port["address"], port["netmask"] = valid["address"], valid["netmask"]
        port["gateway"], port["netdetect"] = valid.get("gateway"), valid.get("netdetect")
    return port


def read_network(npu: Hardware, managed: bool) -> Network:
    return {
        **read_ports(npu, even_if_unused=managed),
        "host_networks": read_host_networks() if managed else {},
        "at_boot": [port_at_boot(chip) for chip in range(len(npu["pci_devices"])) if managed],
    }
