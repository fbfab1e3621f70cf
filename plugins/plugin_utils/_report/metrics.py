"""The audits as metrics for node_exporter's textfile collector."""

from __future__ import annotations

import re
import time
from collections import Counter, defaultdict

from .clock import seconds_of
from .records import Host, cells_in, time_of, versions_in
from .store import Inventory

_ENDED, _AUDITED = "ascend_audit_timestamp_seconds", "ascend_node_audit_timestamp_seconds"
_FAMILIES = {
    _ENDED: "When the last audit of any node ended.",
    _AUDITED: "When the node was last audited.",
    "ascend_node_verification_timestamp_seconds": "When the node's last softmax check ran.",
    "ascend_node_status": "1, labelled with the node's status.",
    "ascend_node_info": "1, labelled with the node's chip and its inventory.",
    "ascend_node_group": "1, for each inventory group of the node.",
    "ascend_node_findings": "The node's findings of this id and severity.",
    "ascend_node_layer_info": "1, labelled with what is on disk.",
    "ascend_node_layer_wanted": "1, labelled with what is wanted.",
}
_LABEL = r'"((?:[^"\\]|\\.)*)"'
_HOST, _SOURCE = re.compile(rf"\w+\{{host={_LABEL}.*\}} \d+$"), re.compile(rf",inventory={_LABEL}")


def _sample(metric: str, value: int, **labels: str) -> str:
    escapes = str.maketrans({"\\": r"\\", '"': r"\"", "\n": r"\n"})
    text = ",".join(f'{name}="{label.translate(escapes)}"' for name, label in labels.items())
    return f"{metric}{{{text}}} {value}" if text else f"{metric} {value}"


def _unescaped(label: str) -> str:
    return re.sub(r"\\(.)", lambda escape: "\n" if escape[1] == "n" else escape[1], label)


def _samples(name: str, host: Host) -> list[str]:
    chip = versions_in(host)["chip"]
    lines = [
        _sample(_AUDITED, seconds_of(host["time"]) or 0, host=name),
        _sample("ascend_node_status", 1, host=name, status=host["status"]),
        _sample("ascend_node_info", 1, host=name, chip=chip or "", inventory=host.get("inventory") or ""),
        *(_sample("ascend_node_group", 1, host=name, group=group) for group in host.get("groups", [])),
    ]
    if checked := seconds_of(time_of(host["verification"])):
        lines.append(_sample("ascend_node_verification_timestamp_seconds", checked, host=name))
    for key, count in Counter((finding["id"], finding["severity"]) for finding in host["findings"]).items():
        lines.append(_sample("ascend_node_findings", count, host=name, id=key[0], severity=key[1]))
    for layer, cell in cells_in(host).items():
        versions = {"ascend_node_layer_info": cell["on_disk"], "ascend_node_layer_wanted": cell["wanted"]}
        lines += [_sample(metric, 1, host=name, layer=layer, version=one) for metric, one in versions.items() if one]
    return lines


def _value(lines: list[str], metric: str) -> int | None:
    found = (re.fullmatch(rf"{metric}(?:\{{.*\}})? (\d+)", line) for line in lines)
    return next((int(match[1]) for match in found if match), None)


def _still_wanted(text: str, inventory: Inventory) -> dict[str, list[str]]:
    lines, hosts = text.split("\n"), defaultdict(list)
    for line in lines:
        if match := _HOST.match(line):
            hosts[_unescaped(match[1])].append(line)
    ended, kept = _value(lines, _ENDED) or 0, {}
    for name, samples in hosts.items():
        if _value(samples, _AUDITED) is None:
            samples.append(_sample(_AUDITED, ended, host=name))
        source = _SOURCE.search("\n".join(samples))
        if not inventory.has_lost(name, source and _unescaped(source[1]), _value(samples, _AUDITED)):
            kept[name] = samples
    return kept


def merged(before: str, audits: dict[str, Host], inventory: Inventory) -> str:
    """The file is its own memory, since runs that share it need not share a report folder."""
    hosts = _still_wanted(before, inventory)
    for name, host in audits.items():
        if host["time"] and (seconds_of(host["time"]) or 0) >= (_value(hosts.get(name, []), _AUDITED) or 0):
            hosts[name] = _samples(name, host)
    families = defaultdict(list, {_ENDED: [_sample(_ENDED, int(time.time()))]})
    for line in (line for samples in hosts.values() for line in samples):
        families[line.partition("{")[0]].append(line)
    lines = []
    for metric, meaning in _FAMILIES.items():
        lines += [f"# HELP {metric} {meaning}", f"# TYPE {metric} gauge", *families[metric]]
    return "\n".join(lines) + "\n"
