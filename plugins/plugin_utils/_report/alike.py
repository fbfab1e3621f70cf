"""What shows only across nodes: members of a group that should be alike, and are not."""

from __future__ import annotations

from collections import Counter, defaultdict

from ...module_utils._model.findings import Finding
from .records import Host, cells_in, versions_in

# An unpinned node keeps what it has, so any other column can drift apart with every pin met.
_NOT_COMPARED = ("hccn", "ops", "mpi")
_FIX = "If the members should be alike, pin one version for the group and run site.yml."


def _found_in(members: list[Host]) -> dict[str, list[tuple[Host, str | None]]]:
    """By column. Firmware need not be recorded on disk."""
    found = defaultdict(list)
    for member in members:
        for column, cell in cells_in(member).items():
            if column not in _NOT_COMPARED:
                found[column].append((member, cell["on_disk"] or cell["running"]))
    return found


def add_group_differences(hosts: dict[str, Host], earlier: dict[str, Host] | None = None) -> None:
    """Members with another chip or other pins differ on purpose, and are compared only among themselves.

    Members that this run left out count with their `earlier` audits, so that a limit hides no difference.
    """
    outside: list[Host] = [{**host, "findings": []} for name, host in (earlier or {}).items() if name not in hosts]
    peers: dict[tuple[str, str], list[Host]] = defaultdict(list)
    for host in filter(cells_in, (*hosts.values(), *outside)):
        kind = str((versions_in(host)["chip"], host["pins"]))
        for group in host["groups"]:
            peers[group, kind].append(host)
    told = set()
    # The smallest group names a difference best.
    for (group, _kind), members in sorted(peers.items(), key=lambda item: len(item[1])):
        for column, found in _found_in(members).items():
            (usual, count), *rest = Counter(value for _member, value in found).most_common()
            tied = bool(rest) and rest[0][1] == count
            others = f"{count} of the {len(found)} members of group {group} have {usual or 'none'}"
            for member, value in found if rest else []:
                if (value != usual or tied) and (id(member), column) not in told:
                    told.add((id(member), column))
                    contrast = f"and the members of group {group} disagree" if tied else f"but {others}"
                    cause = f"For {column}, this node has {value or 'none'}, {contrast}."
                    finding = Finding("group-drift", cause, _FIX, "warning")
                    member["findings"].append({**finding.as_dict(), "layer": column})
