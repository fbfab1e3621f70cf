#!/usr/bin/python
# GNU General Public License v3.0+ (see LICENSE or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: mpich
short_description: Provide MPICH at the stack's MPI_HOME
description:
  - Gathers the distribution's files there, or builds a staged source archive.
author: The npuops.ascend maintainers (!UNKNOWN)
extends_documentation_fragment:
  - npuops.ascend.common
  - npuops.ascend.common.step
  - npuops.ascend.common.claimed
  - npuops.ascend.common.stack
options:
  source:
    description: A staged C(mpich-VERSION.tar.gz). Without one, the distribution's MPICH is used.
    type: str
"""

EXAMPLES = r"""
- name: Use the distribution's MPICH
  npuops.ascend.mpich:
    stack_path: /opt/ascend-stack
"""

from ..module_utils._base.module import run_step
from ..module_utils._layers.mpi.apply import install_mpich


def main() -> None:
    run_step({"stack_path": {"type": "path", "required": True}, "source": {"type": "str"}}, install_mpich)


if __name__ == "__main__":
    main()
