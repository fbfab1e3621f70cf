#!/usr/bin/python
# GNU General Public License v3.0+ (see LICENSE or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: pto_isa_headers
short_description: Point a release at PTO-ISA headers that suit its PyPTO
description:
  - Derives the names that PyPTO needs from its headers, and takes the first candidate that has them all.
author: The npuops.ascend maintainers (!UNKNOWN)
extends_documentation_fragment:
  - npuops.ascend.common
  - npuops.ascend.common.step
  - npuops.ascend.common.environment
  - npuops.ascend.common.claimed
  - npuops.ascend.common.stack
attributes:
  check_mode:
    support: partial
    details: A dry run says whether the headers would change, but not to which.
options:
  release:
    description: The release's name under O(stack_path).
    type: str
    required: true
  cann_home:
    description: CANN's C(ASCEND_HOME_PATH).
    type: path
    required: true
  use_cann:
    description: Whether CANN's own headers may serve.
    type: bool
    default: true
  sources:
    description: Each C(.tar.gz) or C(.run) to try otherwise, in order.
    type: list
    elements: str
    default: []
"""

EXAMPLES = r"""
- name: Try CANN's headers
  npuops.ascend.pto_isa_headers:
    stack_path: /opt/ascend-stack
    release: 9.0.0
    environment: /opt/ascend-stack/releases/9.0.0/venv
    cann_home: /usr/local/Ascend/cann-9.0.0
"""

RETURN = r"""
needs_sources:
  description: Whether O(sources) must be staged, and the module called again.
  type: bool
  returned: success
"""

from ..module_utils._base.module import run_step
from ..module_utils._layers.pto_isa.apply import select_headers


def main() -> None:
    options = {
        "stack_path": {"type": "path", "required": True},
        "release": {"type": "str", "required": True},
        "environment": {"type": "path", "required": True},
        "cann_home": {"type": "path", "required": True},
        "use_cann": {"type": "bool", "default": True},
        "sources": {"type": "list", "elements": "str", "default": []},
        "in_use": {"type": "bool", "default": True},
    }
    run_step(options, select_headers)


if __name__ == "__main__":
    main()
