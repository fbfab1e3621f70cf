"""Stopping the services that watch the chips for a driver or firmware step, and starting them again."""

from __future__ import annotations

import contextlib
import time
from typing import Iterator, Mapping, TypeVar

from .._base.module import Journal, Run
from .._base.process import Outcome
from .._base.process import run as run_command
from .._base.stack import Stack
from .._model.finding_ids import FindingId
from .._model.findings import Finding, StepError
from .._model.hardware_facts import Npu
from .._model.holders import HELD_FIX, UNSTOPPABLE_FIX, describe, describe_holders, describe_unstoppable
from .._read.holders import agent_units, tools_at_work
from .._read.host import runs_systemd
from .._read.npu import read_npu, site_agents
from .step import OfRun

FINDING: FindingId = "agent-stopped"
_RUNNING = ("active", "activating", "reloading")
_SYSTEMCTL_TIMEOUT = 200  # systemd itself gives a unit 90 s, and then as long again
_TOOL_SECONDS = 120
_Returns = TypeVar("_Returns", bound=Mapping[str, object])


def _systemctl(*words: str) -> Outcome:
    return run_command(["systemctl", *words], _SYSTEMCTL_TIMEOUT)


def _properties(unit: str) -> dict[str, str]:
    output = _systemctl("show", "--property=LoadState,ActiveState,SubState,TriggeredBy", "--", unit).output
    return {key: value for key, _sign, value in (line.partition("=") for line in output.splitlines())}


def note_running_agents(run: Run[OfRun, _Returns], stack: Stack, npu: Npu) -> list[str]:
    """Each running unit, after the timers that would start it again. Noted, so that a run may die without harm."""
    holding = (agent["unit"] for agent in npu["agents"] if agent["unit"])
    running = []
    for unit in dict.fromkeys([*agent_units(site_agents(run.params)), *holding]) if runs_systemd() else ():
        properties = _properties(unit)
        runs = properties.get("ActiveState") in _RUNNING
        for trigger in properties.get("TriggeredBy", "").split():
            state = _properties(trigger)
            # An elapsed timer can fire when its service ends. Stopped and started, it would also wake one that is off.
            if state.get("ActiveState") in _RUNNING and (runs or state.get("SubState") != "elapsed"):
                running.append(trigger)
        running += [unit] if runs else []
    if running:
        stack.remember(stopped_agents=list(dict.fromkeys([*stack.state()["stopped_agents"], *running])))
    return running


def start_agents(run: Journal, stack: Stack) -> list[str]:
    """Return those that had to be started. One that does not start stays noted, for the next run."""
    started, left = [], []
    noted = stack.state()["stopped_agents"]
    for unit in noted:
        properties = _properties(unit)
        # It may have come back with a reboot, or the site may have retired it since.
        if properties.get("ActiveState") == "active" or properties.get("LoadState") in ("not-found", "masked"):
            continue
        outcome = Outcome(0, "") if run.check_mode else _systemctl("start", "--", unit)
        if outcome.rc == 0:
            started.append(unit)
            continue
        left.append(unit)
        cause = f"{unit} was stopped for the driver or the firmware, and does not start again."
        fix = f"If no reboot is pending, read `journalctl -u {unit}`. Each run of site.yml tries again."
        if all(finding.cause != cause for finding in run.findings):
            run.findings.append(Finding(FINDING, cause, fix, "warning", outcome.tail(4)))
    if left != noted and not run.check_mode:
        stack.remember(stopped_agents=left)
    return started


def await_tools() -> list[str]:
    """Give the driver's own tools time to finish, and return those that did not."""
    deadline = time.monotonic() + _TOOL_SECONDS
    while tools_at_work() and time.monotonic() < deadline:
        time.sleep(1)
    return tools_at_work()


def _refuse(work: str, lines: list[str], who: str = "the chips are held", fix: str = HELD_FIX) -> None:
    if lines:
        raise StepError("chips-held", f"Refusing to {work} while {who}.", fix, lines)


@contextlib.contextmanager
def agents_stopped(run: Run[OfRun, _Returns], stack: Stack, work: str) -> Iterator[None]:
    """Around `work` that needs the chips free of everyone. Nothing is stopped on a node that has a job."""
    _refuse(work, await_tools())
    npu = read_npu(agents=site_agents(run.params))
    _refuse(work, describe_holders(npu))
    _refuse(work, describe_unstoppable(npu), "agents that cannot be stopped hold the chips", UNSTOPPABLE_FIX)
    try:
        units = note_running_agents(run, stack, npu)
        refusals = [outcome for outcome in (_systemctl("stop", "--", unit) for unit in units) if outcome.rc != 0]
        if units or npu["agents"]:
            npu = read_npu(agents=site_agents(run.params))
            left = [*map(describe, npu["agents"]), *(line for outcome in refusals for line in outcome.tail(2))]
            _refuse(work, left, "agents that did not stop hold the chips", "Stop those agents yourself, and run again.")
            _refuse(work, describe_holders(npu))
        yield
    finally:
        start_agents(run, stack)
