#!/usr/bin/python
# GNU General Public License v3.0+ (see LICENSE or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: capture
short_description: "Internal: Record a node's vendor output as a test fixture"
description:
  - Changes nothing on the node. Serial numbers, addresses, names and private paths are removed there.
  - Its action writes the record into C(captures) under C(ascend_report_path), except in check mode.
author: The npuops.ascend maintainers (!UNKNOWN)
extends_documentation_fragment:
  - npuops.ascend.common.read_only
  - npuops.ascend.common.internal
  - npuops.ascend.reading.install_path
options:
  home:
    description: The login's home, in which CANN is also looked for.
    type: path
  names:
    description: Names to remove, besides the node's own and its users'.
    type: list
    elements: str
    default: []
"""

EXAMPLES = r"""
- name: Record the node
  npuops.ascend.capture:
    names: ["{{ inventory_hostname }}"]
"""

RETURN = r"""
path:
  description: The file on the controller.
  type: str
  returned: success
summary:
  description: Lines that say what was understood, and where the file is.
  type: list
  elements: str
  returned: success
"""

from pathlib import Path

from ..module_utils._base.module import Run, run_module
from ..module_utils._model.captures import Capture
from ..module_utils._model.typing_forms import TypedDict
from ..module_utils._node.capture import capture
from ..module_utils._read.cann import read_cann


class Options(TypedDict):
    install_path: str | None
    home: str | None
    names: list[str]


class Returns(TypedDict, total=False):
    capture: Capture


def gather(run: Run[Options, Returns]) -> None:
    home = run.params["home"]
    cann = read_cann(run.params["install_path"], Path(home) if home else None)
    run.returns["capture"] = capture(cann, run.params["names"])


def main() -> None:
    options = {
        "install_path": {"type": "path"},
        "home": {"type": "path"},
        "names": {"type": "list", "elements": "str", "default": []},
    }
    run_module(options, gather)


if __name__ == "__main__":
    main()
