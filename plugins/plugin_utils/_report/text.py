"""Hosts' results as text for a terminal, with all that is alike said once."""

from __future__ import annotations

import textwrap
from collections import Counter, defaultdict

from ...module_utils._model.findings import Facts
from .clock import age

_COLUMNS = {"chip": "CHIP", "driver": "DRIVER", "firmware": "FIRMWARE", "cann": "CANN", "python": "PYTHON"}
_COLUMNS.update(torch="TORCH", torch_npu="TORCH_NPU", pypto="PYPTO", pto_isa="PTO-ISA", mindspore="MINDSPORE")
_COLUMNS.update(mpi="MPI")
_SHOWN_IF_USED = ("CHANGES", "FIRMWARE", "MINDSPORE", "MPI")
_STOPPED = ("blocked", "failed", "unreachable")
_NAMES_SHOWN = 3
_MOST_SHOWN = 40
_VARIANTS_SHOWN = 5  # of one finding or one change, where there are too many to show all
_WIDTH = 120


def some_names(names: list[str]) -> str:
    rest = len(names) - _NAMES_SHOWN
    return ",".join(names[:_NAMES_SHOWN]) + (f" +{rest}" if rest > 0 else "")


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def align(rows: list[list[str]]) -> list[str]:
    shown = rows[: _MOST_SHOWN + 1]
    widths = [max(map(len, column)) for column in zip(*shown, strict=True)]
    lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in shown]
    return [*lines, f"{len(rows) - len(shown)} more kinds of node are in cluster.json."] if rows != shown else lines


def _wrap(text: str) -> list[str]:
    return textwrap.wrap(
        text, _WIDTH, initial_indent="  ", subsequent_indent="  ", break_long_words=False, break_on_hyphens=False
    )


def _version_cells(versions: Facts, targets: Facts) -> list[str]:
    cells = {key: str(versions.get(key) or "-") for key in _COLUMNS}
    if "firmware" not in targets:
        cells["firmware"] = "-"  # it is long, and goes with the driver
    if versions.get("chip"):
        cells["chip"] = f"{versions['chip_count']} x {versions['chip']}"
    if versions.get("cann_staged"):
        cells["cann"] += f" ({versions['cann_staged']} staged)"
    if versions.get("pypto_commit"):
        cells["pypto"] += f" ({versions['pypto_commit'][:8]})"
    if cells["pto_isa"].startswith("pto-isa-"):
        cells["pto_isa"] = f"source {cells['pto_isa'].removeprefix('pto-isa-')[:8]}"
    for key, target in targets.items():
        cells[key] = f"{'absent' if cells[key] == '-' else cells[key]} -> {target}"
    return list(cells.values())


def _verdict(verification: Facts) -> str:
    if verification["passed"] is None:
        return "not run"
    if not verification["passed"]:
        return f"FAILED on {verification['mode']}"
    if verification.get("unfit"):
        return f"UNFIT, though it passed on {verification['mode']}"
    return f"{'' if verification.get('verified') else 'ENDED since it '}passed on {verification['mode']}"


def table(hosts: dict[str, Facts], planned: bool) -> list[str]:
    """Hosts that read the same share a row, which shows their largest error and their oldest verdict."""
    groups: dict[tuple[str, ...], list[str]] = defaultdict(list)
    for name, host in hosts.items():
        count, targets = (len(host["changes"]), host.get("targets", {})) if planned else (0, {})
        cells = _version_cells(host["versions"], targets)
        row = (host["status"], str(count or "-"), *cells, _verdict(host["verification"]))
        groups[row].append(name)
    rows = [["HOST", "STATUS", "CHANGES", *_COLUMNS.values(), "SOFTMAX", "AGE"]]
    # The table may be cut short, and must not lose a stopped host to that.
    for (*cells, verdict), names in sorted(groups.items(), key=lambda group: group[0][0] not in _STOPPED):
        verdicts = [hosts[name]["verification"] for name in names]
        worst = max((one["max_error"] for one in verdicts if one["max_error"] is not None), default=None)
        softmax = verdict if worst is None else f"{verdict}, error {worst:.1e}"
        rows.append([some_names(names), *cells, softmax, age([one.get("time") for one in verdicts])])
    columns = [column for column in zip(*rows, strict=True) if column[0] not in _SHOWN_IF_USED or {*column[1:]} - {"-"}]
    return align([list(row) for row in zip(*columns, strict=True)])


def findings(hosts: dict[str, Facts], severities: tuple[str, ...]) -> list[str]:
    """In the order of `severities`. Hosts share a finding only if its evidence is the same too."""
    groups: dict[tuple[object, ...], tuple[Facts, list[str]]] = {}
    for name, host in hosts.items():
        for one in host["findings"]:
            if one["severity"] in severities:
                key = (one["id"], one["severity"], one["cause"], one["fix"], one.get("action"), *one["evidence"])
                groups.setdefault(key, (one, []))[1].append(name)
    shown = sorted(groups.values(), key=lambda group: (group[0]["severity"] != "error", -len(group[1])))
    if shown[_MOST_SHOWN:]:
        # A fault that is worded for each host must not crowd out the others.
        by_id = defaultdict(list)
        for group in shown:
            by_id[group[0]["id"], group[0]["severity"]].append(group)
        shown = [group for alike in by_id.values() for group in alike[:_VARIANTS_SHOWN]][:_MOST_SHOWN]
    lines: list[str] = []
    for finding, names in sorted(shown, key=lambda group: severities.index(group[0]["severity"])):
        outcome = f"Done: {finding['action']}." if finding.get("action") else f"Fix: {finding['fix']}"
        lines += ["", f"{finding['severity']} [{finding['id']}] on {some_names(names)}", *_wrap(finding["cause"])]
        lines += [*(f"    | {line}" for line in finding["evidence"]), *_wrap(outcome)]
    left = Counter(group[0]["id"] for group in groups.values()) - Counter(group[0]["id"] for group in shown)
    rest = ", ".join(f"{count} {name}" for name, count in left.items())
    return [*lines, "", f"{left.total()} more findings are in cluster.json: {rest}."] if left else lines


def _merged(hosts: dict[str, Facts], key: str) -> dict[tuple[str, ...], list[str]]:
    """The lines of the hosts' lists, each once, by the hosts that have it."""
    holders: dict[str, list[str]] = defaultdict(list)
    for name, host in hosts.items():
        for line in dict.fromkeys(host.get(key, [])):
            holders[line].append(name)
    by_subject = defaultdict(list)
    for line in holders:
        by_subject[line.partition(": ")[0]].append(line)
    merged: dict[tuple[str, ...], list[str]] = defaultdict(list)
    for lines in by_subject.values():
        # Such as the chips' addresses, which are each host's own.
        crowded = lines[_VARIANTS_SHOWN:] and all(len(holders[line]) == 1 for line in lines)
        if crowded:
            note = f"{lines[0]} (on {holders[lines[0]][0]}; the others' are in cluster.json)"
            concerned = {holders[line][0] for line in lines}
            merged[tuple(name for name in hosts if name in concerned)].append(note)
        for line in [] if crowded else lines:
            merged[tuple(holders[line])].append(line)
    return merged


def _sections(hosts: dict[str, Facts], key: str, title: str) -> list[str]:
    groups = sorted(_merged(hosts, key).items(), key=lambda group: -len(group[0]))
    lines = []
    for names, entries in groups[:_MOST_SHOWN]:
        lines += ["", f"{title} on {some_names(list(names))}", *(f"  {entry}" for entry in entries)]
    rest = sum(len(entries) for _names, entries in groups[_MOST_SHOWN:])
    return [*lines, "", f"{rest} more such lines are in cluster.json."] if rest else lines


def plan(hosts: dict[str, Facts]) -> str:
    """What is yet to be done, with what stands in its way first."""
    stopped = [host for host in hosts.values() if host["status"] in _STOPPED]
    counts = [len(host["changes"]) for host in hosts.values() if host["changes"] and host["status"] not in _STOPPED]
    totals = f"{counted(sum(counts), 'change')} on {len(counts)} of {counted(len(hosts), 'host')}"
    totals += (
        f"; {len(stopped)} cannot go on, and {'its' if len(stopped) == 1 else 'their'} changes wait."
        if stopped
        else "."
    )
    lines = [totals, *findings(hosts, ("error",)), "", *table(hosts, planned=True)]
    lines += _sections(hosts, "changes", "will change")
    lines += _sections(hosts, "no_switch_back", "no switch back")
    lines += _sections(hosts, "fetches", "will fetch")
    return "\n".join([*lines, *findings(hosts, ("warning", "info"))])


def outcome(hosts: dict[str, Facts], head: list[str] | None = None) -> str:
    """What was done or found. What matters most comes last, where a terminal shows it."""
    head = head or table(hosts, planned=False)
    return "\n".join([*head, *_sections(hosts, "removed", "removed"), *findings(hosts, ("info", "warning", "error"))])
