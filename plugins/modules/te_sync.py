#!/usr/bin/python
# GNU General Public License v3.0+ (see LICENSE or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: te_sync
short_description: Keep an environment's te, topi and hccl in step with CANN
description:
  - Compares content. A differing copy is reinstalled from CANN's wheel or, where CANN ships none, removed.
author: The npuops.ascend maintainers (!UNKNOWN)
extends_documentation_fragment:
  - npuops.ascend.common
  - npuops.ascend.common.step
  - npuops.ascend.common.environment
  - npuops.ascend.common.claimed
  - npuops.ascend.common.stack
options:
  cann_home:
    description: CANN's C(ASCEND_HOME_PATH).
    type: path
    required: true
  repairs:
    description: Those of them to hold against their C(RECORD) too.
    type: list
    elements: str
    default: []
"""

EXAMPLES = r"""
- name: Repair te
  npuops.ascend.te_sync:
    stack_path: /opt/ascend-stack
    environment: /opt/conda/envs/train
    cann_home: /usr/local/Ascend/ascend-toolkit/latest
"""

from ..module_utils._base.module import run_step
from ..module_utils._layers.frameworks.apply import sync_te


def main() -> None:
    options = {
        "stack_path": {"type": "path", "required": True},
        "environment": {"type": "path", "required": True},
        "cann_home": {"type": "path", "required": True},
        "repairs": {"type": "list", "elements": "str", "default": []},
        "in_use": {"type": "bool", "default": True},
    }
    run_step(options, sync_te)


if __name__ == "__main__":
    main()
