#!/usr/bin/python
# GNU General Public License v3.0+ (see LICENSE or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: environment_build
short_description: "Internal: Build an environment, check it and switch to it"
description:
  - Installs exactly the lock, beside the build that jobs use, and removes the builds that are left over.
author: The npuops.ascend maintainers (!UNKNOWN)
extends_documentation_fragment:
  - npuops.ascend.common
  - npuops.ascend.common.internal
  - npuops.ascend.common.query
  - npuops.ascend.step
  - npuops.ascend.step.run
  - npuops.ascend.step.pip_options
attributes:
  check_mode:
    support: partial
    details: A dry run does nothing; the plan names the changes.
options:
  lock:
    description: The lock's text.
    type: str
    required: true
  judge:
    description: The plan's C(verify). With it, the build ends by judging the node as it then is.
    type: dict
"""

EXAMPLES = r"""
- name: Build an environment, check it and switch to it
  npuops.ascend.environment_build:
    run: "{{ plan.run }}"
    stack: "{{ plan.stack }}"
    step: "{{ plan.steps.environments.each[0] }}"
    query: "{{ survey.query }}"
    lock: "{{ resolved.lock }}"
"""

from ..module_utils._act.step import STEP_SPEC
from ..module_utils._base.module import run_step
from ..module_utils._node.converge_environment import converge_environment


def main() -> None:
    options = {
        "pip_options": {"type": "dict", "default": {}},
        "query": {"type": "dict", "required": True},
        "lock": {"type": "str", "required": True},
        "judge": {"type": "dict"},
    }
    run_step({**STEP_SPEC, **options}, converge_environment)


if __name__ == "__main__":
    main()
