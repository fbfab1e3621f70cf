#!/usr/bin/python
# GNU General Public License v3.0+ (see LICENSE or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: reboot_clearance
short_description: "Internal: Say whether a reboot is due and safe"
description:
  - Notes the versions that the reboot is for, so that a node is not restarted again and again in vain.
  - Notes the agents that are running, since not all of them start at boot.
author: The npuops.ascend maintainers (!UNKNOWN)
extends_documentation_fragment:
  - npuops.ascend.common
  - npuops.ascend.common.internal
  - npuops.ascend.step.run
  - npuops.ascend.common.stack
"""

EXAMPLES = r"""
- name: Ask whether to reboot
  npuops.ascend.reboot_clearance:
    run: "{{ plan.run }}"
    stack_path: /opt/ascend-stack
"""

RETURN = r"""
reboot:
  description: Whether to reboot now.
  type: bool
  returned: success
"""

from ..module_utils._act.agents import await_tools, note_running_agents
from ..module_utils._act.reboot import note_reboot_due
from ..module_utils._act.step import PLANNED, OfRun
from ..module_utils._base.module import Run, run_step
from ..module_utils._base.stack import Stack
from ..module_utils._model.findings import Finding
from ..module_utils._model.holders import HELD_FIX, describe_holders
from ..module_utils._model.typing_forms import TypedDict
from ..module_utils._read.npu import read_npu, site_agents
from ..module_utils._read.reboot import pending_reboot


class Options(OfRun):
    stack_path: str


class Returns(TypedDict, total=False):
    reboot: bool


def clear(run: Run[Options, Returns]) -> None:
    tools = [] if run.check_mode else await_tools()
    stack, npu = Stack(run.params["stack_path"]), read_npu(agents=site_agents(run.params))
    pending, holders = pending_reboot(npu, stack.state()), [*describe_holders(npu), *tools]
    if pending and holders:
        run.findings.append(
            Finding("chips-held", "Not rebooting while the chips are held.", HELD_FIX, "warning", holders)
        )
    run.returns["reboot"] = bool(pending and not pending["tried"] and not holders)
    if run.returns["reboot"] and run.change("reboot", "pending", "cleared to start"):
        note_reboot_due(stack, npu["driver"]["version"], npu["firmware"]["version"])
        note_running_agents(run, stack, npu)


def main() -> None:
    run_step({"run": PLANNED, "stack_path": {"type": "path", "required": True}}, clear)


if __name__ == "__main__":
    main()
