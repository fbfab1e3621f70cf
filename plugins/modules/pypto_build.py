#!/usr/bin/python
# GNU General Public License v3.0+ (see LICENSE or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: pypto_build
short_description: "Internal: Build and install PyPTO from a checkout"
description:
  - Builds a copy, offline, by the revision's own recipe, when the commit, local edits, CANN or Python changed.
author: The npuops.ascend maintainers (!UNKNOWN)
extends_documentation_fragment:
  - npuops.ascend.common
  - npuops.ascend.common.internal
  - npuops.ascend.step
  - npuops.ascend.step.run
  - npuops.ascend.step.pip_options
"""

EXAMPLES = r"""
- name: Build PyPTO
  npuops.ascend.pypto_build:
    run: "{{ plan.run }}"
    stack: "{{ plan.stack }}"
    step: "{{ plan.steps.pypto }}"
"""

from ..module_utils._act.step import STEP_SPEC
from ..module_utils._base.module import run_step
from ..module_utils._layers.pypto.build import build_pypto


def main() -> None:
    run_step({**STEP_SPEC, "pip_options": {"type": "dict", "default": {}}}, build_pypto)


if __name__ == "__main__":
    main()
