#!/usr/bin/python
# GNU General Public License v3.0+ (see LICENSE or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: bundle
short_description: "Internal: Collect what a declared node needs into a bundle"
description:
  - Runs on the controller alone. Hosts with the same settings are served once.
author: The npuops.ascend maintainers (!UNKNOWN)
extends_documentation_fragment:
  - npuops.ascend.common
  - npuops.ascend.common.internal
options:
  finish:
    description: Add this collection and the controller's wheels to the bundles of this run. Use it with C(run_once).
    type: bool
    default: false
"""

EXAMPLES = r"""
- name: Collect
  npuops.ascend.bundle:
"""

RETURN = r"""
added:
  description: What was not in the bundle yet.
  type: list
  elements: str
  returned: success
"""
