#!/usr/bin/python
# GNU General Public License v3.0+ (see LICENSE or https://www.gnu.org/licenses/gpl-3.0.txt)
from __future__ import annotations

DOCUMENTATION = r"""
module: cdi_spec
short_description: "Internal: Write the CDI specification"
description:
  - It describes the chips and the driver as they are now.
author: The npuops.ascend maintainers (!UNKNOWN)
extends_documentation_fragment:
  - npuops.ascend.common
  - npuops.ascend.common.internal
  - npuops.ascend.step
  - npuops.ascend.step.run
  - npuops.ascend.common.query
"""

EXAMPLES = r"""
- name: Write the CDI specification
  npuops.ascend.cdi_spec:
    run: "{{ plan.run }}"
    stack: "{{ plan.stack }}"
    step: "{{ plan.steps.cdi }}"
    query: "{{ survey.query }}"
"""

from ..module_utils._act.handing import HANDOVER_SPEC
from ..module_utils._base.module import run_step
from ..module_utils._layers.cdi.apply import write


def main() -> None:
    run_step(HANDOVER_SPEC, write)


if __name__ == "__main__":
    main()
