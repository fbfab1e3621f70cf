#!/usr/bin/python
# GNU General Public License v3.0+ (see LICENSE or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: vscode_extension
short_description: Install a staged .vsix for a user
description:
  - Installs it into C(code) and C(code-server), where they exist.
author: The npuops.ascend maintainers (!UNKNOWN)
extends_documentation_fragment:
  - npuops.ascend.common
  - npuops.ascend.common.step
  - npuops.ascend.common.claimed
  - npuops.ascend.common.stack
options:
  file:
    description: The staged C(.vsix).
    type: str
    required: true
  user:
    description: Whose editors get it.
    type: str
    required: true
"""

EXAMPLES = r"""
- name: Install PyPTO's extension
  npuops.ascend.vscode_extension:
    stack_path: /opt/ascend-stack
    file: pypto-toolkit-1.0.0.vsix
    user: dev
"""

from ..module_utils._base.module import run_step
from ..module_utils._layers.vscode.apply import install_extension


def main() -> None:
    options = {
        "stack_path": {"type": "path", "required": True},
        "file": {"type": "str", "required": True},
        "user": {"type": "str", "required": True},
    }
    run_step(options, install_extension)


if __name__ == "__main__":
    main()
