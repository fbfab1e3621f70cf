#!/usr/bin/python
# GNU General Public License v3.0+ (see LICENSE or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: python_packages
short_description: Install packages into a Python environment, as its owner
description:
  - Creates the venv if asked to, keeps pip's log on the node, and refuses to take te or topi from an index.
author: The npuops.ascend maintainers (!UNKNOWN)
extends_documentation_fragment:
  - npuops.ascend.common
  - npuops.ascend.common.step
  - npuops.ascend.common.environment
  - npuops.ascend.common.claimed
  - npuops.ascend.common.stack
options:
  requirements:
    description: Each as pip takes it, with any operators, extras and markers.
    type: list
    elements: str
    required: true
  repairs:
    description: The packages to install again, in the same version, if their files are damaged or they are gone.
    type: list
    elements: str
    default: []
  switch_python:
    description: Whether a venv that works is to be given O(base_python) in place of the interpreter that it has.
    type: bool
    default: false
  wheels:
    description: Package name to the staged wheel that provides it.
    type: dict
    default: {}
  wheelhouse:
    description: A staged folder of wheels. pip then looks there alone, with C(no-index).
    type: str
  only_fetch:
    description: Change nothing, but fail unless the index has the packages that are missing.
    type: bool
    default: false
  base_python:
    description: The interpreter to make a missing or damaged venv from.
    type: str
  pip_options:
    description: pip's settings, by their names in pip.conf.
    type: dict
    default: {}
"""

EXAMPLES = r"""
- name: Install PyPTO
  npuops.ascend.python_packages:
    stack_path: /opt/ascend-stack
    environment: /opt/ascend-stack/releases/9.0.0/venv
    requirements: [pypto==0.2.0]
"""

from ..module_utils._base.module import run_step
from ..module_utils._layers.frameworks.apply import install_packages


def main() -> None:
    options = {
        "stack_path": {"type": "path", "required": True},
        "environment": {"type": "path", "required": True},
        "requirements": {"type": "list", "elements": "str", "required": True},
        "repairs": {"type": "list", "elements": "str", "default": []},
        "switch_python": {"type": "bool", "default": False},
        "wheels": {"type": "dict", "default": {}},
        "wheelhouse": {"type": "str"},
        "only_fetch": {"type": "bool", "default": False},
        "base_python": {"type": "str"},
        "pip_options": {"type": "dict", "default": {}},
        "in_use": {"type": "bool", "default": True},
    }
    run_step(options, install_packages)


if __name__ == "__main__":
    main()
