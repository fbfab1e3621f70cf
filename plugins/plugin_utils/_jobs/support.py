"""An archive for whoever is to help: each node's facts, plan and logs, with the diagnosis on top."""

from __future__ import annotations

import io
import json
import re
import tarfile
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TypedDict

from ...module_utils._model.facts import NodeFacts
from ...module_utils._model.findings import FindingData
from ...module_utils._model.query import Survey
from ...module_utils._model.secrets import discreet, secrets_in
from ...module_utils._model.wording import counted
from .._config.catalog import Catalog
from .._config.python_locks import Locks
from .._config.settings import Settings
from .._plan import make_plan
from .._plan.layers import LAYERS
from .._report import text
from .._report.diagnosis import diagnose
from .._report.store import collection_version


class Gathered(TypedDict):
    files: dict[str, str]
    findings: list[FindingData]


def gathered(
    settings: Settings,
    survey: Survey,
    facts: NodeFacts | None,
    logs: dict[str, str],
    audited: list[FindingData],
    secrets: set[str],
) -> Gathered:
    """`secrets` are those that the controller knows, which may stand anywhere in a log."""
    catalog = Catalog(settings.catalog, locks=Locks(settings.lock_file))
    records: dict[str, object] = {"login.json": survey["host"]}
    if facts:  # a node that is too broken to read still has logs
        plan = make_plan(settings, catalog, survey, facts, LAYERS)
        records.update({"facts.json": facts, "plan.json": {"summary": plan["summary"], "findings": plan["findings"]}})
    findings, seen = list(audited), set()
    for name, log in logs.items():
        for finding in (finding for finding in diagnose(log, facts, catalog) if finding.id not in seen):
            seen.add(finding.id)
            findings.append(replace(finding, cause=f"In {name}: {finding.cause}").as_dict())
    files = {name: json.dumps(discreet(record, secrets), indent=1) for name, record in records.items()}
    return {"files": {**files, **discreet(logs, secrets)}, "findings": discreet(findings, secrets)}


def secrets_among(variables: Sequence[object], passwords: Sequence[object]) -> set[str]:
    return secrets_in(list(variables)) | {str(password) for password in passwords if password}


def diagnosis(findings: dict[str, list[FindingData]]) -> str:
    lines = text.findings_by_host(findings) or ["", "Nothing known was found in the facts or in the logs."]
    return "\n".join([f"npuops.ascend {collection_version()}, on {counted(len(findings), 'host')}.", *lines, ""])


def _entries(hosts: Sequence[str], of: Callable[[str], Gathered]) -> Iterator[tuple[str, str]]:
    yield "DIAGNOSIS.txt", diagnosis({host: of(host)["findings"] for host in hosts})
    folders: set[str] = set()
    for host in hosts:
        folder = re.sub(r"[^A-Za-z0-9_.-]|^\.", "_", host)
        folder += f"-{len(folders)}" if folder in folders else ""
        folders.add(folder)
        yield from ((f"{folder}/{name}", content) for name, content in of(host)["files"].items())


def pack(file: Path, hosts: Sequence[str], of: Callable[[str], Gathered]) -> None:
    """One host at a time, so that the controller's memory does not grow with the cluster."""
    file.parent.mkdir(parents=True, exist_ok=True)
    file.touch(0o600, exist_ok=False)
    with tarfile.open(file, "w:gz") as archive:
        for name, content in _entries(hosts, of):
            data, entry = content.encode(errors="replace"), tarfile.TarInfo(f"{file.name.partition('.')[0]}/{name}")
            entry.size, entry.mtime = len(data), int(time.time())
            archive.addfile(entry, io.BytesIO(data))
