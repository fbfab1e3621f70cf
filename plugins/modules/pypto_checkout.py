#!/usr/bin/python
# GNU General Public License v3.0+ (see LICENSE or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: pypto_checkout
short_description: Bring PyPTO's source to a ref, and say what its build needs
description:
  - With O(url), keeps a clone at O(ref). Local edits are never reset. Without, only reads the checkout.
author: The npuops.ascend maintainers (!UNKNOWN)
extends_documentation_fragment:
  - npuops.ascend.common
  - npuops.ascend.common.step
  - npuops.ascend.common.claimed
options:
  path:
    description: The checkout.
    type: path
    required: true
  url:
    description: The repository.
    type: str
  ref:
    description: A branch, a tag or a full commit id.
    type: str
  token:
    description: The password for a private repository. It is stored nowhere.
    type: str
  with_cann:
    description: Whether the build is for a node with CANN.
    type: bool
    default: true
"""

EXAMPLES = r"""
- name: Get PyPTO
  npuops.ascend.pypto_checkout:
    path: /opt/ascend-stack/releases/9.0.0/pypto
    url: https://gitcode.com/cann/pypto.git
    ref: r0.2.0
"""

RETURN = r"""
archives:
  description: Further files that this revision's build needs.
  type: list
  elements: dict
  returned: success
"""

from ..module_utils._base.module import run_step
from ..module_utils._layers.pypto.checkout import prepare_checkout


def main() -> None:
    options = {
        "path": {"type": "path", "required": True},
        "url": {"type": "str"},
        "ref": {"type": "str"},
        "token": {"type": "str", "no_log": True},
        "with_cann": {"type": "bool", "default": True},
    }
    run_step(options, prepare_checkout)


if __name__ == "__main__":
    main()
