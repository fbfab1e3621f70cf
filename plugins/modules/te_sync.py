#!/usr/bin/python
# GNU General Public License v3.0+ (see LICENSE or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: te_sync
short_description: "Internal: Keep an environment's te, topi and hccl in step with CANN"
description:
  - Compares content. A differing copy is reinstalled from CANN's wheel or, where CANN ships none, removed.
author: The npuops.ascend maintainers (!UNKNOWN)
extends_documentation_fragment:
  - npuops.ascend.common
  - npuops.ascend.common.internal
  - npuops.ascend.step
  - npuops.ascend.step.run
"""

EXAMPLES = r"""
- name: Repair te
  npuops.ascend.te_sync:
    run: "{{ plan.run }}"
    stack: "{{ plan.stack }}"
    step: "{{ plan.steps.frameworks }}"
"""

from ..module_utils._act.step import STEP_SPEC
from ..module_utils._base.module import run_step
from ..module_utils._layers.frameworks.te import sync_te


def main() -> None:
    run_step(STEP_SPEC, sync_te)


if __name__ == "__main__":
    main()
