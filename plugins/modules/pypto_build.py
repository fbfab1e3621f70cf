#!/usr/bin/python
# GNU General Public License v3.0+ (see LICENSE or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: pypto_build
short_description: Build and install PyPTO from a checkout
description:
  - Builds a copy, offline, by the revision's own recipe, when the commit, local edits, CANN or Python changed.
author: The npuops.ascend maintainers (!UNKNOWN)
extends_documentation_fragment:
  - npuops.ascend.common
  - npuops.ascend.common.step
  - npuops.ascend.common.environment
  - npuops.ascend.common.claimed
  - npuops.ascend.common.stack
options:
  release:
    description: The release's name under O(stack_path).
    type: str
    required: true
  checkout:
    description: PyPTO's source.
    type: path
    required: true
  cann_prefix:
    description: CANN's prefix; none on a CPU-only node.
    type: path
  archives:
    description: The staged third-party archives.
    type: list
    elements: str
    required: true
  keep:
    description: Requirements that the build's own must not undo.
    type: list
    elements: str
    default: []
  damaged:
    description: Build although nothing that the build depends on has changed.
    type: bool
    default: false
  user:
    description: Who will run the check. Root does not run what was built from a user's checkout.
    type: str
  pip_options:
    description: pip's settings, by their names in pip.conf.
    type: dict
    default: {}
"""

EXAMPLES = r"""
- name: Build PyPTO
  npuops.ascend.pypto_build:
    stack_path: /opt/ascend-stack
    release: 9.0.0
    checkout: /home/dev/pypto
    environment: /opt/ascend-stack/releases/9.0.0/venv
    cann_prefix: /usr/local/Ascend
    archives: [json-3.11.3.tar.gz, libboundscheck-v1.1.16.tar.gz]
"""

from ..module_utils._base.module import run_step
from ..module_utils._layers.pypto.build import build_pypto


def main() -> None:
    options = {
        "stack_path": {"type": "path", "required": True},
        "release": {"type": "str", "required": True},
        "checkout": {"type": "path", "required": True},
        "environment": {"type": "path", "required": True},
        "cann_prefix": {"type": "path"},
        "archives": {"type": "list", "elements": "str", "required": True},
        "keep": {"type": "list", "elements": "str", "default": []},
        "damaged": {"type": "bool", "default": False},
        "user": {"type": "str"},
        "pip_options": {"type": "dict", "default": {}},
        "in_use": {"type": "bool", "default": True},
    }
    run_step(options, build_pypto)


if __name__ == "__main__":
    main()
