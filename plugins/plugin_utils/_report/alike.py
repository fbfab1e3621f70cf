"""What shows only across nodes: members of a group that should be alike, and are not."""

from __future__ import annotations

from collections import Counter, defaultdict

from ...module_utils._model.findings import Facts, Finding

# An unpinned node keeps what it has, so these can drift apart with every pin met.
_COMPARED = ("chips", "driver", "firmware", "cann", "python", "torch", "torch_npu", "mindspore", "pypto", "pto_isa")


def add_group_differences(hosts: dict[str, Facts], earlier: dict[str, Facts] | None = None) -> None:
    """Members with another chip or other pins differ on purpose, and are compared only among themselves.

    Members that this run left out count with their `earlier` audits, so that a limit hides no difference.
    """
    outside = [{**host, "findings": []} for name, host in (earlier or {}).items() if name not in hosts]
    peers: dict[tuple[str, str], list[Facts]] = defaultdict(list)
    for host in (*hosts.values(), *outside):
        for group in host["groups"] if host.get("layers") else []:
            peers[group, str((host["versions"]["chip"], host["pins"]))].append(host)
    told = set()
    # The smallest group names a difference best.
    for (group, _kind), members in sorted(peers.items(), key=lambda item: len(item[1])):
        for layer in _COMPARED:
            # Firmware need not be recorded on disk.
            values = [member["layers"][layer]["on_disk"] or member["layers"][layer]["running"] for member in members]
            (usual, count), *rest = Counter(values).most_common()
            tied = bool(rest) and rest[0][1] == count
            for member, value in zip(members, values, strict=True):
                if (value != usual or tied) and (id(member), layer) not in told:
                    told.add((id(member), layer))
                    others = "its members disagree" if tied else f"{count} of its {len(members)} have {usual or 'none'}"
                    cause = f"{layer}: found {value or 'none'} in group {group}, where {others}."
                    finding = Finding("group-drift", cause, "Pin it for the group, and run site.yml.", "warning")
                    member["findings"].append({**finding.as_dict(), "layer": layer})
