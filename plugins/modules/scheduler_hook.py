#!/usr/bin/python
# GNU General Public License v3.0+ (see LICENSE or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: scheduler_hook
short_description: "Internal: Drain or resume a node through its scheduler"
description:
  - Runs C(ascend_rollout_hook) on the host that the task is delegated to.
author: The npuops.ascend maintainers (!UNKNOWN)
extends_documentation_fragment:
  - npuops.ascend.common
  - npuops.ascend.common.internal
attributes:
  check_mode:
    support: partial
    details: A dry run does not call the hook, and reports the node idle.
  diff_mode:
    support: none
options:
  verb:
    description: What to ask of the hook.
    type: str
    required: true
    choices: [drain, idle, resume]
  deadline:
    description: For C(idle), the time until which to ask again, in seconds since the epoch.
    type: float
"""

EXAMPLES = r"""
- name: Drain the node
  npuops.ascend.scheduler_hook:
    verb: drain
  delegate_to: head-node
"""

RETURN = r"""
idle:
  description: For C(idle), whether no job is left.
  type: bool
  returned: success, unless the hook declined to resume
report:
  description: The C(status) C(deferred).
  type: dict
  returned: when jobs are left
"""
