"""The one decision: from pins, the catalog and a node's facts to its steps, artifacts and findings.

Nothing here touches a node, so a dry run and a real run cannot disagree.
"""

from __future__ import annotations

from collections.abc import Collection

from ...module_utils._model.facts import NodeFacts
from ...module_utils._model.findings import Finding
from ...module_utils._model.query import Survey
from ...module_utils._model.results import Plan
from ...module_utils._model.verdicts import LEFT_DRAINED, node_findings
from .._config.catalog import Artifact, Catalog
from .._config.settings import Settings
from . import guards, hardware
from .draft import Draft
from .layer import Layer
from .layers import LAYERS, SPECS
from .output import finished
from .own_python import on_another_python
from .uninstall import plan_uninstall
from .venv import check_python_version
from .wheelhouse import plan_wheelhouse

DOWNLOAD, PREFLIGHT = "download", "preflight"


def _plan_layers(draft: Draft, chosen: Collection[str]) -> Draft:
    """Plan every layer, since each may depend on another. A host that there is nothing to plan for gets none."""
    if hardware.check_hardware(draft):
        hardware.check_users(draft)
        draft.specs, draft.layers = SPECS, {spec.name: Layer(spec.name in chosen, spec.columns) for spec in SPECS}
        for spec in sorted(SPECS, key=lambda spec: spec.sums_up):
            draft.steps[spec.name] = spec.plan(draft, draft.layers[spec.name])
    return draft


def decided(draft: Draft, chosen: Collection[str]) -> Draft:
    """Only a plan tells which Pythons suit it, so one that needs another Python than the node's is made twice."""
    if not _plan_layers(draft, chosen).specs:
        return draft
    if fresh := on_another_python(draft):
        draft = _plan_layers(fresh, chosen)
    plan_wheelhouse(draft)
    check_python_version(draft)
    draft.node.findings += node_findings(draft.facts, draft.judgement) if draft.judgement else []
    if draft.stack["drained"]:
        draft.node.findings.append(LEFT_DRAINED)
    return draft


def _artifacts(draft: Draft, everything: bool) -> list[Artifact]:
    artifacts = [one for layer in draft.layers.values() if everything or layer.chosen for one in layer.artifacts]
    for spec in draft.specs if everything else ():
        artifacts += [Artifact(**source) for source in spec.fallbacks(draft.steps[spec.name])]
    return list({artifact.name: artifact for artifact in artifacts}.values())


def make_plan(
    settings: Settings,
    catalog: Catalog,
    survey: Survey,
    facts: NodeFacts,
    scope: Collection[str],
    notes: Collection[Finding] = (),
    skip_verification: bool = False,
) -> Plan:
    """`scope` names the layers to change. `download` alone stages every layer's files, `preflight` alone only looks."""
    chosen = [name for name in LAYERS if name in scope]
    staging_only = not chosen and DOWNLOAD in scope
    acts = bool(chosen) or staging_only
    draft = decided(Draft(settings, catalog, survey, facts, skip_verification), chosen or LAYERS)

    considered = {name: layer for name, layer in draft.layers.items() if layer.chosen}
    changing = {name: layer for name, layer in considered.items() if layer.changes and not staging_only}
    artifacts = _artifacts(draft, everything=DOWNLOAD in scope)
    guards.check_all(draft, changing, artifacts)

    findings = [*notes, *(finding for layer in (draft.node, *considered.values()) for finding in layer.findings)]
    plan = finished(draft, changing, artifacts, findings, acts)
    plan["hccn"] = survey["query"]["hccn"] and any(
        spec.checks_ports for spec in SPECS if spec.name in (chosen or LAYERS)
    )
    return plan


def make_uninstall_plan(
    settings: Settings, catalog: Catalog, survey: Survey, facts: NodeFacts, notes: Collection[Finding] = ()
) -> Plan:
    draft, layer = Draft(settings, catalog, survey, facts), Layer()
    draft.steps["uninstall"] = plan_uninstall(draft, layer)
    changing = {"uninstall": layer} if layer.changes else {}
    guards.check_all(draft, changing, [])
    plan = finished(draft, changing, [], [*notes, *draft.node.findings, *layer.findings], acts=True)
    if changing and not plan["blockers"]:
        plan["report"]["status"] = "unverified"
    return plan
