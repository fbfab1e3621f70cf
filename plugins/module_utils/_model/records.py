"""What we store on a node. Every later release must open these whole."""

from __future__ import annotations

from typing import Mapping

from .typing_forms import Literal, TypedDict

Mode = Literal["npu", "cpu", "none"]


class RebootMarker(TypedDict):
    boot_id: str
    driver: str | None
    firmware: str | None


class State(TypedDict, total=False):
    """state.json. An older one, and a note to it, have only some keys; `Stack.state` gives them all."""

    unfinished: list[str]
    reboot: RebootMarker | None
    installed: list[str]
    known: list[str]
    moved_links: dict[str, str]
    pip_periods: dict[str, list[float]]
    drained: bool
    stopped_agents: list[str]


class CacheRecord(TypedDict):
    """cache/.staged.json."""

    staged: list[str]
    earlier: list[str]


class Figures(TypedDict, total=False):
    """Of what a check prints, the part that is read again."""

    max_error: float | None
    device_count: int


class PassedCheck(Figures):
    fingerprint: str


class EarlierVerdict(TypedDict):
    checks: dict[str, PassedCheck]
    max_error: float | None
    time: str | None


class VerificationRecord(TypedDict):
    """verification.json. The reader fills in what an older one lacks."""

    mode: Mode
    passed: bool | None
    max_error: float | None
    time: str | None
    boot: str | None
    checks: dict[str, PassedCheck]
    failed: dict[str, str]  # the fingerprint on which each check failed
    earlier: dict[str, EarlierVerdict]  # by fingerprint


class Manifest(TypedDict):
    """cann-files.json, nnal-files.json and driver-files.json."""

    folder: str
    version: str | None
    files: Mapping[str, tuple[int, int, int, str | None, str]]  # by path; the fields of `manifest.Entry`


class BuildRecord(TypedDict):
    """pypto-build.json."""

    commit: str | None
    edits: str | None
    cann: str | None
    python: str | None
    installed: str | None


class EnvironmentRecord(TypedDict):
    """environment.json. It is written last, so only a whole build has it."""

    lock: str  # its key
    file: str  # its name, which stands for what it was resolved from
    pins: dict[str, str]
    installed: dict[str, str]
    keeps: dict[str, str]  # versions that were found on the node, and stand in for the catalog's defaults
    release: str
    python: str  # as `python_identity` tells it
    # Of a named environment.
    mode: Mode
    checks: list[str]


class Claimant(TypedDict):
    """run.json."""

    id: str
    controller: str
    pid: int
    started: str | None
    pids: str | None


class RenewedClaim(Claimant):
    renewed: str  # the record's time stamp


class Claim(RenewedClaim):
    age: float
    working: bool


class ImageRecord(TypedDict, total=False):
    """image-verification.json"""

    image: str  # the engine's id for it
    fingerprint: str  # of the stack
    fault: str | None
