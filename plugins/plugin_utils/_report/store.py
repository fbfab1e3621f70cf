"""cluster.json, which holds each host's last result whichever run it came from, and its last audit."""

from __future__ import annotations

import json
import time
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import cast

import yaml

from .clock import seconds_of, stamp
from .records import ClusterFile, Host, playbook_of

_KEPT_SECONDS = 30 * 86400
_SHAPE = {"status": str, "findings": list, "verification": dict, "versions": dict}


@dataclass
class Inventory:
    """The whole of this run's inventory, whatever the run is limited to."""

    files: Mapping[str, str | None]  # each host's source

    def __post_init__(self) -> None:
        self._sources = set(filter(None, self.files.values()))

    def has_lost(self, host: str, source: str | None, seconds: int | None) -> bool:
        """A host of another inventory, or of a source that failed today, has not left: it only grows old."""
        if host in self.files:
            return False
        return source in self._sources or time.time() - (seconds or 0) > _KEPT_SECONDS


def collection_version() -> str:
    """An installed collection has MANIFEST.json in place of galaxy.yml."""
    root = Path(__file__).parents[3]
    if (root / "galaxy.yml").is_file():
        return str(yaml.safe_load((root / "galaxy.yml").read_text())["version"])  # foreign
    return str(json.loads((root / "MANIFEST.json").read_text())["collection_info"]["version"])  # foreign


def _is_result(host: object) -> bool:
    return isinstance(host, dict) and all(isinstance(host.get(key), kind) for key, kind in _SHAPE.items())


def _dated(record: ClusterFile, written: str) -> dict[str, Host]:
    """A report without times is all of one run, and only an audit recorded pins."""
    undated = {name: host for name, host in record["hosts"].items() if "time" not in host}
    audited = any("pins" in host for host in undated.values())
    for host in undated.values():
        host.update({"time": written, "playbook": "audit" if audited else None, "check_mode": record.get("check_mode")})
    return record["hosts"]


def read_hosts(file: Path) -> dict[str, Host]:
    """Raises ValueError for a file that is not a report of this format."""
    try:
        record, written = json.loads(file.read_text(encoding="utf-8-sig")), stamp(file.stat().st_mtime)
    except FileNotFoundError:
        return {}
    hosts = record.get("hosts") if isinstance(record, dict) and record.get("format") == 1 else None
    if not isinstance(hosts, dict) or not all(map(_is_result, hosts.values())):
        raise ValueError("it is not a report of format 1")
    return _dated(cast(ClusterFile, record), written)


def last_audit(host: Host) -> Host | None:
    return host if playbook_of(host) == "audit" else host.get("audit")


def audits(hosts: dict[str, Host]) -> dict[str, Host]:
    return {name: audit for name, host in hosts.items() if (audit := last_audit(host))}


def _newest(*results: Host | None) -> Host | None:
    """The first wins a tie. A result without a time is of a host that the run never came to."""
    return max(filter(None, results), key=lambda result: result["time"] or "", default=None)


def merge(stored: dict[str, Host], fresh: dict[str, Host], inventory: Inventory) -> dict[str, Host]:
    """Of two runs at once, the one that read a host last has the say, whichever ends last."""
    hosts = {
        name: host
        for name, host in stored.items()
        if not inventory.has_lost(name, host.get("inventory"), seconds_of(host["time"]))
    }
    for name, host in fresh.items():
        before = hosts.get(name)
        latest = _newest(host, before) or host
        audit = _newest(last_audit(host) if host["time"] else None, last_audit(before) if before else None)
        hosts[name] = {**latest, "audit": audit} if audit and playbook_of(latest) != "audit" else latest
    return hosts
