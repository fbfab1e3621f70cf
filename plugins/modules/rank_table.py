#!/usr/bin/python
# GNU General Public License v3.0+ (see LICENSE or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: rank_table
short_description: "Internal: Write hccl.json for the hosts of the play"
description:
  - Refuses a mixed or incomplete set.
  - Reads each host's result of M(npuops.ascend.rank_facts), registered as C(_ascend_ranks).
author: The npuops.ascend maintainers (!UNKNOWN)
extends_documentation_fragment:
  - npuops.ascend.common
  - npuops.ascend.common.internal
  - npuops.ascend.common.once
"""

EXAMPLES = r"""
- name: Write the rank table
  npuops.ascend.rank_table:
  run_once: true
"""

RETURN = r"""
path:
  description: The file, in C(ascend_report_path).
  type: str
  returned: success
summary:
  description: Its version and size, in a line.
  type: str
  returned: success
"""
