"""A node against its pins. What site.yml would change is a fault, so the two cannot disagree."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from ....module_utils._model.facts import NodeFacts
from ....module_utils._model.finding_ids import FindingId
from ....module_utils._model.findings import Finding
from ....module_utils._model.overview import versions_of
from ....module_utils._model.query import Survey
from ....module_utils._model.results import AuditResult
from ....module_utils._model.versions import same
from ..._config.catalog import Catalog
from ..._config.conversions import NONE
from ..._config.settings import Settings
from ..._plan import decided
from ..._plan.draft import Draft
from ..._plan.layers import LAYERS
from ..._plan.output import UNJUDGED
from .columns import column_of, column_of_node, judged_specs, table_row
from .health import health_findings

# Obstacles to a change, which say nothing about the node as it stands.
_ONLY_FOR_CHANGES: set[FindingId] = {"irreversible-change"}
_FOLLOW_CANN = ("torch_version", "torch_npu_version", "pypto_version", "mindspore_version", "pto_isa_source")


def _of_node(draft: Draft, notes: Sequence[Finding]) -> Iterator[tuple[str, Finding]]:
    """site.yml can work on beside a withheld stack, but a job cannot. Sick chips are judged with their sensors."""
    for finding in (one for one in (*notes, *draft.node.findings) if one.id != "chip-unhealthy"):
        yield column_of_node(finding), replace(finding, severity="error") if finding.id == "stack-withheld" else finding


def _drift(draft: Draft, behind: bool) -> Iterator[tuple[str, Finding]]:
    for spec in judged_specs(draft):
        layer, own = draft.layers[spec.name], spec.columns[0]
        faults = [(change, change.finding) for change in layer.changes if change.finding]
        if behind and spec.pip:
            faults = [(change, fault) for change, fault in faults if fault != "version-drift"]
        fix = "Run site.yml." if layer.lacks_foundation else f"Run site.yml --tags {spec.name}."
        for change, fault in faults[:1] if layer.lacks_foundation else faults:
            cause = f"{change.subject}: found {change.have or 'none'}; wanted {change.want}."
            yield change.column or own, Finding(fault, cause, fix)
        for finding in (finding for finding in layer.findings if finding.id not in _ONLY_FOR_CHANGES):
            yield column_of(finding, own) if spec.in_stack else own, finding


def audit(
    settings: Settings,
    catalog: Catalog,
    survey: Survey,
    facts: NodeFacts,
    notes: Sequence[Finding],
    network_findings: Sequence[Finding] = (),
) -> AuditResult:
    """`facts` describe the active release. If the pin names another, the pins that follow it are set aside."""
    pin, active = settings.cann_version, facts["stack"]["release"]
    behind = bool(pin and facts["stack"]["cann_release"] and not same(pin, active))
    unpinned: dict[str, Any] = {name: None for name in _FOLLOW_CANN if behind and getattr(settings, name) != NONE}
    draft = decided(Draft(replace(settings, **unpinned), catalog, survey, facts), LAYERS)

    found = list(_of_node(draft, notes))
    if behind:
        found.append(("cann", Finding("version-drift", f"CANN: found {active}; wanted {pin}.", "Run site.yml.")))
    if draft.judgement:
        found += [*_drift(draft, behind), *health_findings(draft, draft.judgement)]
    found += [("hccn", finding) for finding in network_findings]
    faulty, judgement = any(finding.severity == "error" for _column, finding in found), draft.judgement or UNJUDGED
    return {
        "findings": [{**finding.as_dict(), "layer": column} for column, finding in found],
        "report": {
            "status": "failed" if faulty else judgement["status"],
            "verification": judgement["verification"],
            "versions": versions_of(facts),
            "layers": table_row(draft) if draft.judgement else {},
        },
    }
