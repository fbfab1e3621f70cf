#!/usr/bin/python
# GNU General Public License v3.0+ (see LICENSE or https://www.gnu.org/licenses/gpl-3.0.txt)
from __future__ import annotations

DOCUMENTATION = r"""
module: image_check
short_description: "Internal: Compute a softmax in an image"
description:
  - It pulls the image if the node lacks it, and gives it one idle chip.
author: The npuops.ascend maintainers (!UNKNOWN)
extends_documentation_fragment:
  - npuops.ascend.common
  - npuops.ascend.common.internal
  - npuops.ascend.step
  - npuops.ascend.step.run
  - npuops.ascend.common.query
"""

EXAMPLES = r"""
- name: Compute a softmax in an image
  npuops.ascend.image_check:
    run: "{{ plan.run }}"
    stack: "{{ plan.stack }}"
    step: "{{ plan.steps.image }}"
    query: "{{ survey.query }}"
"""

from ..module_utils._act.step import PLANNED, STEP_SPEC
from ..module_utils._base.module import NoReturns, Run, run_step
from ..module_utils._layers.image.apply import Options, check_image
from ..module_utils._node.observe import observe


def _check(run: Run[Options, NoReturns]) -> None:
    if run.check_mode:
        run.change(f"softmax in {run.params['query']['verify_image']}", None, "checked")
    else:
        check_image(run, observe({**run.params["query"], "deep": False}))


def main() -> None:
    run_step({**STEP_SPEC, "query": PLANNED}, _check)


if __name__ == "__main__":
    main()
