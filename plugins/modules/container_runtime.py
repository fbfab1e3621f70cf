#!/usr/bin/python
# GNU General Public License v3.0+ (see LICENSE or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: container_runtime
short_description: "Internal: Install Huawei's container runtime"
description:
  - It keeps the engine's other settings, and stops no container.
author: The npuops.ascend maintainers (!UNKNOWN)
extends_documentation_fragment:
  - npuops.ascend.common
  - npuops.ascend.common.internal
  - npuops.ascend.step
  - npuops.ascend.step.run
"""

EXAMPLES = r"""
- name: Install the runtime
  npuops.ascend.container_runtime:
    run: "{{ plan.run }}"
    stack: "{{ plan.stack }}"
    step: "{{ plan.steps.container_runtime }}"
"""

from ..module_utils._act.step import STEP_SPEC
from ..module_utils._base.module import run_step
from ..module_utils._layers.container_runtime.apply import install


def main() -> None:
    run_step(STEP_SPEC, install)


if __name__ == "__main__":
    main()
