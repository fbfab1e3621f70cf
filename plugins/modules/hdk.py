#!/usr/bin/python
# GNU General Public License v3.0+ (see LICENSE or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: hdk
short_description: Install the driver and the firmware
description:
  - Runs the staged installers in the vendor's order, which accepts Huawei's licence, and reads the node again.
  - Refuses while a process or a container holds a chip. Agents are stopped meanwhile, and started again.
  - With neither package, it starts the agents that an earlier step or a reboot left stopped.
author: The npuops.ascend maintainers (!UNKNOWN)
extends_documentation_fragment:
  - npuops.ascend.common
  - npuops.ascend.common.step
  - npuops.ascend.common.claimed
  - npuops.ascend.common.stack
options:
  driver:
    description: The C(version) and staged C(file) of the driver. With C(damaged), the same version is installed again.
      C(for_all) says whether every account may open the chips; null keeps what is recorded.
    type: dict
  firmware:
    description: The C(version) and staged C(file) of the firmware. Newer firmware on the chips is kept
      unless C(downgrade) is true; if C(pinned) is true, that fails the task.
    type: dict
  forget_firmware:
    description: Give up a firmware install that an earlier run still owes.
    type: bool
    default: false
"""

EXAMPLES = r"""
- name: Install the driver
  npuops.ascend.hdk:
    stack_path: /opt/ascend-stack
    driver: {version: 25.5.1, file: Atlas-A3-hdk-npu-driver_25.5.1_linux-aarch64.run}
"""

RETURN = r"""
firmware_waits:
  description: Whether the firmware was left until a reboot has started the chips.
  type: bool
  returned: success
"""

from ..module_utils._base.module import run_step
from ..module_utils._layers.driver.apply import install_hdk


def main() -> None:
    options = {
        "stack_path": {"type": "path", "required": True},
        "driver": {"type": "dict"},
        "firmware": {"type": "dict"},
        "forget_firmware": {"type": "bool", "default": False},
    }
    run_step(options, install_hdk)


if __name__ == "__main__":
    main()
