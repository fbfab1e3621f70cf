#!/usr/bin/python
# GNU General Public License v3.0+ (see LICENSE or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: survey
short_description: "Internal: Read the settings and the login, and say where the stack is"
description:
  - Its action converts the C(ascend_*) variables, and sets the options itself.
author: The npuops.ascend maintainers (!UNKNOWN)
extends_documentation_fragment:
  - npuops.ascend.common.read_only
  - npuops.ascend.common.internal
options:
  paths:
    description: Paths to test for write access.
    type: list
    elements: str
    default: []
  try_sudo:
    description: Whether to ask sudo if it would give root.
    type: bool
    default: false
"""

EXAMPLES = r"""
- name: Read the settings and the login
  npuops.ascend.survey:
  register: survey
"""

RETURN = r"""
host:
  description: The machine and the login.
  type: dict
  returned: success
query:
  description: The argument of M(npuops.ascend.stack_facts).
  type: dict
  returned: success
escalate:
  description: Whether the stack is read and changed through become.
  type: bool
  returned: success
hccn:
  description: The C(tls) and C(ping) settings, for M(npuops.ascend.hccn_compare).
  type: dict
  returned: success
local:
  description: Whether the node is reached by the local connection.
  type: bool
  returned: success
"""

from typing import TYPE_CHECKING

from ..module_utils._base.module import Run, run_module
from ..module_utils._model.typing_forms import TypedDict
from ..module_utils._read.host import read_host

if TYPE_CHECKING:
    from ..module_utils._model.query import Login


class Options(TypedDict):
    paths: list[str]
    try_sudo: bool


class Returns(TypedDict, total=False):
    host: Login


def gather(run: Run[Options, Returns]) -> None:
    run.returns["host"] = read_host(run.params["paths"], run.params["try_sudo"])


def main() -> None:
    options = {
        "paths": {"type": "list", "elements": "str", "default": []},
        "try_sudo": {"type": "bool", "default": False},
    }
    run_module(options, gather)


if __name__ == "__main__":
    main()
