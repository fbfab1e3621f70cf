#!/usr/bin/python
# GNU General Public License v3.0+ (see LICENSE or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: stack_facts
short_description: "Internal: Read all that the plan needs, in one execution"
description:
  - Gives the facts of the three facts modules, and the state of the collection's own files.
  - Except in an audit or a dry run, its action refuses a node that another run is changing, and waits for the last
    step of a run that has died.
author: The npuops.ascend maintainers (!UNKNOWN)
extends_documentation_fragment:
  - npuops.ascend.common.read_only
  - npuops.ascend.common.internal
  - npuops.ascend.common.query
options:
  audit:
    description: Read the active release, whatever the pin, and also start a login shell of the user.
    type: bool
    default: false
  removing:
    description: Read the active release, whatever the pin, and list everything that could be removed.
    type: bool
    default: false
  sensors:
    description: Also read what the chips count of their memory and links, as an audit does.
    type: bool
    default: false
  packed:
    description: For the roles. The action then gives the facts as one text, to spare the controller's memory.
    type: bool
    default: false
  token:
    description: The password for a private PyPTO repository.
    type: str
"""

EXAMPLES = r"""
- name: Read the stack
  npuops.ascend.stack_facts:
    query: "{{ survey.query }}"
"""

RETURN = r"""
facts:
  description: The node, under C(npu), C(cann), C(npu_frameworks), C(stack) and C(hccn).
  type: dict
  returned: unless O(packed=true)
"""

from typing import TYPE_CHECKING

from ..module_utils._base.module import Run, run_module
from ..module_utils._model.typing_forms import TypedDict
from ..module_utils._node.observe_for_plan import observe_for_plan

if TYPE_CHECKING:
    from ..module_utils._model.facts import NodeFacts
    from ..module_utils._model.query import Query


class Options(TypedDict):
    query: Query
    audit: bool
    removing: bool
    sensors: bool
    token: str | None


class Returns(TypedDict, total=False):
    facts: NodeFacts


def gather(run: Run[Options, Returns]) -> None:
    params = run.params
    run.returns["facts"] = observe_for_plan(
        params["query"], params["token"], params["audit"], params["removing"], params["sensors"]
    )


def main() -> None:
    options = {
        "query": {"type": "dict", "required": True},
        "audit": {"type": "bool", "default": False},
        "removing": {"type": "bool", "default": False},
        "sensors": {"type": "bool", "default": False},
        "packed": {"type": "bool", "default": False},
        "token": {"type": "str", "no_log": True},
    }
    run_module(options, gather)


if __name__ == "__main__":
    main()
