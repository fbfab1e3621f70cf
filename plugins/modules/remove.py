#!/usr/bin/python
# GNU General Public License v3.0+ (see LICENSE or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: remove
short_description: Remove parts of the stack
description:
  - Runs Huawei's uninstallers and deletes the collection's own files. Nothing that a process uses is removed.
author: The npuops.ascend maintainers (!UNKNOWN)
extends_documentation_fragment:
  - npuops.ascend.common
  - npuops.ascend.common.step
  - npuops.ascend.common.claimed
  - npuops.ascend.common.query
options:
  prefix:
    description: CANN's prefix.
    type: path
    required: true
  parts:
    description: Their names, as M(npuops.ascend.stack_facts) lists them.
    type: list
    elements: str
    required: true
  pruning_under:
    description: Prune, provided that this release is the active one. The previous one, and any in use, are skipped.
    type: str
"""

EXAMPLES = r"""
- name: Remove a venv
  npuops.ascend.remove:
    query: "{{ survey.query }}"
    prefix: /usr/local/Ascend
    parts: [venv of 8.5.0]
"""

RETURN = r"""
report:
  description: The names of the parts that were C(removed) and, after an uninstall, the C(versions) that are left.
  type: dict
  returned: always
"""

from ..module_utils._base.module import run_step
from ..module_utils._node.removal import remove_and_report


def main() -> None:
    options = {
        "query": {"type": "dict", "required": True},
        "prefix": {"type": "path", "required": True},
        "parts": {"type": "list", "elements": "str", "required": True},
        "pruning_under": {"type": "str"},
    }
    run_step(options, remove_and_report)


if __name__ == "__main__":
    main()
