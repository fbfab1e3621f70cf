#!/usr/bin/python
# GNU General Public License v3.0+ (see LICENSE or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: environments
short_description: "Internal: Bring environments to their locks"
description:
  - Has one node resolve each lock that the controller lacks, and then has this node build from it.
author: The npuops.ascend maintainers (!UNKNOWN)
extends_documentation_fragment:
  - npuops.ascend.common
  - npuops.ascend.common.internal
  - npuops.ascend.common.query
  - npuops.ascend.step.run
  - npuops.ascend.step.pip_options
attributes:
  check_mode:
    support: partial
    details: A dry run does nothing; the plan names the changes.
options:
  stack:
    description: The plan's C(stack).
    type: dict
    required: true
  steps:
    description: The plan's step for each environment.
    type: list
    elements: dict
    required: true
  judge:
    description: The plan's C(verify). With it, the last build ends by judging the node as it then is.
    type: dict
"""

EXAMPLES = r"""
- name: Bring environments to their locks
  npuops.ascend.environments:
    run: "{{ plan.run }}"
    stack: "{{ plan.stack }}"
    steps: "{{ plan.steps.environments.each }}"
    query: "{{ survey.query }}"
"""
