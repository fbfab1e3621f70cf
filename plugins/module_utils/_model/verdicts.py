"""What was verified, and whether that still describes the node."""

from __future__ import annotations

from typing import Iterator

from .chip_health import describe_health, unhealthy
from .chips import chips_fitted
from .facts import NodeFacts, ReadBuild, StackFacts
from .finding_ids import FindingId
from .findings import Finding
from .hardware_facts import ChipFacts, Hardware
from .holders import is_idle
from .packages import CANN_PACKAGES
from .paths import CPU_RELEASE
from .ports import link_faults
from .records import EnvironmentRecord, Mode, VerificationRecord
from .results import Judgement, Status
from .software_facts import EnvironmentHealth, Frameworks
from .wording import counted, the_environment

NO_CHIP_CHECK = "npu"  # stands for the chips where nothing can compute on one
STATUS_FINDINGS: tuple[FindingId, ...] = (
    "reboot-pending",
    "chips-busy",
    "npu-unverified",
    "links-down",
    "stack-withheld",
    "environment-unverified",
)
MISSING_FIX = "Read `dmesg`, and reboot. A chip that stays away needs a power cycle or repair."
_CHIP = "chip "
LEFT_DRAINED = Finding(
    "left-drained",
    "A rollout took this node out of service, and has not put it back.",
    "Run rollout.yml again once any cause is fixed. It verifies the node and resumes it.",
    "warning",
)


def chip_check(chip: ChipFacts) -> str:
    return f"{_CHIP}{chip['physical_id']}"


def expected_checks(facts: NodeFacts, mode: Mode, kinds: list[str]) -> dict[str, bool]:
    """Each check that a verified node has passed, and whether it can run now.

    On an NPU the first kind runs on every chip, and the others on one.
    """
    if mode != "npu":
        return {
            **dict.fromkeys(kinds, True),
            **({} if facts["stack"]["release"] == CPU_RELEASE else {NO_CHIP_CHECK: False}),
        }
    checks = {chip_check(chip): is_idle(chip) for chip in facts["npu"]["chips"] if chip["logical_id"] is not None}
    return {**checks, **dict.fromkeys(kinds[1:], any(checks.values()))} if checks else {}


def chip_trouble(npu: Hardware, owns_hardware: bool) -> str | None:
    """Why the chips cannot be vouched for, whatever passed before. A container is given only some of them."""
    if not npu["chips"]:
        loaded = "npu-smi is not installed" if npu["driver"]["loaded"] else "the driver is not loaded"
        return f"No chip answers: {npu['smi_error'] or loaded}"
    if owns_hardware and len(npu["chips"]) < chips_fitted(npu):
        return f"npu-smi shows {counted(len(npu['chips']), 'chip')}, but the PCI bus has {chips_fitted(npu)}"
    if all(chip["logical_id"] is None for chip in npu["chips"]):
        return "ASCEND_RT_VISIBLE_DEVICES selects no chip; it must list logical ids in ascending order"
    return None


def chip_fault(facts: NodeFacts) -> Finding | None:
    """Why no job should be given this node's chips."""
    trouble = chip_trouble(facts["npu"], facts["stack"]["owns_hardware"])
    if trouble:
        return Finding("device-unavailable", f"{trouble}.", MISSING_FIX)
    judged = unhealthy(facts["npu"]["chips"])
    sick = ", ".join(describe_health(chip) for chip, finding in judged if finding.severity == "error")
    fix = "Keep jobs off the node. Reset the chip or power the node off and on; if the fault stays, have it repaired."
    return Finding("chip-unhealthy", f"The node cannot be verified with {sick}.", fix) if sick else None


def barring_fault(facts: NodeFacts, mode: Mode) -> Finding | None:
    """Chips count wherever they answer, even if nothing here can compute on them."""
    counts = mode == "npu" or (facts["npu"]["chips"] and facts["stack"]["release"] != CPU_RELEASE)
    return chip_fault(facts) if counts else None


def damage_of(facts: NodeFacts) -> list[str]:
    """Why the stack is not the one that was installed, whatever passed before."""
    stack = facts["stack"]
    damage, packages = stack["damage"], stack["environment_health"]["damaged"]
    vendors = [*damage["driver"], *damage["toolkit"], *damage["ops"], *damage["nnal"], *damage["python"]]
    return list(dict.fromkeys([*vendors, *(line for lines in packages.values() for line in lines), *stack["closed"]]))


def _dead_links(facts: NodeFacts) -> list[str]:
    return link_faults(facts["hccn"]) if facts["stack"]["manages_links"] and facts["hccn"] else []


def _unfit(facts: NodeFacts, fault: Finding | None) -> list[str]:
    """Chips that do not answer while a reboot is pending have yet to show what they are."""
    if facts["stack"]["reboot"] and fault and fault.id == "device-unavailable":
        return []
    return [*([fault.cause] if fault else []), *_dead_links(facts)]


def still_failed(record: VerificationRecord, expected: dict[str, bool], current: str) -> list[str]:
    """Checks that failed on this very stack and cannot be repeated now. Being busy does not redeem a chip."""
    return [name for name, idle in expected.items() if not idle and record["failed"].get(name) == current]


def through_build(facts: NodeFacts, build: ReadBuild) -> NodeFacts:
    """The node, with a named environment's build in the default environment's place."""
    found, stack = build["environment"], facts["stack"]
    swapped: StackFacts = {
        **stack,
        "environment": found["path"],
        "environment_health": found["health"],
        "scripts": found["scripts"],
        "withheld": found["withheld"],
        "verification": found["verification"],
        "fingerprint": build["fingerprint"],
        "damage": {**stack["damage"], "python": build["python_damage"]},
        "closed": [*stack["closed"], *build["closed"]],
        "environments": {},
    }
    return {**facts, "npu_frameworks": found["frameworks"], "stack": swapped}


def drift_from(record: EnvironmentRecord, found: Frameworks) -> list[str]:
    """The packages that a build no longer has as they were installed. CANN's are judged by their content."""
    has = found["distributions"]
    return sorted(
        name for name, had in record["installed"].items() if has.get(name) != had and name not in CANN_PACKAGES
    )


def build_faults(record: EnvironmentRecord, found: Frameworks, health: EnvironmentHealth, exact: bool) -> list[str]:
    """How a build differs from what its lock installed. Unless `exact`, it may have more."""
    has, had = found["distributions"], record["installed"]
    drift = [*drift_from(record, found), *(sorted(has.keys() - {*had, *CANN_PACKAGES}) if exact else [])]
    lines = [f"{name} is {has.get(name) or 'gone'}, and the lock has {had.get(name) or 'none'}" for name in drift]
    lines += [f"{name} is not CANN's" for name in found["te_repairs"]]
    return [*lines, *(line for damage in health["damaged"].values() for line in damage)]


def left_staged(name: str, number: int, fix: str = "Run site.yml when a chip is idle.") -> Finding:
    cause = f"Jobs get build {number} of {the_environment(name)} only once it has been checked."
    return Finding("environment-staged", cause, fix, "warning")


def unproven_environments(facts: NodeFacts) -> list[str]:
    """One that has no framework has nothing to prove."""

    def is_proven(build: ReadBuild) -> bool:
        view, record = through_build(facts, build), build["record"]
        if record["mode"] == "none":
            return not damage_of(view)
        return judge(view, record["mode"], record["checks"])["status"] == "verified"

    named = facts["stack"]["environments"].items()
    return [name for name, found in named if not (found["active"] and is_proven(found["active"]))]


def judge(facts: NodeFacts, mode: Mode, kinds: list[str]) -> Judgement:
    """The node's `status`, its last `verification`, and whether a new one is `due`."""
    stack = facts["stack"]
    record = stack["verification"]
    expected = expected_checks(facts, mode, kinds)
    fault = barring_fault(facts, mode)
    trouble = bool(fault or damage_of(facts) or stack["withheld"])
    passed = {name for name, check in record["checks"].items() if check["fingerprint"] == stack["fingerprint"]}
    current = set() if trouble else passed.intersection(expected)
    unfit = _unfit(facts, fault)
    failed = record["passed"] is False
    unredeemed = still_failed(record, expected, stack["fingerprint"])
    status: Status
    if stack["reboot"]:
        status = "reboot_pending"
    elif unfit or failed or not current or NO_CHIP_CHECK in expected:
        status = "unverified"
    else:
        status = "verified" if current == set(expected) and not unproven_environments(facts) else "partial"
    runnable = {name for name, idle in expected.items() if idle}
    return {
        "status": status,
        "busy": [name for name, idle in expected.items() if not idle and name not in current],
        "due": not stack["reboot"] and bool(trouble or unredeemed or runnable - current or (failed and runnable)),
        "verification": {
            "mode": record["mode"],
            "passed": record["passed"],
            "max_error": record["max_error"],
            "time": record["time"],
            "unfit": unfit,
            "verified": [name for name in expected if name in current],
            "unverified": [name for name in expected if name not in current],
        },
    }


def judge_as_recorded(facts: NodeFacts) -> Judgement:
    """By the checks that the node has been through, whatever the pins would now ask for."""
    record = facts["stack"]["verification"]
    kinds = [name for name in record["checks"] if not name.startswith(_CHIP)]
    return judge(facts, record["mode"], [_CHIP, *kinds] if record["mode"] == "npu" else kinds)


def chips_checked(record: VerificationRecord) -> int:
    return sum(name.startswith(_CHIP) for name in record["checks"])


def node_findings(facts: NodeFacts, judgement: Judgement) -> list[Finding]:
    """Why a node is not verified. Each reading of the node replaces these."""
    reboot = facts["stack"]["reboot"]
    if reboot:
        fix = "Reboot the node once it is idle, or set ascend_allow_reboot: true."
        if reboot["tried"]:
            fix = "A restart did not help; power the node off and on, and run again."
        return [Finding("reboot-pending", f"A reboot is pending: {reboot['reason']}.", fix, "warning")]
    findings = [*_hindrances(facts), *_unchecked(facts, judgement)]
    unproven = ", ".join(unproven_environments(facts)) if judgement["status"] == "partial" else ""
    if unproven:
        cause = f"The default environment has passed its check, but not these: {unproven}."
        findings.append(Finding("environment-unverified", cause, "Run site.yml when the chips are idle.", "warning"))
    return findings


def _hindrances(facts: NodeFacts) -> Iterator[Finding]:
    withheld, links = facts["stack"]["withheld"], _dead_links(facts)
    if withheld:
        cause = f"env_setup.sh refuses to load release {facts['stack']['release']}. {withheld}"
        yield Finding("stack-withheld", cause, "Run site.yml until the check passes, or revert the pin.", "warning")
    if links:
        cause = "The node is not verified while a link that the inventory manages is down or unhealthy."
        yield Finding("links-down", cause, "Repair the link; the verdict then holds again.", "warning", links)


def _unchecked(facts: NodeFacts, judgement: Judgement) -> list[Finding]:
    if NO_CHIP_CHECK in judgement["busy"]:
        reason = "neither torch_npu nor MindSpore is managed" if facts["npu"]["generation"] else "there is none"
        passed = ", ".join(judgement["verification"]["verified"]) or "nothing"
        cause = f"Nothing was computed on an NPU, since {reason}: the driver, the operators and device kernels "
        cause += f"are not verified. Verified on the CPU: {passed}."
        return [
            Finding("npu-unverified", cause, "Verify this stack on a node that can compute on its chips.", "warning")
        ]
    if judgement["busy"]:
        busy = ", ".join(judgement["busy"])
        cause = f"These were left alone and not verified, since a job uses the chips or may use them: {busy}."
        return [Finding("chips-busy", cause, "Run site.yml again when the chips are idle.", "warning")]
    return []
