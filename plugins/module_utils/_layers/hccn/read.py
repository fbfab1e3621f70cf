"""The NPU network as the plan needs it: the ports, and where the inventory manages them, what surrounds them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..._read.hccn import port_at_boot, read_ports
from ..._read.host_networks import read_host_networks

if TYPE_CHECKING:
    from ..._model.hardware_facts import Hardware, Network


def read_network(npu: Hardware, managed: bool) -> Network:
    return {
        **read_ports(npu, even_if_unused=managed),
        "host_networks": read_host_networks() if managed else {},
        "at_boot": [port_at_boot(chip) for chip in range(len(npu["pci_devices"])) if managed],
    }
