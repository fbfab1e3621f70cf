#!/usr/bin/python
# GNU General Public License v3.0+ (see LICENSE or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: softmax
short_description: "Internal: Prove the stack by computing a softmax"
description:
  - Runs the check through C(env_setup.sh), as the stack's user, on every idle chip or on the CPU.
  - Stores which stack passed on which chip. Changes only when that record changes.
author: The npuops.ascend maintainers (!UNKNOWN)
extends_documentation_fragment:
  - npuops.ascend.common
  - npuops.ascend.common.internal
  - npuops.ascend.common.query
  - npuops.ascend.common.claimed
attributes:
  check_mode:
    support: partial
    details: A dry run computes nothing, and reports the stored verdict.
options:
  mode:
    description: Where to compute.
    type: str
    required: true
    choices: [npu, cpu, none]
  checks:
    description: The checks to run, such as C(torch). On NPUs the first runs on every idle chip, and the others on one.
    type: list
    elements: str
    required: true
  timeout:
    description: Seconds for each check.
    type: int
    default: 120
  compute:
    description: If false, only report the node as it now is.
    type: bool
    default: true
  reuse:
    description: After going back to a stack that passed in this boot, take up its verdict instead of computing.
    type: bool
    default: false
  waived:
    description: The operator does without a check, so C(env_setup.sh) serves the stack as it is.
    type: bool
    default: false
  trial:
    description: A new build of the default environment, to check in place of the active one, and then to switch to.
    type: dict
"""

EXAMPLES = r"""
- name: Verify
  npuops.ascend.softmax:
    query: "{{ survey.query }}"
    mode: npu
    checks: [torch, pypto]
"""

RETURN = r"""
verdict:
  description: The outcome in one line.
  type: str
  returned: once the node has been read
proven:
  description: Whether the release is now fit for jobs.
  type: bool
  returned: once the node has been read
report:
  description: The node's C(status), C(versions) and C(verification).
  type: dict
  returned: once the node has been read
ports:
  description: The chips' ports, once their links have had time to come up.
  type: list
  elements: dict
  returned: when the NPU network is managed
facts:
  description: The node, as M(npuops.ascend.stack_facts) gives it, for the diagnosis.
  type: dict
  returned: when a check failed
"""

from ..module_utils._base.module import run_step
from ..module_utils._node.trial import verify_and_switch


def main() -> None:
    options = {
        "query": {"type": "dict", "required": True},
        "mode": {"type": "str", "required": True, "choices": ["npu", "cpu", "none"]},
        "checks": {"type": "list", "elements": "str", "required": True},
        "timeout": {"type": "int", "default": 120},
        "compute": {"type": "bool", "default": True},
        "reuse": {"type": "bool", "default": False},
        "waived": {"type": "bool", "default": False},
        "trial": {"type": "dict"},
    }
    run_step(options, verify_and_switch)


if __name__ == "__main__":
    main()
