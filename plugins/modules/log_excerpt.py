#!/usr/bin/python
# GNU General Public License v3.0+ (see LICENSE or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: log_excerpt
short_description: "Internal: Read the lines of a log that a diagnosis needs"
description:
  - Streams the file where it lies. A file over 1 GiB is refused.
author: The npuops.ascend maintainers (!UNKNOWN)
extends_documentation_fragment:
  - npuops.ascend.common.read_only
  - npuops.ascend.common.internal
options:
  path:
    description: The log.
    type: path
    required: true
  remote_src:
    description: Whether the log is on the node rather than on the controller.
    type: bool
    default: true
  rules:
    description: Set by the action, from the signatures. The phrases to look for.
    type: list
    elements: dict
"""

EXAMPLES = r"""
- name: Read the log
  npuops.ascend.log_excerpt:
    path: /var/log/train.log
"""

RETURN = r"""
lines:
  description: The first lines that match each signature, without colour codes.
  type: list
  elements: str
  returned: success
"""

from pathlib import Path

from ..module_utils._base.log_scan import Rule, RuleData, excerpt_of_file
from ..module_utils._base.module import Run, run_module
from ..module_utils._model.typing_forms import TypedDict


class Options(TypedDict):
    path: str
    rules: list[RuleData] | None


class Returns(TypedDict, total=False):
    lines: list[str]


def read(run: Run[Options, Returns]) -> None:
    rules = [Rule.of(**rule) for rule in run.params["rules"] or []]
    run.returns["lines"] = excerpt_of_file(Path(run.params["path"]), rules)


def main() -> None:
    options = {
        "path": {"type": "path", "required": True},
        "remote_src": {"type": "bool", "default": True},
        "rules": {"type": "list", "elements": "dict"},
    }
    run_module(options, read)


if __name__ == "__main__":
    main()
