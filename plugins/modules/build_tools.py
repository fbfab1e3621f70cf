#!/usr/bin/python
# GNU General Public License v3.0+ (see LICENSE or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: build_tools
short_description: "Internal: Fail if the compiler or cmake is too old"
description:
  - A distribution's package can be older than PyPTO accepts.
author: The npuops.ascend maintainers (!UNKNOWN)
extends_documentation_fragment:
  - npuops.ascend.common.read_only
  - npuops.ascend.common.internal
options:
  minimums:
    description: Each tool's oldest accepted version.
    type: dict
    required: true
"""

EXAMPLES = r"""
- name: Check the tools
  npuops.ascend.build_tools:
    minimums: {cmake: 3.16.3, g++: 7.3.1}
"""

from ..module_utils._base.module import NoReturns, Run, run_module
from ..module_utils._layers.os_packages.read import read_tools
from ..module_utils._model.findings import StepError
from ..module_utils._model.tools import OUTDATED_FIX, too_old
from ..module_utils._model.typing_forms import TypedDict


class Options(TypedDict):
    minimums: dict[str, str]


def check(run: Run[Options, NoReturns]) -> None:
    outdated = too_old(read_tools(None), run.params["minimums"])
    if outdated:
        raise StepError("build-tools-missing", f"{'; '.join(outdated)}.", OUTDATED_FIX)


def main() -> None:
    run_module({"minimums": {"type": "dict", "required": True}}, check)


if __name__ == "__main__":
    main()
