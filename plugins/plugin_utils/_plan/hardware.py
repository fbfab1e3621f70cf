"""Whether this is the node that the inventory says it is."""

from __future__ import annotations

from ...module_utils._model.chip_health import describe_health
from ...module_utils._model.chips import can_install_on, chips_fitted
from ...module_utils._model.findings import Finding
from ...module_utils._model.wording import counted
from .._config.conversions import NONE
from .._config.settings import Settings
from .draft import Draft

_ARCHITECTURES = ("x86_64", "aarch64")
_NEED_AN_NPU = ("cann_version", "driver_version", "firmware_version", "torch_npu_version", "nnal")


def check_hardware(draft: Draft) -> bool:
    """False for a host that there is nothing to plan for."""
    node, npu, settings = draft.node, draft.npu, draft.settings
    found = npu["generation"]
    if found is None and not draft.cpu_only and (settings.require_hardware or not settings.chip):
        _explain_missing_npu(draft)
        return False
    if draft.host["arch"] not in _ARCHITECTURES:
        node.block(
            "os-unsupported",
            f"The node's CPU is {draft.host['arch']}, for which Huawei has no packages.",
            "Use an x86_64 or aarch64 node.",
        )
    if not (draft.has_hardware or draft.cpu_only):
        return True
    if found and settings.chip not in (None, found):
        node.block(
            "chip-unexpected",
            f"The node has {found} chips, but ascend_chip is {settings.chip}.",
            "Move the host to the right group, or correct ascend_chip.",
        )
    if len({function["generation"] for function in npu["pci_devices"]}) > 1:
        node.block("chip-unsupported", "The node has chips of several generations.", "Leave it out of this run.")
    elif found and not can_install_on(npu):
        cause = f"Chips of generation {found} are recognised, but their driver and CANN are not installed or repaired."
        node.warn("chip-unsupported", cause, "Manage those two with Huawei's packages.")
    count = len(npu["chips"]) or chips_fitted(npu)  # a container sees the host's whole PCI bus
    if found and settings.chip_count not in (None, count):
        node.block(
            "chip-unexpected",
            f"The node has {counted(count, 'chip')}, but ascend_chip_count is {settings.chip_count}.",
            "Look for a failed card with `npu-smi info` and `lspci -d 19e5:`, or correct the count.",
        )
    unhealthy = ", ".join(describe_health(chip) for chip in npu["chips"] if chip["health"] != "OK")
    if unhealthy:
        node.warn("chip-unhealthy", f"Not healthy: {unhealthy}.", "`npu-smi info -t health` explains each code.")
    _note_idle_pins(draft)
    return True


def _npu_pins(settings: Settings) -> str:
    names = (name for name in _NEED_AN_NPU if getattr(settings, name) not in (None, False, NONE))
    return ", ".join(f"ascend_{name}" for name in names)


def _note_idle_pins(draft: Draft) -> None:
    """Not a warning: a pin for the whole inventory reaches its CPU-only hosts too."""
    if draft.cpu_only and _npu_pins(draft.settings):
        cause = f"A host with ascend_chip: none gets no driver or CANN, so it ignores {_npu_pins(draft.settings)}."
        fix = (
            "To install CANN without chips, set ascend_chip to their generation, and ascend_require_hardware to false."
        )
        draft.node.findings.append(Finding("setting-ignored", cause, fix, "info"))


def _explain_missing_npu(draft: Draft) -> None:
    node, driver, settings = draft.node, draft.npu["driver"], draft.settings
    if driver["version"] or driver["loaded"]:
        node.block(
            "driver-without-chip",
            f"Driver {driver['version'] or '(version unknown)'} is installed, but the PCI bus shows no NPU.",
            "Check the cards and their power, or the VM's passthrough. For a CPU-only node set ascend_chip: none.",
        )
    elif settings.chip or settings.chip_count:
        node.block(
            "chip-unexpected",
            f"The node has no NPU, but the inventory expects {settings.chip or settings.chip_count} chips.",
            "Check the cards. To install CANN without them, set ascend_chip and ascend_require_hardware: false.",
        )
    elif _npu_pins(settings):
        node.block(
            "chip-unexpected",
            f"The node has no NPU, but the inventory sets {_npu_pins(settings)} for it.",
            "Check the cards. If it is meant to have none, set ascend_chip: none, or leave it out of ascend_hosts.",
        )
    else:
        fix = "Set ascend_chip: none to make it a CPU-only node."
        node.findings.append(Finding("no-npu", "This host has no NPU, and was left untouched.", fix, "info"))


def check_users(draft: Draft) -> None:
    node, user = draft.node, draft.stack["user"]
    absent = [name for name, groups in draft.stack["groups"].items() if groups is None]
    if absent:
        cause = f"No such user on the node: {', '.join(absent)}."
        node.block("invalid-setting", cause, "Create the account, or correct ascend_user and ascend_device_users.")
    if user != draft.host["login"] and not draft.host["root"]:
        cause = f"Verifying as {user} takes root, and {draft.host['login']} has none."
        node.block("root-required", cause, "Log in as that user, or unset ascend_user.")
