#!/usr/bin/python
# GNU General Public License v3.0+ (see LICENSE or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: hccn
short_description: "Internal: Set the chips' addresses, gateways, netdetect addresses and TLS switch"
description:
  - Applies through hccn_tool only what differs from the live settings or from C(/etc/hccn.conf), and reads them again.
  - Changes nothing but netdetect addresses while a chip is held.
author: The npuops.ascend maintainers (!UNKNOWN)
extends_documentation_fragment:
  - npuops.ascend.common
  - npuops.ascend.common.internal
  - npuops.ascend.step
  - npuops.ascend.step.run
"""

EXAMPLES = r"""
- name: Set the planned addresses
  npuops.ascend.hccn:
    run: "{{ plan.run }}"
    stack: "{{ plan.stack }}"
    step: "{{ plan.steps.hccn }}"
"""

RETURN = r"""
ports:
  description: Each chip's live settings, link and net health afterwards.
  type: list
  elements: dict
  returned: success
"""

from ..module_utils._act.step import STEP_SPEC
from ..module_utils._base.module import run_step
from ..module_utils._layers.hccn.apply import configure_ports


def main() -> None:
    run_step(STEP_SPEC, configure_ports)


if __name__ == "__main__":
    main()
