"""What was verified, and whether that still describes the node."""

from __future__ import annotations

from ._findings import Facts, Finding
from ._npu_smi import is_idle
from ._stack import CPU_RELEASE

NO_CHIP_CHECK = "npu"  # stands for the chips where nothing can compute on one
STATUS_FINDINGS = ("reboot-pending", "chips-busy", "npu-unverified")
LEFT_DRAINED = Finding(
    "left-drained",
    "A rollout took this node out of service, and has not put it back.",
    "Run rollout.yml again once any cause is fixed. It verifies the node and resumes it.",
    "warning",
)


def chip_check(chip: Facts) -> str:
    return f"chip {chip['physical_id']}"


def expected_checks(facts: Facts, mode: str, kinds: list[str]) -> dict[str, bool]:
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


def chip_trouble(npu: Facts, owns_hardware: bool) -> str | None:
    """Why the chips cannot be vouched for, whatever passed before. A container is given only some of them."""
    if not npu["chips"]:
        loaded = "npu-smi is not installed" if npu["driver"]["loaded"] else "the driver is not loaded"
        return f"No chip answers: {npu['smi_error'] or loaded}"
    if owns_hardware and len(npu["chips"]) < len(npu["pci_devices"]):
        return f"npu-smi shows {len(npu['chips'])} chips, but the PCI bus has {len(npu['pci_devices'])}"
    if all(chip["logical_id"] is None for chip in npu["chips"]):
        return "ASCEND_RT_VISIBLE_DEVICES selects no chip; it must list logical ids in ascending order"
    return None


def still_failed(record: Facts, expected: dict[str, bool], current: str) -> list[str]:
    """Checks that failed on this very stack and cannot be repeated now. Being busy does not redeem a chip."""
    return [name for name, idle in expected.items() if not idle and record.get("failed", {}).get(name) == current]


def judge(facts: Facts, mode: str, kinds: list[str]) -> Facts:
    """The node's `status`, its last `verification`, and whether a new one is `due`."""
    stack = facts["stack"]
    record = stack["verification"]
    results = record.get("checks", {})
    expected = expected_checks(facts, mode, kinds)
    current = {name for name in expected if results.get(name, {}).get("fingerprint") == stack["fingerprint"]}
    trouble = chip_trouble(facts["npu"], stack["owns_hardware"]) if mode == "npu" else None
    failed = record.get("passed") is False
    unredeemed = still_failed(record, expected, stack["fingerprint"])
    if stack["reboot"]:
        status = "reboot_pending"
    elif trouble or failed or not current or NO_CHIP_CHECK in expected:
        status = "unverified"
    else:
        status = "verified" if current == set(expected) else "partial"
    runnable = {name for name, idle in expected.items() if idle}
    return {
        "status": status,
        "busy": [name for name, idle in expected.items() if not idle and name not in current],
        "due": not stack["reboot"] and bool(trouble or unredeemed or runnable - current or (failed and runnable)),
        "verification": {
            "mode": record.get("mode", "none"),
            **{key: record.get(key) for key in ("passed", "max_error", "time")},
            "unfit": [],
            "verified": [name for name in expected if name in current],
            "unverified": [name for name in expected if name not in current],
        },
    }


def node_findings(facts: Facts, judgement: Facts) -> list[Finding]:
    """Why a node is not verified. Each reading of the node replaces these."""
    reboot = facts["stack"]["reboot"]
    if reboot:
        fix = "Reboot the node once it is idle, or set ascend_allow_reboot: true."
        if reboot["tried"]:
            fix = "A restart did not help; power the node off and on."
        return [Finding("reboot-pending", f"A reboot is pending: {reboot['reason']}.", fix, "warning")]
    if NO_CHIP_CHECK in judgement["busy"]:
        reason = "neither torch_npu nor MindSpore is managed" if facts["npu"]["generation"] else "there is none"
        passed = ", ".join(judgement["verification"]["verified"]) or "nothing"
        cause = f"Nothing was computed on an NPU, since {reason}: the driver, the operators and device kernels "
        cause += f"are not verified. Verified on the CPU: {passed}."
        return [
            Finding("npu-unverified", cause, "Verify this stack on a node that can compute on its chips.", "warning")
        ]
    if judgement["busy"]:
        cause = f"Left alone and not verified, being in use or of unknown use: {', '.join(judgement['busy'])}."
        return [Finding("chips-busy", cause, "Run again when they are idle.", "warning")]
    return []
