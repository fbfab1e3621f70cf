"""What the roles' earlier tasks have left on a host. No other Python knows the names."""

from __future__ import annotations

from enum import Enum
from typing import cast

from ...module_utils._model.facts import NodeFacts
from ...module_utils._model.hardware_facts import Port
from ...module_utils._model.query import Survey
from ...module_utils._model.results import Plan, RankFacts
from ...module_utils._model.typing_forms import Json


class Name(Enum):
    SURVEY = "_ascend_survey"
    NODE = "_ascend_node"
    PLAN = "_ascend_plan"
    ADDRESSES = "_ascend_addresses"
    PORTS_SET = "_ascend_hccn"
    VERIFICATION = "_ascend_softmax"
    COMPARISON = "_ascend_comparison"
    RANKS = "_ascend_ranks"
    OUTCOME = "_ascend_outcome"
    REPORTED = "_ascend_reported"


class Registered:
    """Where a task did not run, was skipped or failed, its part is None or empty."""

    def __init__(self, variables: Json) -> None:
        self._variables = variables

    @classmethod
    def on(cls, host: str, task_vars: Json) -> Registered:
        """Untemplated, which is enough for results of tasks, and spares a walk through each."""
        return cls(task_vars["hostvars"].raw_get(host))

    def _result(self, name: Name) -> Json:
        return self._variables.get(name.value) or {}

    @property
    def groups(self) -> list[str]:
        return list(self._variables["group_names"])

    @property
    def survey(self) -> Survey | None:
        result = self._result(Name.SURVEY)
        return cast(Survey, result) if "query" in result else None

    @property
    def facts(self) -> NodeFacts | None:
        return self._result(Name.NODE).get("facts")

    @property
    def plan(self) -> Plan | None:
        result = self._result(Name.PLAN)
        return cast(Plan, result) if "steps" in result and not result.get("nothing_selected") else None

    @property
    def addresses_checked_in(self) -> str | None:
        """A play's id."""
        return self._result(Name.ADDRESSES).get("play")

    @property
    def ports_as_set(self) -> list[Port]:
        return self._result(Name.PORTS_SET).get("ports") or []

    @property
    def ports_as_verified(self) -> list[Port]:
        return self._result(Name.VERIFICATION).get("ports") or []

    @property
    def network_shares(self) -> dict[str, str]:
        """By host, as JSON."""
        return self._result(Name.COMPARISON).get("shares") or {}

    @property
    def ranks(self) -> RankFacts | None:
        return self._result(Name.RANKS).get("node")

    @property
    def outcome(self) -> str | None:
        return self._variables.get(Name.OUTCOME.value)

    @property
    def has_report(self) -> bool:
        """Whether the play is one of the collection's, which end with a report."""
        return bool(self._variables.get(Name.REPORTED.value))
