"""One node in a rollout: what can be done while it still serves, and whether it may serve again."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace

from ....module_utils._model.findings import Facts, Finding, StepError
from ....module_utils._model.holders import DEFERRED_FIX, describe_holders
from ....module_utils._model.sources import key_of
from ....module_utils._model.verdicts import NO_CHIP_CHECK
from ..._config.catalog import Catalog
from ..._config.settings import Settings
from ..._plan import DOWNLOAD, make_plan
from ..._plan.output import blocked_by

VERIFIED, DEFERRED = "verified", "deferred"
_HELD = {"chips-held", "environment-held"}
_PYTHON_LAYERS = ("frameworks", "pypto")
# What a step installs, as far as its target versions do not say it. No host's own addresses or paths are among these.
_PAYLOADS = {"cann": "packages", "frameworks": "requirements", "pypto": "requirements", "pto_isa": "sources"}


def _as_if_idle(facts: Facts) -> Facts:
    chips = [{**chip, "busy": False, "processes": [], "hbm_used_mb": 0} for chip in facts["npu"]["chips"]]
    stack = {**facts["stack"], "environment_health": {**facts["stack"]["environment_health"], "users": []}}
    return {**facts, "npu": {**facts["npu"], "holders": [], "agents": [], "chips": chips}, "stack": stack}


def _environment_users(plan: Facts, facts: Facts) -> list[str]:
    """They are in the way only of a change to that environment."""
    return facts["stack"]["environment_health"]["users"] if set(_PYTHON_LAYERS).intersection(plan["steps"]) else []


def _is_proven(report: Facts) -> bool:
    """Where nothing can compute on a chip, the CPU's checks are all the proof there is."""
    verification = report["verification"]
    on_cpu_alone = verification["passed"] and verification.get("unverified") == [NO_CHIP_CHECK]
    return report["status"] == "verified" or bool(report["status"] == "unverified" and on_cpu_alone)


def _obstacle(plan: Facts, facts: Facts) -> Finding | None:
    """Why the node would be drained and then stay unproven."""
    driver = plan["steps"].get("driver", {})
    installs_for_reboot = driver.get("firmware") or (driver.get("driver") and facts["npu"]["driver"]["loaded"])
    if (installs_for_reboot or facts["stack"]["reboot"]) and not driver.get("reboot"):
        fix = "Set ascend_allow_reboot: true. If a restart has not helped before, power the node off and on."
        return Finding("reboot-pending", "The node needs a reboot, which this run will not make.", fix)
    if not plan["verify"]["compute"]:
        fix = "Leave ascend_verify and the verify tag on, and have torch or MindSpore installed; or use site.yml."
        return Finding("invalid-setting", "A rollout verifies each node, and this run would not verify this one.", fix)
    return None


def _steps_beside_jobs(plan: Facts, facts: Facts, settings: Settings) -> Facts:
    """What needs a package index is done first, so that its failure costs the node no time out of service."""
    steps, early = plan["steps"], {}
    packages = [*steps.get("os_packages", {}).get("packages", []), *steps.get("driver", {}).get("packages", [])]
    if packages:
        early["os_packages"] = {"minimums": {}, **steps.get("os_packages", {}), "packages": packages}
    in_place = bool(settings.python_env) or facts["stack"]["links"]["current"] == f"releases/{plan['stack']['release']}"
    in_place = in_place or bool(_environment_users(plan, facts))
    for name in _PYTHON_LAYERS:
        if steps.get(name, {}).get("install"):
            early[name] = {**steps[name], "te": False, "build": None, "only_fetch": in_place}
    return early


def _verifying(settings: Settings) -> Settings:
    """What passed before a failure or a drain says too little of the node now."""
    return replace(settings, verify="always") if settings.verify == "changed" else settings


def _work(plan: Facts) -> list[str]:
    """Each thing that the plan does, in words that are the same on every node that does it."""
    steps, report = plan["steps"], plan["report"]
    work = set(steps) - {"os_packages", "verify", "prune"}
    work |= {f"{subject} in place" for subjects in plan["risk"]["in_place"].values() for subject in subjects}
    work |= {f"{name} from {report['versions'][name]} to {want}" for name, want in report["targets"].items()}
    work |= {f"{name} {item}" for name, key in _PAYLOADS.items() for item in steps.get(name, {}).get(key, ())}
    return sorted(work)


def _kind(plan: Facts, survey: Facts, facts: Facts) -> Facts:
    """Nodes of one `kind` do the same `work` on the same `journey`, so one can try it for all."""
    npu, work = facts["npu"], _work(plan)
    driver = plan["steps"].get("driver", {}).get("driver") or npu["driver"]
    start = (npu["generation"], survey["host"]["arch"], facts["cann"]["version"], npu["driver"]["version"])
    journey = str((*start, plan["stack"]["release"], driver["version"]))
    return {"kind": key_of([journey, work]), "journey": journey, "work": work}


def staging_plan(
    settings: Settings,
    catalog: Catalog,
    survey: Facts,
    facts: Facts,
    scope: Collection[str],
    notes: Collection[Finding],
    skip_verification: bool,
) -> Facts:
    """The node is planned again once it has been drained. `rollout` says where it belongs in the schedule."""
    settings = _verifying(settings) if facts["stack"]["drained"] else settings
    plan = make_plan(settings, catalog, survey, _as_if_idle(facts), {*scope, DOWNLOAD}, notes, skip_verification)
    waits, report = bool(plan["steps"]), plan["report"]
    obstacle = _obstacle(plan, facts) if waits else None
    if obstacle:
        return blocked_by(plan, [obstacle])
    return {
        **plan,
        "rollout": {
            "waits": waits,
            "idle": not (describe_holders(facts["npu"]) or _environment_users(plan, facts)),
            "fit": not report["verification"].get("unfit"),
            "environment": plan["stack"]["environment"] if set(_PYTHON_LAYERS).intersection(plan["steps"]) else None,
            "installs_driver": bool(plan["steps"].get("driver", {}).get("install")),
            **_kind(plan, survey, facts),
            "hooked": settings.rollout_hook is not None,
            "was_drained": facts["stack"]["drained"],
        },
        "steps": _steps_beside_jobs(plan, facts, settings),
        "artifacts": plan["artifacts"] if waits or DOWNLOAD in scope else [],
        "report": {**report, "status": "not_started"} if waits else report,
    }


def drained_plan(
    settings: Settings,
    catalog: Catalog,
    survey: Facts,
    facts: Facts,
    scope: Collection[str],
    notes: Collection[Finding],
    skip_verification: bool,
) -> Facts:
    """Without a scheduler's hook, a job may have come since the wait. That is no fault of the node."""
    plan = make_plan(_verifying(settings), catalog, survey, facts, scope, notes, skip_verification)
    errors = [finding for finding in plan["findings"] if finding["severity"] == "error"]
    if not errors or not _HELD.issuperset(finding["id"] for finding in errors):
        return plan
    holders = [line for finding in errors for line in finding["evidence"] or [finding["cause"]]]
    untouched = {"risk": {**plan["risk"], "in_place": {}}, "report": {"status": DEFERRED}}
    return {**plan, **untouched, "blockers": "", "findings": [], "held": holders}


def _require_fit(plan: Facts) -> None:
    unfit = plan["report"]["verification"].get("unfit")
    if unfit:
        fix = "Repair it and run rollout.yml again, which then returns it to service."
        raise StepError("stack-unverified", "The node is not fit for jobs, so it is not resumed.", fix, unfit)


def verdict_if_busy(plan: Facts) -> Facts:
    """For a node whose jobs outlasted the wait. Nothing was changed, but a chip or a link may have failed."""
    _require_fit(plan)
    return {"outcome": DEFERRED}


def verdict(carried_out: Facts, plan: Facts, facts: Facts) -> Facts:
    """`plan` is made after the changes: the node is the truth, not what the tasks said."""
    _require_fit(plan)
    report, holders = plan["report"], carried_out.get("held") or describe_holders(facts["npu"])
    switched = not plan["verify"].get("links")
    settled = not plan["blockers"] and "hccn" not in plan["steps"]
    if _is_proven(report) and switched and settled and not carried_out.get("held"):
        return {"outcome": VERIFIED}
    # Jobs may run on a stack that was left alone, or on one that has passed on the other chips.
    usable = not carried_out["risk"]["in_place"] or (switched and report["status"] == "partial")
    if carried_out.get("held") or (holders and usable and report["status"] != "reboot_pending"):
        finding = Finding("rollout-deferred", "A job came before the node was done.", DEFERRED_FIX, "warning", holders)
        return {"outcome": DEFERRED, "findings": [finding.as_dict()], "report": {"status": DEFERRED}}
    state = report["status"] if switched else "still on its previous release"
    state = "without its NPU addresses" if "hccn" in plan["steps"] else state
    evidence = [*holders, *(finding["cause"] for finding in plan["findings"] if finding["severity"] != "info")]
    raise StepError("stack-unverified", f"After its changes the node is {state}.", "Fix that and run again.", evidence)
