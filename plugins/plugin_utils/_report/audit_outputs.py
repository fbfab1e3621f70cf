"""The audit as a table and as one HTML page."""

from __future__ import annotations

import time
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

import jinja2

from ...module_utils._model.findings import Facts
from ...module_utils._model.versions import same
from .._jobs.audit.columns import COLUMNS
from .clock import age
from .text import align, some_names

_MARKS = {"error": "!", "warning": "?"}
_WORDS = {"error": "fault", "warning": "check"}  # for a layer that has no version to show
_STATUS_ORDER = (
    "unreachable",
    "failed",
    "blocked",
    "reboot_pending",
    "unverified",
    "partial",
    "verified",
    "not_started",
)


@dataclass(frozen=True)
class Cell:
    text: str
    notes: tuple[str, ...]  # what is wanted or running, where that differs
    severity: str


@dataclass
class Row:
    names: list[str]
    status: str
    cells: dict[str, Cell]
    findings: list[Facts]
    checked: list[str | None] = field(default_factory=list)  # the time of each host's verdict
    audited: list[str] = field(default_factory=list)


def _cell(host: Facts, layer: str) -> Cell:
    found = {finding["severity"] for finding in host["findings"] if finding.get("layer") == layer}
    severity = next((level for level in _MARKS if level in found), "ok")
    if not host.get("layers"):
        return Cell("-", (), "none" if severity == "ok" else severity)
    if layer not in host["layers"]:
        if layer == "softmax" and host["verification"].get("unfit"):
            return Cell("unfit", (), "error")
        passed = layer != "softmax" or host["verification"]["verified"]
        return Cell(_WORDS.get(severity, "ok" if passed else "-"), (), severity)
    values = host["layers"][layer]
    text = values["on_disk"]
    notes = tuple(
        f"{key} {values[key]}" for key in ("wanted", "running") if values[key] and not same(values[key], text)
    )
    if layer == "cann" and host["versions"].get("cann_staged"):
        text = f"{text or '-'} ({host['versions']['cann_staged']} staged)"
    if text and layer == "chips":
        text = f"{text} x {host['versions']['chip']}"
    if text and text.startswith("pto-isa-"):
        text = text[: len("pto-isa-") + 8]
    return Cell(text or "-", notes, "none" if severity == "ok" and not text else severity)


def _fold(hosts: dict[str, Facts], for_page: bool = False) -> tuple[list[str], list[Row]]:
    """The columns in use, and one row for all hosts that read the same. The worst come first."""
    rows: dict[object, Row] = {}
    for name, host in hosts.items():
        cells = {layer: _cell(host, layer) for layer in COLUMNS}
        found = ((one["id"], one["cause"], one["fix"], *one["evidence"]) for one in host["findings"])
        # The page lists findings by row. There, a result that is days old must not hide among fresh ones either.
        apart = ((host["time"] or "")[:10], *found) if for_page else ()
        key = (host["status"], *cells.values(), *apart)
        row = rows.setdefault(key, Row([], host["status"], cells, host["findings"]))
        row.names.append(name)
        row.checked.append(host["verification"].get("time"))
        row.audited += filter(None, [host["time"]])
    columns = [layer for layer in COLUMNS if any(row.cells[layer].severity != "none" for row in rows.values())]
    return columns, sorted(rows.values(), key=lambda row: (_STATUS_ORDER.index(row.status), -len(row.names)))


def _totals(hosts: dict[str, Facts]) -> dict[str, int]:
    counts = Counter(host["status"] for host in hosts.values())
    return {status: counts[status] for status in _STATUS_ORDER if counts[status]}


def table(hosts: dict[str, Facts]) -> list[str]:
    columns, rows = _fold(hosts)
    lines = [["HOST", "STATUS", *(layer.upper() for layer in columns), "AGE"]]
    for row in rows:
        cells = [row.cells[layer] for layer in columns]
        texts = [cell.text + _MARKS.get(cell.severity, "") for cell in cells]
        lines.append([some_names(row.names), row.status, *texts, age(row.checked)])
    totals = ", ".join(f"{count} {status}" for status, count in _totals(hosts).items())
    return [
        *align(lines),
        f"{totals}. Versions are those on disk; ! marks an error, and ? a warning. AGE is the verdict's.",
    ]


def page(hosts: dict[str, Facts]) -> str:
    columns, rows = _fold(hosts, for_page=True)
    template = jinja2.Template(Path(__file__).with_name("page.html.j2").read_text(), autoescape=True, trim_blocks=True)
    return template.render(
        columns=columns,
        rows=rows,
        counts=_totals(hosts),
        time=time.strftime("%Y-%m-%d %H:%M UTC", time.gmtime()),
    )
