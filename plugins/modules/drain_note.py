#!/usr/bin/python
# GNU General Public License v3.0+ (see LICENSE or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: drain_note
short_description: "Internal: Note on the node that a rollout has it out of service"
description:
  - While the note is there, every run reports it, and a rollout verifies the node afresh before resuming it.
author: The npuops.ascend maintainers (!UNKNOWN)
extends_documentation_fragment:
  - npuops.ascend.common
  - npuops.ascend.common.internal
  - npuops.ascend.common.claimed
  - npuops.ascend.common.stack
attributes:
  check_mode:
    support: partial
    details: A dry run leaves the note as it is. The task never reports a change.
  diff_mode:
    support: none
options:
  drained:
    description: Whether to make the note, or to drop it.
    type: bool
    required: true
"""

EXAMPLES = r"""
- name: Note the drain
  npuops.ascend.drain_note:
    stack_path: /opt/ascend-stack
    drained: true
"""

RETURN = r"""
claimed:
  description: True, so that the report counts the node as touched.
  type: bool
  returned: when O(drained=true)
settled:
  description: The ids of the findings that no longer hold.
  type: list
  elements: str
  returned: when O(drained=false)
"""

from ..module_utils._base.module import Run, run_step
from ..module_utils._base.stack import Stack
from ..module_utils._model.results import TaskResult
from ..module_utils._model.typing_forms import TypedDict
from ..module_utils._model.verdicts import LEFT_DRAINED


class Options(TypedDict):
    stack_path: str
    drained: bool


def note(run: Run[Options, TaskResult]) -> None:
    if not run.check_mode:
        Stack(run.params["stack_path"]).remember(drained=run.params["drained"])
    if run.params["drained"]:
        run.findings.append(LEFT_DRAINED)
        run.returns["claimed"] = True
    else:
        run.returns["settled"] = [LEFT_DRAINED.id]


def main() -> None:
    run_step({"stack_path": {"type": "path", "required": True}, "drained": {"type": "bool", "required": True}}, note)


if __name__ == "__main__":
    main()
