"""A node's health as a monitoring plugin's text, as JSON, and as metrics for node_exporter."""

from __future__ import annotations

import json
import time
from collections import Counter

from ..._model.wording import counted
from .examine import STATES, Health

_FAMILIES = {
    "state": "0 is OK, 1 WARNING, 2 CRITICAL and 3 UNKNOWN.",
    "timestamp_seconds": "When ascend-health last ran.",
    "findings": "The findings of this id and severity.",
    "chips": "The chips that answer.",
    "verified": "1 if the verdict of the softmax check still holds.",
    "single_bit_errors": "The chip's corrected memory errors, by its own count.",
    "double_bit_errors": "The chip's uncorrectable memory errors, by its own count.",
    "hccs_up": "1 if the chip's links to the node's other chips are healthy.",
    "link_up": "1 if the chip's network link is up.",
    "link_downs": "How often that link went down within the last day.",
    "received_milliwatts": "The light on the weakest lane of the chip's optical module.",
}


def headline(health: Health) -> str:
    if not health.findings:
        count = len(health.chips)
        chips = f"{counted(count, 'chip')} {'is' if count == 1 else 'are'} healthy, and the" if count else "The"
        return f"{chips} stack is {health.verdict}."
    more = len(health.findings) - 1
    return " ".join(health.findings[0].cause.split()) + (f" (and {more} more)" if more else "")


def as_text(health: Health) -> str:
    """A monitoring system takes whatever follows a bar for figures."""
    lines = [f"ASCEND {health.state}: {headline(health)}", *map(str, health.findings)]
    return "\n".join(lines).replace("|", ">") + "\n"


def as_json(health: Health) -> str:
    sensors = {found["chip"]: found for found in health.sensors}
    chips = [{"chip": chip["physical_id"], "health": chip["health"], "faults": chip["faults"]} for chip in health.chips]
    record = {
        "format": 1,
        "state": health.state,
        "verdict": health.verdict,
        "findings": [finding.as_dict() for finding in health.findings],
        "chips": [{**one, **sensors.get(chip["physical_id"], {})} for one, chip in zip(chips, health.chips)],
    }
    return json.dumps(record, indent=2) + "\n"


def as_metrics(health: Health) -> str:
    samples: list[tuple[str, str, float | None]] = [
        ("state", "", STATES.index(health.state)),
        ("timestamp_seconds", "", int(time.time())),
        ("chips", "", len(health.chips)),
        ("verified", "", None if health.verdict is None else health.verdict == "verified"),
    ]
    counts = Counter((finding.id, finding.severity) for finding in health.findings)
    samples += [("findings", f'{{id="{key[0]}",severity="{key[1]}"}}', count) for key, count in counts.items()]
    samples += [
        ("link_up", f'{{chip="{port["chip"]}"}}', port["link"] == "UP") for port in health.ports if port["link"]
    ]
    for found in health.sensors:
        figures = {
            "single_bit_errors": found["single_bit_errors"],
            "double_bit_errors": found["double_bit_errors"],
            "hccs_up": found["hccs_up"],
            "link_downs": found["link_downs"],
            "received_milliwatts": found["weakest_light"],
        }
        samples += [(name, f'{{chip="{found["chip"]}"}}', value) for name, value in figures.items()]
    lines = []
    for family, meaning in _FAMILIES.items():
        metric = f"ascend_health_{family}"
        lines += [f"# HELP {metric} {meaning}", f"# TYPE {metric} gauge"]
        lines += [
            f"{metric}{labels} {value + 0}" for name, labels, value in samples if name == family and value is not None
        ]
    return "\n".join(lines) + "\n"
