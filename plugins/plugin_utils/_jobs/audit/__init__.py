"""A node against its pins. What site.yml would change is a fault, so the two cannot disagree."""

from __future__ import annotations

from dataclasses import replace

from ....module_utils._model.findings import Facts, Finding
from ....module_utils._model.overview import versions_of
from ....module_utils._model.versions import same
from ..._config.catalog import Catalog
from ..._config.conversions import NONE
from ..._config.settings import Settings
from ..._plan import decide
from ..._plan.draft import LAYERS, NODE, Draft
from .columns import layer_of, layer_table
from .health import health_findings

# Obstacles to a change, which say nothing about the node as it stands.
_ONLY_FOR_CHANGES = ("irreversible-change",)
_FOLLOW_CANN = ("torch_version", "torch_npu_version", "pypto_version", "mindspore_version", "pto_isa_source")


def _missing_base(draft: Draft) -> str | None:
    """The layer without which everything after it is missing too, and not worth listing."""
    if not draft.cpu_only and draft.stack["cann_release"] is None:
        return "cann"
    return "frameworks" if draft.frameworks["python"] is None else None


def _drift(draft: Draft, behind: bool) -> list[tuple[str, Finding]]:
    base, found = _missing_base(draft), []
    for name in LAYERS[: LAYERS.index(base) + 1] if base else LAYERS:
        changes = [change for change in draft.layers[name].changes if change.finding]
        if behind and name in ("frameworks", "pypto"):
            changes = [change for change in changes if change.finding != "version-drift"]
        for change in changes[:1] if name == base else changes:
            cause = f"{change.subject}: found {change.have or 'none'}; wanted {change.want}."
            fix = "Run site.yml." if name == base else f"Run site.yml --tags {name}."
            found.append((layer_of(name, change.subject), Finding(change.finding or "", cause, fix)))
        kept = (finding for finding in draft.layers[name].findings if finding.id not in _ONLY_FOR_CHANGES)
        found += [(layer_of(name, finding.id), finding) for finding in kept]
    return found


def audit(settings: Settings, catalog: Catalog, survey: Facts, facts: Facts, notes: list[Finding]) -> Facts:
    """`facts` describe the active release. If the pin names another, the pins that follow it are set aside."""
    pin, active = settings.cann_version, facts["stack"]["release"]
    behind = bool(pin and facts["stack"]["cann_release"] and not same(pin, active))
    unpinned: Facts = {name: None for name in _FOLLOW_CANN if behind and getattr(settings, name) != NONE}
    draft = Draft(replace(settings, **unpinned), catalog, survey, facts)
    judgement = decide(draft, list(LAYERS), skip_verification=False)
    found = [(layer_of(NODE, finding.id), finding) for finding in (*notes, *draft.layers[NODE].findings)]
    if any(chip["health"] in ("Alarm", "Critical", "UNKNOWN") for chip in draft.npu["chips"]):
        # site.yml can work on beside a sick chip, but a job cannot.
        found = [(layer, replace(one, severity="error") if one.id == "chip-unhealthy" else one) for layer, one in found]
    # A withheld stack keeps every job from starting, so here it is an error.
    found = [(layer, replace(one, severity="error") if one.id == "stack-withheld" else one) for layer, one in found]
    if behind:
        found.append(("cann", Finding("version-drift", f"CANN: found {active}; wanted {pin}.", "Run site.yml.")))
    planned = judgement["status"] != "not_started"
    if planned:
        found += [*_drift(draft, behind), *health_findings(draft, judgement)]
    found += [("hccn", Finding(**finding)) for finding in facts.get("hccn_findings", [])]
    faulty = any(finding.severity == "error" for _layer, finding in found)
    return {
        "findings": [{**finding.as_dict(), "layer": layer} for layer, finding in found],
        "report": {
            "status": "failed" if faulty else judgement["status"],
            "verification": judgement["verification"],
            "versions": versions_of(facts),
            "layers": layer_table(draft, pin) if planned else {},
        },
    }
