#!/usr/bin/python
# GNU General Public License v3.0+ (see LICENSE or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: reopen
short_description: "Internal: Give users back their access to the stack"
description:
  - Restores the permissions that the release's files, CANN, the driver's libraries or the device nodes have lost.
author: The npuops.ascend maintainers (!UNKNOWN)
extends_documentation_fragment:
  - npuops.ascend.common
  - npuops.ascend.common.internal
  - npuops.ascend.common.query
  - npuops.ascend.step.run
"""

EXAMPLES = r"""
- name: Open the stack to its users
  npuops.ascend.reopen:
    run: "{{ plan.run }}"
    query: "{{ survey.query }}"
"""

from ..module_utils._act.step import PLANNED, OfRun
from ..module_utils._base.module import NoReturns, Run, run_step
from ..module_utils._layers.env_scripts.apply import reopen
from ..module_utils._model.findings import repaired
from ..module_utils._model.query import Query
from ..module_utils._node.observe import closed_paths
from ..module_utils._read.access import describe_closed

_MOST_LEVELS = 40


class Options(OfRun):
    query: Query


def restore_access(run: Run[Options, NoReturns]) -> None:
    closed = closed_paths(run.params["query"])
    found = ", ".join(describe_closed(closed))
    if not closed or not run.change("permissions", found, "open to users"):
        return
    # Without root, what lies in a closed folder shows only once that is open.
    for _level in range(_MOST_LEVELS):
        reopen(closed)
        closed = closed_paths(run.params["query"])
        if not closed:
            run.findings.append(repaired("access-closed", f"Users were shut out: {found}.", "opened them again"))
            return


def main() -> None:
    run_step({"run": PLANNED, "query": PLANNED}, restore_access)


if __name__ == "__main__":
    main()
