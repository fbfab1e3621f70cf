#!/usr/bin/python
# GNU General Public License v3.0+ (see LICENSE or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: hccn_compare
short_description: "Internal: Judge the nodes' links, compare the members of each group, and choose the pings"
description:
  - M(npuops.ascend.hccn_check) then takes each host's share.
  - Reads what the roles have registered for each host, such as C(_ascend_node) and C(_ascend_survey).
author: The npuops.ascend maintainers (!UNKNOWN)
extends_documentation_fragment:
  - npuops.ascend.common.read_only
  - npuops.ascend.common.internal
  - npuops.ascend.common.once
options:
  audit:
    description: Let faults be errors, and add the inventory's duplicate addresses.
    type: bool
    default: false
"""

EXAMPLES = r"""
- name: Compare the nodes
  npuops.ascend.hccn_compare:
  run_once: true
  register: _ascend_comparison
"""

RETURN = r"""
shares:
  description: By host, its findings and pings as JSON text.
  type: dict
  returned: success
"""
