"""The address plan of a whole inventory, and what is wrong with it. One pass: linear in the number of chips."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field

from ....module_utils._model.findings import Finding, StepError
from ....module_utils._model.hardware_facts import Port
from ....module_utils._model.ports import FINDING
from ....module_utils._model.steps import WantedPort
from ....module_utils._model.wording import some_names
from ..._config.npu_addresses import Declared, check_overlap, plan_ports, require_netaddr

_MOST_SHOWN = 10
_DUPLICATE_FIX = (
    "Give each host an ascend_hccn_index or ascend_hccn_addresses of its own, clear of the gateways. "
    "A value passed with -e goes to every host, and YAML reads an index of 010 as 8."
)


@dataclass
class Clash:
    hosts: tuple[str, str]
    finding: Finding


@dataclass
class AddressPlan:
    ports: dict[str, list[WantedPort]] = field(default_factory=dict)
    faults: dict[str, Finding] = field(default_factory=dict)  # of hosts whose own variables are wrong

    def add(self, host: str, variables: Mapping[str, object], own_networks: Mapping[str, str] | None = None) -> None:
        if not (variables.get("ascend_hccn_subnet") or variables.get("ascend_hccn_addresses")):
            return
        try:
            ports = plan_ports(Declared.read(variables))
            if ports:
                self.ports[host] = ports
                check_overlap(ports, own_networks or {})
        except StepError as error:
            self.faults[host] = error.finding

    def clashes(self) -> Iterator[Clash]:
        """One for each pair of hosts, naming the first address that they share."""
        names = sorted(self.ports)
        owners = {port["gateway"]: (host, "the gateway") for host in reversed(names) for port in self.ports[host]}
        told = set()
        for host in names:
            for port in self.ports[host]:
                claim = (host, f"chip {port['chip']}")
                other, part = owners.setdefault(port["address"], claim)
                if (other, part) != claim and (other, host) not in told:
                    told.add((other, host))
                    cause = f"{port['address']} is both {part} of {other} and {claim[1]} of {host}."
                    yield Clash((other, host), Finding(FINDING, cause, _DUPLICATE_FIX))

    def still_taken(self, taking: Collection[str], keeping: Mapping[str, list[Port]]) -> list[Finding]:
        """`keeping` holds the live ports of hosts that will not be readdressed along with those `taking`."""
        live = {port["address"]: (host, port["chip"]) for host, ports in keeping.items() for port in ports}
        causes: dict[tuple[str, str], str] = {}
        for host in taking:
            for port in self.ports.get(host, []):
                other, chip = live.get(port["address"], (host, None))
                if other != host:
                    cause = f"{port['address']} is meant for chip {port['chip']} of {host}, but chip {chip} of {other}"
                    causes.setdefault((host, other), f"{cause} still has it.")
        fix = "Readdress both in one run of site.yml, once they are idle."
        return [Finding(FINDING, cause, fix) for cause in list(causes.values())[:_MOST_SHOWN]]

    def findings(self) -> list[Finding]:
        """Few enough to read, even if a thousand hosts share one mistake."""
        hosts_by_cause: dict[str, list[str]] = {}
        for host in sorted(self.faults):
            hosts_by_cause.setdefault(self.faults[host].cause, []).append(host)
        found = [
            Finding(self.faults[hosts[0]].id, f"{some_names(hosts)}: {cause}", self.faults[hosts[0]].fix)
            for cause, hosts in hosts_by_cause.items()
        ]
        found += [clash.finding for clash in self.clashes()]
        fix = "Correct those that are shown, and run again to see the rest."
        rest = Finding(FINDING, f"The address plan has {len(found) - _MOST_SHOWN} more faults.", fix)
        return [*found[:_MOST_SHOWN], rest] if found[_MOST_SHOWN:] else found


def plan_inventory(hosts: Mapping[str, Mapping[str, object]]) -> AddressPlan:
    require_netaddr()
    plan = AddressPlan()
    for host, variables in hosts.items():
        plan.add(host, variables)
    return plan
