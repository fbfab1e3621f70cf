"""The one decision: from pins, the catalog and a node's facts to its steps, artifacts and findings.

Nothing here touches a node, so a dry run and a real run cannot disagree.
"""

from __future__ import annotations

from collections.abc import Collection

from ...module_utils._model.findings import Facts, Finding
from ...module_utils._model.verdicts import LEFT_DRAINED, node_findings
from .._config.catalog import Artifact, Catalog
from .._config.settings import Settings
from . import guards, hardware, removal, wheelhouse
from .draft import LAYERS, NODE, Draft
from .layers import cann, driver, frameworks, hccn, prune, pypto, third_party, vscode
from .layers import env_scripts as scripts
from .layers import mpi as extras
from .layers import os_packages as system
from .layers import pto_isa as sources
from .layers import verify as verification
from .output import finished

DOWNLOAD, PREFLIGHT = "download", "preflight"


def _unjudged(status: str) -> Facts:
    return {"status": status, "verification": {"mode": "none", "passed": None, "max_error": None}}


def decide(draft: Draft, chosen: list[str], skip_verification: bool) -> Facts:
    """Fill every layer, and return the judgement of the node before this run."""
    if not hardware.check_hardware(draft):
        return _unjudged("not_started")
    hardware.check_users(draft)
    driver.plan_driver(draft)
    hccn.plan_hccn(draft, chosen)
    cann.plan_cann(draft)
    frameworks.plan_frameworks(draft)
    pypto.plan_pypto(draft)
    wheelhouse.plan_wheelhouse(draft)
    frameworks.check_python_version(draft)
    third_party.plan_third_party(draft)
    sources.plan_pto_isa(draft)
    extras.plan_mpi(draft)
    vscode.plan_vscode(draft)
    scripts.plan_scripts(draft)
    system.plan_os_packages(draft)
    judgement = verification.plan_verification(draft, chosen, skip_verification)
    prune.plan_pruning(draft)
    draft.layers[NODE].findings += node_findings(draft.facts, judgement)
    if draft.stack["drained"]:
        draft.layers[NODE].findings.append(LEFT_DRAINED)
    return judgement


def _artifacts(draft: Draft, layers: list[str], with_fallbacks: bool) -> list[Artifact]:
    artifacts = [artifact for name in layers for artifact in draft.layers[name].artifacts]
    pto_isa = draft.layers["pto_isa"].step
    if with_fallbacks and "pto_isa" in layers and pto_isa.get("use_cann"):
        artifacts += [Artifact(**source) for source in pto_isa["sources"]]
    return list({artifact.name: artifact for artifact in artifacts}.values())


def make_plan(
    settings: Settings,
    catalog: Catalog,
    survey: Facts,
    facts: Facts,
    scope: Collection[str],
    notes: Collection[Finding] = (),
    skip_verification: bool = False,
) -> Facts:
    """`scope` names the layers to change. `download` alone stages every layer's files, `preflight` alone only looks."""
    draft = Draft(settings, catalog, survey, facts)
    chosen = [name for name in LAYERS if name in scope]
    considered = chosen or list(LAYERS)
    staging_only = not chosen and DOWNLOAD in scope
    acts = bool(chosen) or staging_only
    judgement = decide(draft, considered, skip_verification)

    changing = [] if staging_only else [name for name in considered if draft.layers[name].changes]
    changes = [change for name in changing for change in draft.layers[name].changes]
    artifacts = _artifacts(draft, list(LAYERS) if DOWNLOAD in scope else considered, with_fallbacks=DOWNLOAD in scope)
    guards.check_consent(draft, changes)
    guards.check_disk(draft, changes, artifacts)
    guards.check_permissions(draft, changing, staging=bool(artifacts))

    findings = [*notes, *(finding for name in (NODE, *considered) for finding in draft.layers[name].findings)]
    layers = {name: draft.layers[name] for name in changing}
    plan = finished(draft, layers, artifacts, findings, judgement, acts)
    return {
        **plan,
        "verify": draft.layers["verify"].step if acts and not plan["blockers"] else {},
        "hccn": "hccn" in considered and survey["query"]["hccn"],
    }


def make_uninstall_plan(
    settings: Settings, catalog: Catalog, survey: Facts, facts: Facts, notes: Collection[Finding] = ()
) -> Facts:
    draft = Draft(settings, catalog, survey, facts)
    layer = removal.plan_uninstall(draft)
    layers = {"uninstall": layer} if layer.changes else {}
    guards.check_consent(draft, layer.changes)
    guards.check_permissions(draft, list(layers), staging=False)
    judgement = _unjudged("unverified" if layers else "not_started")
    return finished(draft, layers, [], [*notes, *draft.layers[NODE].findings, *layer.findings], judgement, acts=True)
