#!/usr/bin/python
# GNU General Public License v3.0+ (see LICENSE or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: mpich
short_description: "Internal: Provide MPICH at the stack's MPI_HOME"
description:
  - Gathers the distribution's files there, or builds a staged source archive.
author: The npuops.ascend maintainers (!UNKNOWN)
extends_documentation_fragment:
  - npuops.ascend.common
  - npuops.ascend.common.internal
  - npuops.ascend.step
  - npuops.ascend.step.run
"""

EXAMPLES = r"""
- name: Provide MPICH
  npuops.ascend.mpich:
    run: "{{ plan.run }}"
    stack: "{{ plan.stack }}"
    step: "{{ plan.steps.mpi }}"
"""

from ..module_utils._act.step import STEP_SPEC
from ..module_utils._base.module import run_step
from ..module_utils._layers.mpi.apply import install_mpich


def main() -> None:
    run_step(STEP_SPEC, install_mpich)


if __name__ == "__main__":
    main()
