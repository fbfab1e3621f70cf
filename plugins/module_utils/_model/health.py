"""Whether a node's chips may be given jobs. ascend-health, the audit, rollouts and acceptance all ask here."""

from __future__ import annotations

from typing import TYPE_CHECKING, Iterator

from .chip_health import RESET_FIX, unhealthy
from .findings import Finding
from .ports import chip_list, link_findings
from .verdicts import MISSING_FIX, chip_trouble, damage_of, judge_as_recorded, node_findings
from .wording import counted

if TYPE_CHECKING:
    from .facts import NodeFacts
    from .hardware_facts import Hardware, Port, Sensors
    from .results import Judgement

_FLAPS_A_DAY = 5  # at which Huawei's device plugin takes a chip out of service


def _of_sensors(found: Sensors) -> Iterator[Finding]:
    chip = f"chip {found['chip']}"
    if found["double_bit_errors"]:
        cause = f"The memory of {chip} has had uncorrectable errors: {found['double_bit_errors']}."
        yield Finding(
            "ecc-errors", cause, "Run its failed jobs again. After two in a day, have it repaired.", "warning"
        )
    if found["hccs_up"] is False:
        yield Finding("hccs-down", f"The HCCS links of {chip} to the node's other chips are not healthy.", RESET_FIX)
    if (found["link_downs"] or 0) >= _FLAPS_A_DAY:
        cause = f"The link of {chip} went down {found['link_downs']} times within a day."
        yield Finding("link-flapping", cause, "Check the cable, the optical module and the switch port.")
    if found["bad_light"]:
        cause = f"The optical module of {chip} is outside its own limits."
        fix = "Clean or replace the fibre, and then the module."
        yield Finding("optics-weak", cause, fix, "warning", found["bad_light"])


def chip_findings(npu: Hardware, sensors: list[Sensors]) -> list[Finding]:
    """Of the chips that answer. An error keeps jobs off the node."""
    findings = [finding for _chip, finding in unhealthy(npu["chips"])]
    findings += [finding for found in sensors for finding in _of_sensors(found)]
    subjects = sorted({subject for found in sensors for subject in found["unread"]})
    if subjects:
        chips = chip_list([found["chip"] for found in sensors if found["unread"]])
        cause = f"On {chips}, these could not be read: {', '.join(subjects)}."
        findings.append(Finding("health-unread", cause, "Run `ascend-health` as root on the node.", "info"))
    return findings


def missing_chips(npu: Hardware, owns_hardware: bool, expected: int | None = None) -> list[Finding]:
    trouble = chip_trouble(npu, owns_hardware)
    if expected and not trouble and len(npu["chips"]) < expected:
        trouble = f"npu-smi shows {counted(len(npu['chips']), 'chip')}, and the node should have {expected}"
    return [Finding("device-unavailable", f"{trouble}.", MISSING_FIX)] if trouble else []


def verdict_findings(facts: NodeFacts, judgement: Judgement) -> list[Finding]:
    verification, fix = judgement["verification"], "Run site.yml --tags verify."
    if verification["passed"] is False:
        return [Finding("verification-failed", "The last softmax check failed.", fix)]
    if not judgement["due"] or verification["unfit"]:
        return []
    restarted = facts["stack"]["verification"]["boot"] not in (None, facts["stack"]["boot"])
    event = "The node has restarted" if restarted else "The stack has changed"
    cause = f"{event} since it was last verified." if verification["passed"] else "It was never verified."
    return [Finding("stack-unverified", cause, fix, "warning")]


def stack_findings(facts: NodeFacts) -> list[Finding]:
    """Whether the verdict still holds, for those who have no pins to judge by."""
    withheld, damage = facts["stack"]["withheld"], damage_of(facts)
    if withheld:
        return [Finding("stack-withheld", f"env_setup.sh refuses to load. {withheld}", "Run site.yml.")]
    if damage:
        return [Finding("files-damaged", "The stack is not as it was installed.", "Run site.yml.", evidence=damage[:5])]
    judgement = judge_as_recorded(facts)
    return verdict_findings(facts, judgement) or node_findings(facts, judgement)


def hardware_findings(
    npu: Hardware, ports: list[Port], sensors: list[Sensors], owns_hardware: bool, expected: int | None
) -> list[Finding]:
    return [*missing_chips(npu, owns_hardware, expected), *chip_findings(npu, sensors), *link_findings(ports)]
