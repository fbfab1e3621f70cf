#!/usr/bin/python
# GNU General Public License v3.0+ (see LICENSE or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: rollout_gate
short_description: "Internal: Say whether the next batch may start"
description:
  - Reads each earlier host's C(_ascend_outcome).
author: The npuops.ascend maintainers (!UNKNOWN)
extends_documentation_fragment:
  - npuops.ascend.common.read_only
  - npuops.ascend.common.internal
  - npuops.ascend.common.once
options:
  schedule:
    description: As M(npuops.ascend.rollout_schedule) returns it.
    type: dict
    required: true
"""

EXAMPLES = r"""
- name: Look at the earlier batches
  npuops.ascend.rollout_gate:
    schedule: "{{ scheduled.schedule }}"
  run_once: true
"""

RETURN = r"""
stop:
  description: Why the rollout ends here; empty if it goes on.
  type: str
  returned: success
about:
  description: The hosts that will not be started.
  type: list
  elements: str
  returned: when the rollout ends here
"""
