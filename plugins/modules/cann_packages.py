#!/usr/bin/python
# GNU General Public License v3.0+ (see LICENSE or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: cann_packages
short_description: "Internal: Install CANN's toolkit, a chip's operators and NNAL"
description:
  - Runs each staged installer, which accepts Huawei's licence, unless the node already has the package whole.
  - Replaces another chip's operators. A release installed beside the active one does not become active.
author: The npuops.ascend maintainers (!UNKNOWN)
extends_documentation_fragment:
  - npuops.ascend.common
  - npuops.ascend.common.internal
  - npuops.ascend.step
  - npuops.ascend.step.run
"""

EXAMPLES = r"""
- name: Install CANN
  npuops.ascend.cann_packages:
    run: "{{ plan.run }}"
    stack: "{{ plan.stack }}"
    step: "{{ plan.steps.cann }}"
"""

from ..module_utils._act.step import STEP_SPEC
from ..module_utils._base.module import run_step
from ..module_utils._layers.cann.apply import install_cann_packages


def main() -> None:
    run_step(STEP_SPEC, install_cann_packages)


if __name__ == "__main__":
    main()
