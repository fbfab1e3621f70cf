#!/usr/bin/python
# GNU General Public License v3.0+ (see LICENSE or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: own_python
short_description: "Internal: Provide a Python under the stack's path"
description:
  - Unpacks a staged build, and replaces a damaged one whole.
author: The npuops.ascend maintainers (!UNKNOWN)
extends_documentation_fragment:
  - npuops.ascend.common
  - npuops.ascend.common.internal
  - npuops.ascend.step
  - npuops.ascend.step.run
"""

EXAMPLES = r"""
- name: Provide Python
  npuops.ascend.own_python:
    run: "{{ plan.run }}"
    stack: "{{ plan.stack }}"
    step: "{{ plan.steps.python }}"
"""

from ..module_utils._act.step import STEP_SPEC
from ..module_utils._base.module import run_step
from ..module_utils._layers.python.apply import provide_python


def main() -> None:
    run_step(STEP_SPEC, provide_python)


if __name__ == "__main__":
    main()
