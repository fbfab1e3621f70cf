#!/usr/bin/python
# GNU General Public License v3.0+ (see LICENSE or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: pypto_checkout
short_description: "Internal: Bring PyPTO's source to a ref, and say what its build needs"
description:
  - Keeps a clone at the ref of the build's C(remote), and never resets local edits. Without one, it only reads.
author: The npuops.ascend maintainers (!UNKNOWN)
extends_documentation_fragment:
  - npuops.ascend.common
  - npuops.ascend.common.internal
  - npuops.ascend.step
  - npuops.ascend.step.run
options:
  token:
    description: The password for a private repository. It is stored nowhere.
    type: str
"""

EXAMPLES = r"""
- name: Get PyPTO's source
  npuops.ascend.pypto_checkout:
    run: "{{ plan.run }}"
    stack: "{{ plan.stack }}"
    step: "{{ plan.steps.pypto }}"
"""

RETURN = r"""
archives:
  description: Further files that this revision's build needs.
  type: list
  elements: dict
  returned: success
"""

from ..module_utils._act.step import STEP_SPEC
from ..module_utils._base.module import run_step
from ..module_utils._layers.pypto.checkout import prepare_checkout


def main() -> None:
    run_step({**STEP_SPEC, "token": {"type": "str", "no_log": True}}, prepare_checkout)


if __name__ == "__main__":
    main()
