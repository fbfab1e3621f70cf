#!/usr/bin/python
# GNU General Public License v3.0+ (see LICENSE or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: pto_isa_headers
short_description: "Internal: Point a release at PTO-ISA headers that suit its PyPTO"
description:
  - Derives the names that PyPTO needs from its headers, and takes the first candidate that has them all.
author: The npuops.ascend maintainers (!UNKNOWN)
extends_documentation_fragment:
  - npuops.ascend.common
  - npuops.ascend.common.internal
  - npuops.ascend.step
  - npuops.ascend.step.run
attributes:
  check_mode:
    support: partial
    details: A dry run says whether the headers would change, but not to which.
"""

EXAMPLES = r"""
- name: Select the headers
  npuops.ascend.pto_isa_headers:
    run: "{{ plan.run }}"
    stack: "{{ plan.stack }}"
    step: "{{ plan.steps.pto_isa }}"
"""

RETURN = r"""
needs_sources:
  description: Whether the step's C(sources) must be staged, and the module called again.
  type: bool
  returned: success
"""

from ..module_utils._act.step import STEP_SPEC
from ..module_utils._base.module import run_step
from ..module_utils._layers.pto_isa.apply import select_headers


def main() -> None:
    run_step(STEP_SPEC, select_headers)


if __name__ == "__main__":
    main()
