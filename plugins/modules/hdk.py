#!/usr/bin/python
# GNU General Public License v3.0+ (see LICENSE or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: hdk
short_description: "Internal: Install the driver and the firmware"
description:
  - Runs the staged installers in the vendor's order, which accepts Huawei's licence, and reads the node again.
  - Refuses while a process or a container holds a chip. Agents are stopped meanwhile, and started again.
  - Newer firmware on the chips is kept unless the step allows a downgrade. If the older one is pinned, the task fails.
author: The npuops.ascend maintainers (!UNKNOWN)
extends_documentation_fragment:
  - npuops.ascend.common
  - npuops.ascend.common.internal
  - npuops.ascend.step
  - npuops.ascend.step.run
options:
  phase:
    description:
      - V(install) runs the installers of the step's packages.
      - V(settle) comes after any reboot. It starts the agents that are still stopped and, if the step says so,
        gives up a firmware install that an earlier run still owes.
    type: str
    choices: [install, settle]
    required: true
"""

EXAMPLES = r"""
- name: Install the driver and the firmware
  npuops.ascend.hdk:
    run: "{{ plan.run }}"
    stack: "{{ plan.stack }}"
    step: "{{ plan.steps.driver }}"
    phase: install
"""

RETURN = r"""
firmware_waits:
  description: Whether the firmware was left until a reboot has started the chips.
  type: bool
  returned: success
"""

from ..module_utils._act.step import STEP_SPEC
from ..module_utils._base.module import run_step
from ..module_utils._layers.driver.apply import install_hdk


def main() -> None:
    run_step({**STEP_SPEC, "phase": {"type": "str", "required": True, "choices": ["install", "settle"]}}, install_hdk)


if __name__ == "__main__":
    main()
