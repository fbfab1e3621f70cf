#!/usr/bin/python
# GNU General Public License v3.0+ (see LICENSE or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: claim
short_description: "Internal: Make this run the one that may change the node"
description:
  - Refuses if another run has been at the node since its facts were read.
  - Puts back the links, and deletes the scratch folders, that an interrupted run left.
author: The npuops.ascend maintainers (!UNKNOWN)
extends_documentation_fragment:
  - npuops.ascend.common
  - npuops.ascend.common.internal
attributes:
  check_mode:
    support: partial
    details: A dry run claims nothing, and foresees no repair.
options:
  claimant:
    description: The plan's C(run).
    type: dict
    required: true
  seen:
    description: The claim that the node had when its facts were read.
    type: dict
"""

EXAMPLES = r"""
- name: Claim the node
  npuops.ascend.claim:
    claimant: "{{ plan.run }}"
    seen: "{{ node.facts.stack.claim }}"
"""

RETURN = r"""
claimed:
  description: True, since this run now holds the node.
  type: bool
  returned: success, except in a dry run
"""

from ..module_utils._base.module import run_module
from ..module_utils._node.recovery import claim_node


def main() -> None:
    run_module({"claimant": {"type": "dict", "required": True}, "seen": {"type": "dict"}}, claim_node)


if __name__ == "__main__":
    main()
