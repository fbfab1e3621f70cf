"""The order of a rollout, and when it must stop."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TypedDict

from ....module_utils._model.results import RolloutEntry
from ....module_utils._model.wording import some_names
from ..._config.settings import Settings
from .node import DEFERRED, VERIFIED


class Schedule(TypedDict):
    hosts: list[str]  # those that need a change, in their order
    canaries: list[str]
    serial: list[int]  # the size of the first batch, and of each later one
    budget: int  # how many may fail
    lost: list[str]


def _count(share: str, total: int) -> int:
    return total * int(share[:-1]) // 100 if share.endswith("%") else int(share)


def _tries_it_too(canary: RolloutEntry, node: RolloutEntry) -> bool:
    """A canary that does all of a node's work and more answers for it, which keeps the first batch small."""
    available = canary["fit"] and (canary["idle"] or not node["idle"])
    return available and canary["journey"] == node["journey"] and set(canary["work"]) > set(node["work"])


def make_schedule(settings: Settings, nodes: Mapping[str, RolloutEntry], lost: list[str]) -> Schedule:
    """`nodes` holds each host's `rollout` from its plan. `lost` are the hosts that did not get that far."""
    waiting = [name for name, node in nodes.items() if node["waits"]]
    kinds: dict[str, list[str]] = {}
    # A busy canary would hold up everyone.
    for name in sorted(waiting, key=lambda name: not nodes[name]["idle"]):
        kinds.setdefault(nodes[name]["kind"], []).append(name)
    # One that is unfit cannot pass, whatever the change is worth.
    candidates = [[name for name in names if nodes[name]["fit"]] or names for names in kinds.values()]
    candidates = [names[: settings.rollout_canary] for names in candidates]
    canaries = [
        name
        for names in candidates
        for name in names
        if not any(len(others) >= len(names) and _tries_it_too(nodes[others[0]], nodes[name]) for others in candidates)
    ]
    batch = max(_count(settings.rollout_batch, len(waiting)), 1)
    return {
        "hosts": list(dict.fromkeys([*canaries, *waiting])),
        "canaries": canaries,
        "serial": [len(canaries) or batch, batch],
        "budget": _count(settings.rollout_max_failures, len(waiting) + len(lost)),
        "lost": lost,
    }


def describe(schedule: Schedule) -> str:
    hosts, canaries = schedule["hosts"], schedule["canaries"]
    if not hosts:
        return "No node needs a change."
    first = f"first {some_names(canaries)}, then " if canaries else ""
    return f"{len(hosts)} to change: {first}batches of {schedule['serial'][1]}; {schedule['budget']} may fail."


def reason_to_stop(schedule: Schedule, outcomes: Mapping[str, str | None]) -> str:
    """`outcomes` are those of the earlier batches. A host that dropped out has none."""
    unproven = [name for name in schedule["canaries"] if outcomes.get(name, VERIFIED) != VERIFIED]
    failed = [*schedule["lost"], *(name for name, outcome in outcomes.items() if outcome not in (VERIFIED, DEFERRED))]
    if unproven:
        return f"the canary was not verified ({some_names(unproven)})"
    if len(failed) > schedule["budget"]:
        allowed = f"ascend_rollout_max_failures allows {schedule['budget']}"
        return f"it has counted {len(failed)} blocked, failed or unreachable ({some_names(failed)}), and {allowed}"
    return ""
