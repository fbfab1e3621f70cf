"""The services that watch the chips. They stand in the way of the driver and the firmware alone."""

from __future__ import annotations

from ...module_utils._model.holders import UNSTOPPABLE_FIX, describe_unstoppable
from ...module_utils._model.steps import DriverStep
from .draft import Draft
from .layer import Change, Layer


def plan_agents(draft: Draft, layer: Layer, step: DriverStep) -> None:
    stopped = draft.stack["stopped_agents"]
    if not draft.manages_driver:
        return
    units = sorted({agent["unit"] for agent in draft.npu["agents"] if agent["unit"]})
    if units and step["install"]:
        layer.changes.append(Change(", ".join(units), "running", "stopped, and started again", finding=None))
    if stopped:
        step["settle"] = True
        layer.changes.append(
            Change(", ".join(stopped), "stopped by an earlier run", "running", finding="agent-stopped")
        )


def check_agents(draft: Draft, changes: list[Change]) -> None:
    subjects = [one.subject for one in changes if one.disturbs_agents]
    agents = describe_unstoppable(draft.npu)
    if subjects and agents:
        cause = f"Refusing to change {', '.join(subjects)} while agents that cannot be stopped hold the chips."
        draft.node.block("chips-held", cause, UNSTOPPABLE_FIX, agents)
