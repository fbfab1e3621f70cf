#!/usr/bin/python
# GNU General Public License v3.0+ (see LICENSE or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: rollout_schedule
short_description: "Internal: Choose the canaries and the batches"
description:
  - Reads every host's C(_ascend_plan).
author: The npuops.ascend maintainers (!UNKNOWN)
extends_documentation_fragment:
  - npuops.ascend.common.read_only
  - npuops.ascend.common.internal
  - npuops.ascend.common.once
"""

EXAMPLES = r"""
- name: Schedule
  npuops.ascend.rollout_schedule:
  run_once: true
"""

RETURN = r"""
schedule:
  description: The C(hosts) in their order, the C(serial) sizes, and the limits that the gate holds them to.
  type: dict
  returned: success
summary:
  description: The schedule in a line.
  type: str
  returned: success
"""
