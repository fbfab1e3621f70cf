#!/usr/bin/python
# GNU General Public License v3.0+ (see LICENSE or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: hccn
short_description: Set the chips' addresses, gateways, netdetect addresses and TLS switch
description:
  - Applies through hccn_tool only what differs from the live settings or from C(/etc/hccn.conf), and reads them again.
  - Changes nothing but netdetect addresses while a chip is held.
author: The npuops.ascend maintainers (!UNKNOWN)
extends_documentation_fragment:
  - npuops.ascend.common
  - npuops.ascend.common.step
  - npuops.ascend.common.claimed
  - npuops.ascend.common.stack
options:
  ports:
    description:
      - By physical id, each with C(address), C(netmask), C(gateway), C(netdetect) and C(tls).
      - What is null is left alone.
    type: list
    elements: dict
    required: true
"""

EXAMPLES = r"""
- name: Set the planned addresses
  npuops.ascend.hccn:
    stack_path: /opt/ascend-stack
    ports: "{{ address_plan[inventory_hostname] }}"
"""

RETURN = r"""
ports:
  description: Each chip's live settings, link and net health afterwards.
  type: list
  elements: dict
  returned: success
"""

from ..module_utils._base.module import run_step
from ..module_utils._layers.hccn.apply import configure_ports


def main() -> None:
    options = {
        "stack_path": {"type": "path", "required": True},
        "ports": {"type": "list", "elements": "dict", "required": True},
    }
    run_step(options, configure_ports)


if __name__ == "__main__":
    main()
