"""What we store on a node. Every later release must open these whole."""

from __future__ import annotations

from .typing_forms import Literal, TypedDict

Mode = Literal["npu", "cpu", "none"]


class RebootMarker(TypedDict):
    boot_id: str
    driver: str | None
    firmware: str | None


class State(TypedDict):
    """state.json."""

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


class BuildRecord(TypedDict):
    """pypto-build.json."""

    commit: str | None
    edits: str | None
    cann: str | None
    python: str | None
    installed: str | None


class Claimant(TypedDict):
    """run.json."""

    id: str
    controller: str
    pid: int
    started: str | None
    pids: str | None
