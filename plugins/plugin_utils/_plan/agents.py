"""The services that watch the chips. They stand in the way of the driver and the firmware alone."""

from __future__ import annotations

from ...module_utils._model.holders import UNSTOPPABLE_FIX, describe_unstoppable
from .draft import NODE, Change, Draft


def plan_agents(draft: Draft) -> None:
    layer, stopped = draft.layers["driver"], draft.stack["stopped_agents"]
    if not draft.manages_driver:
        return
    units = sorted({agent["unit"] for agent in draft.npu["agents"] if agent["unit"]})
    if units and layer.step["install"]:
        layer.changes.append(Change(", ".join(units), "running", "stopped, and started again", finding=None))
    if stopped:
        layer.step["settle"] = True
        layer.changes.append(
            Change(", ".join(stopped), "stopped by an earlier run", "running", finding="agent-stopped")
        )


def check_agents(draft: Draft, changes: list[Change]) -> None:
    subjects = [one.subject for one in changes if one.disturbs_jobs and one.subject.startswith(("driver", "firmware"))]
    agents = describe_unstoppable(draft.npu)
    if subjects and agents:
        cause = f"Refusing to change {', '.join(subjects)} while agents that cannot be stopped hold the chips."
        draft.layers[NODE].block("chips-held", cause, UNSTOPPABLE_FIX, agents)
