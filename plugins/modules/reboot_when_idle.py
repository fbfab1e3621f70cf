#!/usr/bin/python
# GNU General Public License v3.0+ (see LICENSE or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: reboot_when_idle
short_description: "Internal: Reboot if it is due and no chip is held"
description:
  - One task, since in a large batch a job could start between a node's clearance and its turn to reboot.
author: The npuops.ascend maintainers (!UNKNOWN)
extends_documentation_fragment:
  - npuops.ascend.common
  - npuops.ascend.common.internal
  - npuops.ascend.common.stack
options:
  run:
    description: The plan's C(run). The reboot is refused unless that run holds the node's claim.
    type: dict
    required: true
attributes:
  diff_mode:
    support: none
"""

EXAMPLES = r"""
- name: Reboot
  npuops.ascend.reboot_when_idle:
    stack_path: /opt/ascend-stack
    run: "{{ plan.run }}"
"""

RETURN = r"""
rebooted:
  description: Whether the node was restarted.
  type: bool
  returned: success
"""
