"""Who pings whom: one ping for each chip, so that the total grows with the cluster and not with its square."""

from __future__ import annotations

from collections import defaultdict
from socket import inet_aton

from ....module_utils._model.findings import Facts
from .checks import Member


def _reach(port: Facts) -> object:
    """Ports with the same reach should be able to talk."""
    mask = int.from_bytes(inet_aton(port["netmask"]), "big")
    return "routed" if port["gateway"] else (int.from_bytes(inet_aton(port["address"]), "big") & mask, mask)


def choose_pings(members: list[Member]) -> dict[str, list[Facts]]:
    """The chips at one position form a ring, which keeps each ping on its rail."""
    rings: dict[tuple[object, int], list[tuple[str, Facts]]] = defaultdict(list)
    spare_peers: dict[object, dict[str, Facts]] = defaultdict(dict)
    for member in sorted(members, key=lambda member: member.name):
        for port in (port for port in member.ports if port["address"]):
            rings[_reach(port), port["chip"]].append((member.name, port))
            spare_peers[_reach(port)].setdefault(member.name, port)
    pings: dict[str, list[Facts]] = defaultdict(list)
    for (reach, _chip), ring in rings.items():
        for (host, port), (peer, target) in zip(ring, [*ring[1:], ring[0]], strict=True):
            # The upper chips of the only large node have no counterpart.
            others = (pair for pair in spare_peers[reach].items() if pair[0] != host)
            name, found = (peer, target) if peer != host else next(others, ("", {}))
            if name:
                own = {"chip": port["chip"], "address": port["address"]}
                pings[host].append({**own, "peer": name, "peer_chip": found["chip"], "peer_address": found["address"]})
    return pings
