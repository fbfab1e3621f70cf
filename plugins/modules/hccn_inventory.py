#!/usr/bin/python
# GNU General Public License v3.0+ (see LICENSE or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: hccn_inventory
short_description: "Internal: Stop the run if the inventory's NPU addresses are at fault"
description:
  - Follows the plan. Hosts that are down or outside C(--limit) count too.
  - Reads each host's C(_ascend_plan) and C(_ascend_node), as the roles register them.
author: The npuops.ascend maintainers (!UNKNOWN)
extends_documentation_fragment:
  - npuops.ascend.common.read_only
  - npuops.ascend.common.internal
  - npuops.ascend.common.once
"""

EXAMPLES = r"""
- name: Check the addresses
  npuops.ascend.hccn_inventory:
  run_once: true
  register: _ascend_addresses
"""

RETURN = r"""
checked:
  description: False if no host of the run has its network managed.
  type: bool
  returned: success
play:
  description: The play's id, by which its later batches know that the check was made.
  type: str
  returned: when RV(checked) is true
"""
