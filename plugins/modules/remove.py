#!/usr/bin/python
# GNU General Public License v3.0+ (see LICENSE or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: remove
short_description: "Internal: Remove parts of the stack"
description:
  - Runs Huawei's uninstallers and deletes the collection's own files. Nothing that a process uses is removed.
author: The npuops.ascend maintainers (!UNKNOWN)
extends_documentation_fragment:
  - npuops.ascend.common
  - npuops.ascend.common.internal
  - npuops.ascend.step
  - npuops.ascend.step.run
  - npuops.ascend.common.query
options:
  pruning:
    description: Remove nothing unless the planned release is the active one. Skip the previous one, and any in use.
    type: bool
    default: false
"""

EXAMPLES = r"""
- name: Remove the parts
  npuops.ascend.remove:
    run: "{{ plan.run }}"
    stack: "{{ plan.stack }}"
    step: "{{ plan.steps.uninstall }}"
    query: "{{ survey.query }}"
"""

RETURN = r"""
report:
  description: The names of the parts that were C(removed) and, after an uninstall, the C(versions) that are left.
  type: dict
  returned: always
"""

from ..module_utils._act.step import PLANNED, STEP_SPEC
from ..module_utils._base.module import run_step
from ..module_utils._node.removal import remove_and_report


def main() -> None:
    run_step({**STEP_SPEC, "query": PLANNED, "pruning": {"type": "bool", "default": False}}, remove_and_report)


if __name__ == "__main__":
    main()
