"""What the roles' earlier tasks have left on a host. No other Python knows the names."""

from __future__ import annotations

import json
from functools import cached_property
from typing import TypedDict, cast

from ...module_utils._model.facts import NodeFacts
from ...module_utils._model.findings import Finding, FindingData, StepError
from ...module_utils._model.hardware_facts import Port
from ...module_utils._model.query import Survey
from ...module_utils._model.records import Claim
from ...module_utils._model.results import Plan, RankFacts, TaskResult
from ...module_utils._model.secrets import masked
from ...module_utils._model.typing_forms import Json


class _Planned(Plan, total=False):
    nothing_selected: bool


class _Result(TaskResult, total=False):
    """What is read of the other tasks' results."""

    play: str
    ports: list[Port]
    shares: dict[str, str]
    node: RankFacts


class PackedNode(TaskResult, total=False):
    """Ansible forks for each task and host, and a fork costs more the more it holds. As text, facts take a fifth."""

    packed: str
    # What the roles' tasks read.
    claim: Claim | None
    cached: list[str]
    chip_count: int


def pack(facts: NodeFacts) -> PackedNode:
    return {
        "packed": json.dumps(facts, separators=(",", ":")),
        "claim": facts["stack"]["claim"],
        "cached": facts["stack"]["cached"],
        "chip_count": len(facts["npu"]["chips"]),
    }


class Variables(TypedDict, total=False):
    _ascend_survey: Survey
    _ascend_node: PackedNode
    _ascend_plan: _Planned
    _ascend_addresses: _Result
    _ascend_hccn: _Result
    _ascend_softmax: _Result
    _ascend_comparison: _Result
    _ascend_ranks: _Result
    _ascend_outcome: str
    _ascend_reported: str


_NO_RESULT: _Result = {}


class Registered:
    """Where a task did not run, was skipped or failed, its part is None or empty."""

    def __init__(self, variables: Json) -> None:
        self._variables = cast(Variables, variables)
        self.groups: list[str] = list(variables["group_names"])

    @classmethod
    def on(cls, host: str, task_vars: Json) -> Registered:
        """Untemplated, which is enough for results of tasks, and spares a walk through each."""
        return cls(task_vars["hostvars"].raw_get(host))

    @property
    def survey(self) -> Survey | None:
        result = self._variables.get("_ascend_survey")
        return result if result and "query" in result else None

    @cached_property
    def facts(self) -> NodeFacts | None:
        result = self._variables.get("_ascend_node")
        return json.loads(result["packed"]) if result and "packed" in result else None

    def as_read(self) -> tuple[Survey, NodeFacts]:
        """As a task's arguments, they would be templated value by value, and sent back with its result."""
        if not (self.survey and self.facts):
            raise StepError("task-failed", "The node has not been read.", "Use the collection's roles or playbooks.")
        return self.survey, self.facts

    @property
    def plan(self) -> Plan | None:
        result = self._variables.get("_ascend_plan")
        return result if result and "steps" in result and not result.get("nothing_selected") else None

    @property
    def addresses_checked_in(self) -> str | None:
        """A play's id."""
        return self._variables.get("_ascend_addresses", _NO_RESULT).get("play")

    @property
    def ports_as_set(self) -> list[Port]:
        return self._variables.get("_ascend_hccn", _NO_RESULT).get("ports") or []

    @property
    def ports_as_verified(self) -> list[Port]:
        return self._variables.get("_ascend_softmax", _NO_RESULT).get("ports") or []

    @property
    def network_shares(self) -> dict[str, str]:
        """By host, as JSON."""
        return self._variables.get("_ascend_comparison", _NO_RESULT).get("shares") or {}

    @property
    def why_unread(self) -> list[FindingData]:
        """For a host that has no facts."""
        results = [cast(_Result, self._variables.get(name, _NO_RESULT)) for name in ("_ascend_survey", "_ascend_node")]
        said = [masked(str(result["msg"]))[:400] for result in results if result.get("msg")][:1]
        fix = "Check that you can log in to it with SSH, and that audit.yml can read it."
        lost = Finding("unreachable", "The host cannot be reached, or cannot be read.", fix, evidence=said)
        return [finding for result in results for finding in result.get("findings", [])] or [lost.as_dict()]

    @property
    def ranks(self) -> RankFacts | None:
        return self._variables.get("_ascend_ranks", _NO_RESULT).get("node")

    @property
    def outcome(self) -> str | None:
        return self._variables.get("_ascend_outcome")

    @property
    def has_report(self) -> bool:
        """Whether the play is one of the collection's, which end with a report."""
        return bool(self._variables.get("_ascend_reported"))
