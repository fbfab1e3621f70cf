#!/usr/bin/python
# GNU General Public License v3.0+ (see LICENSE or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: environment_lock
short_description: "Internal: Resolve an environment's packages"
description:
  - Runs uv, or else pip, with the node's own sources of packages, and refuses CUDA or another torch.
author: The npuops.ascend maintainers (!UNKNOWN)
extends_documentation_fragment:
  - npuops.ascend.common
  - npuops.ascend.common.internal
  - npuops.ascend.step
  - npuops.ascend.step.run
  - npuops.ascend.step.pip_options
attributes:
  check_mode:
    support: partial
    details: A dry run does nothing; the plan names the changes.
options:
  lock:
    description: An earlier lock, whose versions are kept where they still fit.
    type: str
    default: ""
"""

EXAMPLES = r"""
- name: Resolve an environment's packages
  npuops.ascend.environment_lock:
    run: "{{ plan.run }}"
    stack: "{{ plan.stack }}"
    step: "{{ plan.steps.environments.each[0] }}"
"""

RETURN = r"""
lock:
  description: Every package with its digests, as a requirements file.
  type: str
  returned: success
"""

from ..module_utils._act.step import STEP_SPEC
from ..module_utils._base.module import run_step
from ..module_utils._layers.environments.resolve import resolve


def main() -> None:
    options = {"pip_options": {"type": "dict", "default": {}}, "lock": {"type": "str", "default": ""}}
    run_step({**STEP_SPEC, **options}, resolve)


if __name__ == "__main__":
    main()
