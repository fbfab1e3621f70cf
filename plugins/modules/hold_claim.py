#!/usr/bin/python
# GNU General Public License v3.0+ (see LICENSE or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: hold_claim
short_description: "Internal: Keep the run's claim while work that does not know of it goes on"
description:
  - Fails unless the claim is this run's, and renews it. With O(results_file), it holds the claim until that job ends.
author: The npuops.ascend maintainers (!UNKNOWN)
extends_documentation_fragment:
  - npuops.ascend.common.read_only
  - npuops.ascend.common.internal
  - npuops.ascend.common.claimed
options:
  results_file:
    description: Where Ansible's async wrapper leaves the job's result.
    type: str
"""

EXAMPLES = r"""
- name: Renew the claim
  npuops.ascend.hold_claim:
    run: "{{ plan.run }}"
"""

RETURN = r"""
"""

from pathlib import Path

from ..module_utils._base.jobs import outlast_job
from ..module_utils._base.module import NoReturns, Run, run_step
from ..module_utils._model.typing_forms import TypedDict


class Options(TypedDict):
    results_file: str | None


def hold(run: Run[Options, NoReturns]) -> None:
    if run.params["results_file"]:
        outlast_job(Path(run.params["results_file"]))


def main() -> None:
    run_step({"results_file": {"type": "str"}}, hold)


if __name__ == "__main__":
    main()
