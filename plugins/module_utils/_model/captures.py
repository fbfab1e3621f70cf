"""A capture: what the parsers read on a node, with the facts that they derive from it."""

from __future__ import annotations

from .hardware_facts import ChipsAndDriver, PlaceInPod, PortReading
from .software_facts import FoundCann
from .typing_forms import TypedDict


class CapturedFirmware(TypedDict):
    """Without `written_since_boot`, which no replay could give."""

    version: str | None
    prefix: str
    running_version: str | None


class CapturedHardware(ChipsAndDriver):
    firmware: CapturedFirmware


class DerivedFacts(TypedDict):
    npu: CapturedHardware
    super_pod: list[PlaceInPod]
    hccn: PortReading


class CapturedFacts(DerivedFacts):
    cann: FoundCann


class CapturedNode(TypedDict):
    arch: str
    kernel: str
    os: str | None
    root: bool


class CapturedCommand(TypedDict):
    rc: int | None
    output: list[str]


class VendorFiles(TypedDict):
    files: dict[str, list[str]]  # with their lines
    links: dict[str, str]  # with their targets
    present: list[str]  # what only has to be there; a folder ends in /


class Capture(VendorFiles):
    node: CapturedNode
    pci: dict[str, str]
    commands: dict[str, CapturedCommand]
    hccn_conf: list[str]
    facts: CapturedFacts
