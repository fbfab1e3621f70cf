#!/usr/bin/python
# GNU General Public License v3.0+ (see LICENSE or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: rank_facts
short_description: Read what a rank table needs of a node
description:
  - Changes nothing. hccn_tool may need root.
author: The npuops.ascend maintainers (!UNKNOWN)
extends_documentation_fragment:
  - npuops.ascend.common.read_only
  - npuops.ascend.common.step
"""

EXAMPLES = r"""
- name: Read the chips
  npuops.ascend.rank_facts:
  register: _ascend_ranks
"""

RETURN = r"""
node:
  description: The C(generation), the C(ports) with their places in a super pod, and any C(error).
  type: dict
  returned: success
"""

from ..module_utils._base.module import run_module
from ..module_utils._node.rank_facts import read_rank_facts


def main() -> None:
    run_module({}, read_rank_facts)


if __name__ == "__main__":
    main()
