#!/usr/bin/python
# GNU General Public License v3.0+ (see LICENSE or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: user_folder
short_description: "Internal: Give a folder in the stack to a user"
description:
  - Unlike M(ansible.builtin.file), it follows no link that a user left on the way.
author: The npuops.ascend maintainers (!UNKNOWN)
extends_documentation_fragment:
  - npuops.ascend.common
  - npuops.ascend.common.internal
  - npuops.ascend.step.run
options:
  path:
    description: The folder. It is made if it is missing.
    type: path
    required: true
  owner:
    description: The user's name.
    type: str
    required: true
"""

EXAMPLES = r"""
- name: Create the third-party folder
  npuops.ascend.user_folder:
    run: "{{ plan.run }}"
    path: /opt/ascend-stack/third_party
    owner: alice
"""

import os
import pwd
from pathlib import Path

from ..module_utils._act.step import PLANNED, OfRun
from ..module_utils._base.module import NoReturns, Run, run_step
from ..module_utils._base.trust import pinned, user_name


class Options(OfRun):
    path: str
    owner: str


def give_folder(run: Run[Options, NoReturns]) -> None:
    path, owner, before = Path(run.params["path"]), run.params["owner"], None
    if path.exists():
        with pinned(path) as folder:
            before = f"{user_name(folder.stat().st_uid)}, mode {folder.stat().st_mode & 0o777:o}"
    if before != f"{owner}, mode 755" and run.change(str(path), before, f"{owner}, mode 755"):
        with pinned(path, make=True) as folder:
            os.chown(folder, pwd.getpwnam(owner).pw_uid, -1)
            folder.chmod(0o755)


def main() -> None:
    run_step(
        {"run": PLANNED, "path": {"type": "path", "required": True}, "owner": {"type": "str", "required": True}},
        give_folder,
    )


if __name__ == "__main__":
    main()
