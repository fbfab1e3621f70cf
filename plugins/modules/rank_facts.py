#!/usr/bin/python
# GNU General Public License v3.0+ (see LICENSE or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: rank_facts
short_description: "Internal: Read what a rank table needs of a node"
description:
  - Changes nothing. hccn_tool may need root.
author: The npuops.ascend maintainers (!UNKNOWN)
extends_documentation_fragment:
  - npuops.ascend.common.read_only
  - npuops.ascend.common.internal
"""

EXAMPLES = r"""
- name: Read the chips
  npuops.ascend.rank_facts:
  register: _ascend_ranks
"""

RETURN = r"""
node:
  description: The C(generation), the C(ports) with their places in a super pod, and any C(error).
  type: dict
  returned: success
"""

from typing import Mapping

from ..module_utils._base.module import Run, run_module
from ..module_utils._model.results import RankFacts
from ..module_utils._model.typing_forms import TypedDict
from ..module_utils._node.rank_facts import read_rank_facts


class Returns(TypedDict, total=False):
    node: RankFacts


def gather(run: Run[Mapping[str, object], Returns]) -> None:
    run.returns["node"] = read_rank_facts()


def main() -> None:
    run_module({}, gather)


if __name__ == "__main__":
    main()
