#!/usr/bin/python
# GNU General Public License v3.0+ (see LICENSE or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: await_idle
short_description: "Internal: Wait until nothing holds the chips, or the environment that is to change"
description:
  - A node that stays busy is reported as deferred, with its holders.
author: The npuops.ascend maintainers (!UNKNOWN)
extends_documentation_fragment:
  - npuops.ascend.common.read_only
  - npuops.ascend.common.internal
  - npuops.ascend.reading.agents
options:
  timeout:
    description: Seconds to wait.
    type: int
    default: 0
  for_driver:
    description: Wait also for the agents that a driver or firmware step could not stop.
    type: bool
    default: false
  environment:
    description: A Python environment that no process may be running from.
    type: path
"""

EXAMPLES = r"""
- name: Wait for the jobs
  npuops.ascend.await_idle:
    timeout: 600
"""

RETURN = r"""
idle:
  description: Whether the node is free.
  type: bool
  returned: success
report:
  description: The C(status) C(deferred).
  type: dict
  returned: when the node stayed busy
"""

import time
from pathlib import Path

from ..module_utils._base.module import Run, run_module
from ..module_utils._model.findings import Finding
from ..module_utils._model.holders import DEFERRED_FIX, describe_holders, describe_unstoppable
from ..module_utils._model.results import TaskResult
from ..module_utils._model.typing_forms import TypedDict
from ..module_utils._read.environment_users import environment_users
from ..module_utils._read.npu import read_npu

_POLL_SECONDS = 5


class Options(TypedDict):
    timeout: int
    agents: list[str]
    for_driver: bool
    environment: str | None


class Returns(TaskResult, total=False):
    idle: bool


def _holders(params: Options) -> list[str]:
    npu = read_npu(agents=params["agents"])
    users = environment_users(Path(params["environment"])) if params["environment"] else []
    return [*describe_holders(npu), *(describe_unstoppable(npu) if params["for_driver"] else []), *users]


def wait(run: Run[Options, Returns]) -> None:
    deadline = time.monotonic() + (0 if run.check_mode else run.params["timeout"])
    holders = _holders(run.params)
    while holders and time.monotonic() < deadline:
        time.sleep(_POLL_SECONDS)
        holders = _holders(run.params)
    run.returns["idle"] = not holders
    if holders:
        run.findings.append(
            Finding(
                "rollout-deferred",
                "The node stayed busy for as long as ascend_rollout_wait allows.",
                DEFERRED_FIX,
                "warning",
                holders,
            )
        )
        run.returns["report"] = {"status": "deferred"}


def main() -> None:
    options = {
        "timeout": {"type": "int", "default": 0},
        "agents": {"type": "list", "elements": "str", "default": []},
        "for_driver": {"type": "bool", "default": False},
        "environment": {"type": "path"},
    }
    run_module(options, wait)


if __name__ == "__main__":
    main()
