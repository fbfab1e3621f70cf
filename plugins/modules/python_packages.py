#!/usr/bin/python
# GNU General Public License v3.0+ (see LICENSE or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: python_packages
short_description: "Internal: Install packages into a Python environment, as its owner"
description:
  - Keeps pip's log on the node, and refuses to take te or topi from an index.
author: The npuops.ascend maintainers (!UNKNOWN)
extends_documentation_fragment:
  - npuops.ascend.common
  - npuops.ascend.common.internal
  - npuops.ascend.step
  - npuops.ascend.step.run
  - npuops.ascend.step.pip_options
"""

EXAMPLES = r"""
- name: Install the frameworks
  npuops.ascend.python_packages:
    run: "{{ plan.run }}"
    stack: "{{ plan.stack }}"
    step: "{{ plan.steps.frameworks }}"
"""

from ..module_utils._act.step import STEP_SPEC
from ..module_utils._base.module import run_step
from ..module_utils._layers.frameworks.apply import install_packages


def main() -> None:
    run_step({**STEP_SPEC, "pip_options": {"type": "dict", "default": {}}}, install_packages)


if __name__ == "__main__":
    main()
