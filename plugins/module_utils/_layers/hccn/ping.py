"""Pinging from a chip's own port."""

from __future__ import annotations

import re

from ..._base.module import Run
from ..._model.findings import Facts, Finding
from ..._model.ports import FINDING
from ..._read.hccn import Tool
from ..._read.hdk import installed_hdk

_NO_LOSS = re.compile(r"\b([1-9][0-9]*) packets transmitted, \1 received")
_TRIES = 2  # the first packet can be lost while the peer is looked up


def _failure(tool: Tool, ping: Facts) -> Finding | None:
    for _try in range(_TRIES):
        outcome = tool.call(ping["chip"], "-ping", "-g", "address", ping["peer_address"])
        if outcome.rc == 0 and _NO_LOSS.search(outcome.output):
            return None
    cause = "Chip {chip} ({address}) cannot ping chip {peer_chip} of {peer} ({peer_address}).".format(**ping)
    fix = "Check both ports' cables, the switch's VLANs, and the gateways."
    return Finding(FINDING, cause, fix, evidence=outcome.tail(2))


def ping_peers(run: Run) -> None:
    tool = Tool(installed_hdk()[0]["prefix"])
    for ping in run.params["pings"]:
        run.findings += filter(None, [_failure(tool, ping)])
