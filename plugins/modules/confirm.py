#!/usr/bin/python
# GNU General Public License v3.0+ (see LICENSE or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: confirm
short_description: "Internal: Ask once before the changes of all hosts"
description:
  - Follows C(ascend_confirm). A dry run does not ask.
  - Stops every host if any has found its bundle damaged, or not made for it.
  - Reads each host's result of M(npuops.ascend.plan), registered as C(_ascend_plan).
author: The npuops.ascend maintainers (!UNKNOWN)
extends_documentation_fragment:
  - npuops.ascend.common.read_only
  - npuops.ascend.common.internal
  - npuops.ascend.common.once
"""

EXAMPLES = r"""
- name: Confirm
  npuops.ascend.confirm:
  run_once: true
"""
