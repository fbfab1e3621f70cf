"""One host's part of the comparison of all hosts' ports."""

from __future__ import annotations

from typing import TypedDict

from ....module_utils._model.findings import FindingData
from ....module_utils._model.results import Ping


class Share(TypedDict):
    findings: list[FindingData]
    pings: list[Ping]


def empty_share() -> Share:
    return {"findings": [], "pings": []}
