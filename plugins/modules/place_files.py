#!/usr/bin/python
# GNU General Public License v3.0+ (see LICENSE or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: place_files
short_description: "Internal: Write the stack's scripts and archives"
description:
  - One call for all files, where M(ansible.builtin.copy) makes two for each.
  - Each file is replaced in one step, and belongs to the owner of its folder. Shell scripts are checked first.
author: The npuops.ascend maintainers (!UNKNOWN)
extends_documentation_fragment:
  - npuops.ascend.common
  - npuops.ascend.common.internal
  - npuops.ascend.step.run
options:
  files:
    description: The files.
    type: list
    elements: dict
    required: true
    suboptions:
      path:
        description: Where it goes.
        type: path
        required: true
      content:
        description: Its text.
        type: str
      source:
        description: Or the file on the node to copy.
        type: path
      mode:
        description: Its permissions, in octal.
        type: str
        default: "0644"
"""

EXAMPLES = r"""
- name: Write the scripts
  npuops.ascend.place_files:
    run: "{{ plan.run }}"
    files: "{{ plan.steps.env_scripts.files }}"
"""

from ..module_utils._act.placing import place_files
from ..module_utils._act.step import PLANNED
from ..module_utils._base.module import run_step


def main() -> None:
    file = {
        "path": {"type": "path", "required": True},
        "content": {"type": "str"},
        "source": {"type": "path"},
        "mode": {"type": "str", "default": "0644"},
    }
    one_origin = {"required_one_of": [("content", "source")], "mutually_exclusive": [("content", "source")]}
    files = {"type": "list", "elements": "dict", "required": True, "options": file, **one_origin}
    run_step({"run": PLANNED, "files": files}, place_files)


if __name__ == "__main__":
    main()
