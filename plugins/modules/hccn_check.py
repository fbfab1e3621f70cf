#!/usr/bin/python
# GNU General Public License v3.0+ (see LICENSE or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: hccn_check
short_description: "Internal: Report a host's network faults, and ping its peers"
description:
  - Takes both from the result of M(npuops.ascend.hccn_compare), registered as C(_ascend_comparison).
  - The node is contacted only if there are pings.
author: The npuops.ascend maintainers (!UNKNOWN)
extends_documentation_fragment:
  - npuops.ascend.common.read_only
  - npuops.ascend.common.internal
options:
  audit:
    description: Return the findings as RV(for_audit), instead of reporting them and failing.
    type: bool
    default: false
  pings:
    description: Set by the action. Each has C(chip), C(address), C(peer), C(peer_chip) and C(peer_address).
    type: list
    elements: dict
    default: []
"""

EXAMPLES = r"""
- name: Check the network
  npuops.ascend.hccn_check:
"""

RETURN = r"""
findings:
  description: The host's network faults. One that is an error fails the task.
  type: list
  elements: dict
  returned: when O(audit=false)
for_audit:
  description: The same faults, for M(npuops.ascend.audit).
  type: list
  elements: dict
  returned: when O(audit=true)
"""

from ..module_utils._base.module import run_module
from ..module_utils._layers.hccn.ping import ping_peers


def main() -> None:
    options = {
        "audit": {"type": "bool", "default": False},
        "pings": {"type": "list", "elements": "dict", "default": []},
    }
    run_module(options, ping_peers)


if __name__ == "__main__":
    main()
