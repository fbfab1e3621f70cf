"""Turn a log's excerpt and a node's facts into findings, and into text to print."""

from __future__ import annotations

import textwrap
from typing import TypedDict

from ..module_utils._model.facts import NodeFacts
from ..module_utils._model.findings import Finding
from ..module_utils._model.results import TaskResult
from ..module_utils._model.typing_forms import Json
from ..plugin_utils._ansible.action import AscendAction
from ..plugin_utils._config.catalog import Catalog
from ..plugin_utils._report.diagnosis import diagnose_lines

_WIDTH = 70  # the YAML result format folds longer lines again
_UNKNOWN = [
    "Unknown: nothing in this log matches a known cause.",
    "That does not prove the node healthy. CANN often writes the real error",
    "only to a file in ~/ascend/log/debug/plog/; try that one.",
]


def _describe(finding: Finding) -> list[str]:
    place = "the node or its environment" if finding.environment else "the program, not the node"
    lines = [f"[{finding.id}] {'in' if finding.severity == 'error' else 'possibly in'} {place}"]
    for label, text in (("Cause: ", finding.cause), ("Fix:   ", finding.fix)):
        lines += textwrap.wrap(label + text, _WIDTH, subsequent_indent=" " * len(label), break_on_hyphens=False)
    return [*lines, *(f"     | {line}" for line in finding.evidence)]


class Arguments(TypedDict):
    lines: list[str]
    facts: NodeFacts | None


class Result(TaskResult):
    summary: list[str]


class ActionModule(AscendAction[Arguments]):
    takes = Arguments
    _requires_connection = False

    def work(self, task_vars: Json) -> Result:
        catalog = Catalog(self.variable(task_vars, "ascend_catalog"))
        findings = diagnose_lines(self.arguments["lines"], self.arguments["facts"], catalog)
        summary = [line for finding in findings for line in _describe(finding)]
        return {"findings": [finding.as_dict() for finding in findings], "summary": summary or _UNKNOWN}
