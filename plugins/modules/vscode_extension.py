#!/usr/bin/python
# GNU General Public License v3.0+ (see LICENSE or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: vscode_extension
short_description: "Internal: Install a staged .vsix for a user"
description:
  - Installs it into C(code) and C(code-server), where they exist.
author: The npuops.ascend maintainers (!UNKNOWN)
extends_documentation_fragment:
  - npuops.ascend.common
  - npuops.ascend.common.internal
  - npuops.ascend.step
  - npuops.ascend.step.run
"""

EXAMPLES = r"""
- name: Install PyPTO's extension
  npuops.ascend.vscode_extension:
    run: "{{ plan.run }}"
    stack: "{{ plan.stack }}"
    step: "{{ plan.steps.vscode }}"
"""

from ..module_utils._act.step import STEP_SPEC
from ..module_utils._base.module import run_step
from ..module_utils._layers.vscode.apply import install_extension


def main() -> None:
    run_step(STEP_SPEC, install_extension)


if __name__ == "__main__":
    main()
