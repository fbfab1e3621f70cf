#!/usr/bin/python
# GNU General Public License v3.0+ (see LICENSE or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: cann_packages
short_description: Install CANN's toolkit, a chip's operators and NNAL
description:
  - Runs each staged installer, which accepts Huawei's licence, unless the node already has the package whole.
  - Replaces another chip's operators. A release installed beside the active one does not become active.
author: The npuops.ascend maintainers (!UNKNOWN)
extends_documentation_fragment:
  - npuops.ascend.common
  - npuops.ascend.common.step
  - npuops.ascend.common.claimed
  - npuops.ascend.common.stack
options:
  packages:
    description: The staged installer of each of C(toolkit), C(ops) and C(nnal) that is wanted.
    type: dict
    required: true
  damaged:
    description: The packages to install again even if the node has them.
    type: list
    elements: str
    default: []
  version:
    description: The CANN release.
    type: str
    required: true
  prefix:
    description: CANN's prefix.
    type: path
    required: true
  chip:
    description: The generation that the operators are for.
    type: str
    choices: [a2, a3]
  user:
    description: Whom the installer runs as.
    type: str
  for_all:
    description: Open the files to all users. Root's installs always are.
    type: bool
    default: false
  python:
    description: The interpreter that the installer should find.
    type: str
    default: python3
"""

EXAMPLES = r"""
- name: Install the A2 operators
  npuops.ascend.cann_packages:
    stack_path: /opt/ascend-stack
    version: 9.0.0
    chip: a2
    prefix: /usr/local/Ascend
    packages:
      ops: Ascend-cann-910b-ops_9.0.0_linux-aarch64.run
"""

from ..module_utils._base.module import run_step
from ..module_utils._layers.cann.apply import install_cann_packages


def main() -> None:
    options = {
        "stack_path": {"type": "path", "required": True},
        "packages": {"type": "dict", "required": True},
        "damaged": {"type": "list", "elements": "str", "default": []},
        "version": {"type": "str", "required": True},
        "prefix": {"type": "path", "required": True},
        "chip": {"type": "str", "choices": ["a2", "a3"]},
        "user": {"type": "str"},
        "for_all": {"type": "bool", "default": False},
        "python": {"type": "str", "default": "python3"},
    }
    run_step(options, install_cann_packages)


if __name__ == "__main__":
    main()
