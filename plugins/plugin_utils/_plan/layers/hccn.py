"""The chips' addresses and TLS switch."""

from __future__ import annotations

from collections import defaultdict

from ....module_utils._model.findings import Facts, StepError
from ....module_utils._model.port_differences import Difference, all_differences
from ....module_utils._model.ports import FINDING, WAITS_FOR_REBOOT, chip_list
from ..._config.npu_addresses import POSITIONS, Declared, check_overlap, overlaps, plan_ports, require_netaddr
from ..._config.settings import invalid_setting
from ..draft import Change, Draft

# Beyond 192.168.1.0/24, hccn_tool refuses these for the chips' own links.
_REFUSED = {"a2": "192.168.2.0/24", "a3": "192.168.0.0/21"}
_REFUSED_IN_SUPER_POD = "192.0.0.0/8"


def _wanted(draft: Draft) -> list[Facts]:
    """By physical id. Empty if nothing is managed."""
    declared = Declared.of(draft.settings)
    if declared.numbered:
        ports = plan_ports(declared)
        check_overlap(ports, draft.facts["hccn"]["host_networks"])
        return ports
    if declared.hccn_subnet:
        require_netaddr()
        cause = "ascend_hccn_subnet is set, but this host has no ascend_hccn_index."
        raise invalid_setting(cause, "Give it a number from 0 that no other host in the subnet has.")
    if declared.hccn_gateway or declared.hccn_netdetect:
        cause = "ascend_hccn_gateway or ascend_hccn_netdetect is set, but the chips are given no addresses."
        raise invalid_setting(cause, "Set ascend_hccn_subnet or ascend_hccn_addresses too.")
    return [] if declared.hccn_tls is None else [{"tls": declared.hccn_tls}] * POSITIONS


def _present_ports(draft: Draft, chosen: list[str]) -> list[Facts]:
    """Where the driver layer has yet to start the chips, what they will get; the module then looks again."""
    found, driver = draft.facts["hccn"], draft.layers["driver"].step
    awaits_driver = "driver" in chosen and (driver["install"] or driver["reboot"])
    if found["error"] and draft.host["root"] and not awaits_driver:
        fix = "Repair the chip or the driver, or pass --skip-tags hccn."
        raise StepError(FINDING, "The NPU network cannot be read.", fix, [found["error"]])
    if found["ports"]:
        return found["ports"]
    if not draft.manages_driver:
        raise _needs_root("read")
    if awaits_driver:
        return found["at_boot"]
    if draft.stack["reboot"]:
        draft.layers["hccn"].findings.append(WAITS_FOR_REBOOT)
        return []
    cause = f"The NPU network cannot be set, as no chip answers: {draft.npu['smi_error'] or 'no driver is loaded'}."
    raise StepError("device-unavailable", cause, "Run the driver layer first; if it has run, read `dmesg` and reboot.")


def _needs_root(verb: str) -> StepError:
    cause = f"To {verb} the NPU network takes root on the host itself, which this login does not have."
    return StepError("root-required", cause, "Use a login with root, or unset the ascend_hccn_* variables here.")


def _check_refused(draft: Draft, found: list[Difference]) -> None:
    addresses = [one.want.partition("/")[0] for one in found if one.setting == "address" and one.want]
    for address in addresses:
        if overlaps(address, _REFUSED[draft.chip]):
            cause = f"The NPU address {address} is in {_REFUSED[draft.chip]}, which is reserved on {draft.chip} nodes."
            raise StepError(FINDING, cause, "Give the chips another subnet.")
    if draft.chip == "a3" and any(overlaps(address, _REFUSED_IN_SUPER_POD) for address in addresses):
        cause = f"Inside a super pod, hccn_tool refuses addresses in {_REFUSED_IN_SUPER_POD}."
        draft.layers["hccn"].warn(FINDING, cause, "If this node is in one, give the chips another subnet.")


def _span(values: list[str | None]) -> str | None:
    if not any(values):
        return None
    distinct = list(dict.fromkeys(value or "none" for value in values))
    return ", ".join(distinct) if len(distinct) < 3 else f"{distinct[0]} ... {distinct[-1]}"


def _changes(found: list[Difference], ports: list[Facts]) -> list[Change]:
    by_setting = defaultdict(list)
    for one in found:
        by_setting[one.setting].append(one)
    changes = []
    for setting, alike in by_setting.items():
        subject = f"{setting} of {chip_list([one.chip for one in alike])}"
        have, want = _span([one.have for one in alike]), _span([one.want for one in alike])
        unread = all(one.is_unread for one in alike)
        # An unread switch may be one that a fabric in use depends on.
        replaces = any(port["address"] for port in ports) if unread else have is not None
        disturbs, finding = any(one.disturbs_jobs for one in alike), None if unread else FINDING
        changes.append(
            Change(subject, have, want or "none", replaces=replaces, disturbs_jobs=disturbs, finding=finding)
        )
    return changes


def plan_hccn(draft: Draft, chosen: list[str]) -> None:
    layer = draft.layers["hccn"]
    # A node that is only declared, and was never read, has no ports.
    if not (draft.survey["query"]["hccn"] and draft.has_hardware and draft.facts.get("hccn")):
        return
    if not draft.npu["supported"]:
        layer.warn("chip-unsupported", f"The network of {draft.chip} chips is not managed.", "Use Huawei's tools.")
        return
    try:
        wanted = _wanted(draft)
        ports = _present_ports(draft, chosen)
        found = all_differences(ports, wanted) if wanted else []
        _check_refused(draft, found)
        if found and not draft.manages_driver:
            raise _needs_root("change")
    except StepError as error:
        layer.findings.append(error.finding)
        return
    layer.step = {"ports": wanted}
    layer.changes += _changes(found, ports)
    if wanted and ports and not (found or draft.facts["hccn"]["ports"]):
        layer.changes.append(Change("NPU network", "unknown", "as declared, if it then differs", finding=None))
