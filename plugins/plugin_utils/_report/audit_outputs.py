"""The audit as a table and as one HTML page."""

from __future__ import annotations

import time
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

import jinja2

from ...module_utils._model.findings import Severity
from ...module_utils._model.results import Status, Versions
from ...module_utils._model.versions import same
from ...module_utils._model.wording import some_names
from .._plan.columns import COLUMNS, WITH_VALUES
from .clock import age
from .records import Host, HostFinding, cells_in, column_of, time_of, unfit_in, verified_in, versions_in
from .text import align

Shade = Literal[Severity, "ok", "none"]
_MARKS: dict[Shade, str] = {"error": "!", "warning": "?"}
_WORDS: dict[Shade, str] = {"error": "fault", "warning": "check"}  # for a column that has no version to show
_STATUS_ORDER: tuple[Status, ...] = (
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
    severity: Shade


@dataclass
class Row:
    names: list[str]
    status: Status
    cells: dict[str, Cell]
    findings: list[HostFinding]
    checked: list[str | None] = field(default_factory=list)  # the time of each host's verdict
    audited: list[str] = field(default_factory=list)


def _cell(host: Host, versions: Versions, column: str) -> Cell:
    found = {finding["severity"] for finding in host["findings"] if column_of(finding) == column}
    severity: Shade = next((level for level in _MARKS if level in found), "ok")
    audited = cells_in(host)
    if not audited or (column in WITH_VALUES and column not in audited):
        return Cell("-", (), "none" if severity == "ok" else severity)
    if column not in audited:
        if column == "softmax" and unfit_in(host["verification"]):
            return Cell("unfit", (), "error")
        passed = column != "softmax" or verified_in(host["verification"])
        return Cell(_WORDS.get(severity, "ok" if passed else "-"), (), severity)
    text, others = (
        audited[column]["on_disk"],
        {"wanted": audited[column]["wanted"], "running": audited[column]["running"]},
    )
    notes = tuple(f"{word} {value}" for word, value in others.items() if value and not same(value, text))
    if column == "cann" and versions["cann_staged"]:
        text = f"{text or '-'} ({versions['cann_staged']} staged)"
    if text and column == "chips":
        text = f"{text} x {versions['chip']}"
    if text and text.startswith("pto-isa-"):
        text = text[: len("pto-isa-") + 8]
    return Cell(text or "-", notes, "none" if severity == "ok" and not text else severity)


def _fold(hosts: dict[str, Host], for_page: bool = False) -> tuple[list[str], list[Row]]:
    """The columns in use, and one row for all hosts that read the same. The worst come first."""
    rows: dict[object, Row] = {}
    for name, host in hosts.items():
        versions = versions_in(host)
        cells = {column: _cell(host, versions, column) for column in COLUMNS}
        found = ((one["id"], one["cause"], one["fix"], *one["evidence"]) for one in host["findings"])
        # The page lists findings by row. There, a result that is days old must not hide among fresh ones either.
        apart = ((host["time"] or "")[:10], *found) if for_page else ()
        key = (host["status"], *cells.values(), *apart)
        row = rows.setdefault(key, Row([], host["status"], cells, host["findings"]))
        row.names.append(name)
        row.checked.append(time_of(host["verification"]))
        row.audited += filter(None, [host["time"]])
    columns = [layer for layer in COLUMNS if any(row.cells[layer].severity != "none" for row in rows.values())]
    return columns, sorted(rows.values(), key=lambda row: (_STATUS_ORDER.index(row.status), -len(row.names)))


def _totals(hosts: dict[str, Host]) -> dict[Status, int]:
    counts = Counter(host["status"] for host in hosts.values())
    return {status: counts[status] for status in _STATUS_ORDER if counts[status]}


def table(hosts: dict[str, Host]) -> list[str]:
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


def page(hosts: dict[str, Host]) -> str:
    columns, rows = _fold(hosts, for_page=True)
    source = Path(__file__).with_name("page.html.j2").read_text()
    template: jinja2.Template = jinja2.Template(source, autoescape=True, trim_blocks=True)
    return template.render(
        columns=columns,
        rows=rows,
        counts=_totals(hosts),
        time=time.strftime("%Y-%m-%d %H:%M UTC", time.gmtime()),
    )
