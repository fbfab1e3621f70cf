#!/usr/bin/python
# GNU General Public License v3.0+ (see LICENSE or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: activate
short_description: "Internal: Make a release the active one"
description:
  - Moves each link in one step. While the chips are held, links that already lead somewhere are left for a later run.
author: The npuops.ascend maintainers (!UNKNOWN)
extends_documentation_fragment:
  - npuops.ascend.common
  - npuops.ascend.common.internal
  - npuops.ascend.step.run
options:
  links:
    description: The links.
    type: list
    elements: dict
    required: true
    suboptions:
      path:
        description: Where it is.
        type: str
        required: true
      target:
        description: Where it leads.
        type: str
        required: true
      if_present:
        description: Leave it alone if its target is missing.
        type: bool
        default: false
"""

EXAMPLES = r"""
- name: Switch CANN
  npuops.ascend.activate:
    run: "{{ plan.run }}"
    links:
      - {path: /usr/local/Ascend/cann, target: /usr/local/Ascend/cann-9.0.0}
"""

RETURN = r"""
switched:
  description: True, since every link now leads to its target.
  type: bool
  returned: unless the switch was deferred
report:
  description: The C(status) C(deferred).
  type: dict
  returned: when the switch was deferred
"""

from ..module_utils._act.activation import activate
from ..module_utils._act.step import PLANNED
from ..module_utils._base.module import run_step


def main() -> None:
    link = {
        "path": {"type": "str", "required": True},
        "target": {"type": "str", "required": True},
        "if_present": {"type": "bool", "default": False},
    }
    run_step(
        {"run": PLANNED, "links": {"type": "list", "elements": "dict", "required": True, "options": link}}, activate
    )


if __name__ == "__main__":
    main()
