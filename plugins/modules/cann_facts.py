#!/usr/bin/python
# GNU General Public License v3.0+ (see LICENSE or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: cann_facts
short_description: Read a node's CANN releases and their operators
description:
  - Knows both layouts and NNAE. Changes nothing, needs no root, and runs no vendor tool.
author: The npuops.ascend maintainers (!UNKNOWN)
extends_documentation_fragment:
  - npuops.ascend.common.read_only
  - npuops.ascend.reading.install_path
"""

EXAMPLES = r"""
- name: Read CANN
  npuops.ascend.cann_facts:

- name: Show the active release
  ansible.builtin.debug:
    var: ansible_facts.cann.version
"""

RETURN = r"""
ansible_facts:
  description: What is absent is null. docs/reference.md lists the keys within each entry.
  type: dict
  returned: success
  contains:
    ansible_cann:
      description: Read as C(ansible_facts.cann).
      type: dict
      contains:
        prefix:
          description: Where CANN is installed.
          type: str
        version:
          description: The active release.
          type: str
        home:
          description: Its C(ASCEND_HOME_PATH).
          type: str
        layout:
          description: C(cann), C(ascend-toolkit) or C(nnae).
          type: str
        ops:
          description: The C(generation) and C(version) of its operators.
          type: dict
        installed:
          description: Every release's version, oldest first.
          type: list
          elements: str
        releases:
          description: Every release, with its place and its operators.
          type: list
          elements: dict
        nnal:
          description: The C(version) and C(path) of the NNAL in use.
          type: dict
        nnal_releases:
          description: The same for each NNAL that is installed.
          type: list
          elements: dict
"""

from ..module_utils._base.module import Run, run_module
from ..module_utils._model.software_facts import FoundCann
from ..module_utils._model.typing_forms import TypedDict
from ..module_utils._read.cann import read_cann


class Options(TypedDict):
    install_path: str | None


class Returns(TypedDict, total=False):
    ansible_facts: dict[str, FoundCann]


def gather(run: Run[Options, Returns]) -> None:
    run.returns["ansible_facts"] = {"ansible_cann": read_cann(run.params["install_path"])}


def main() -> None:
    run_module({"install_path": {"type": "path"}}, gather)


if __name__ == "__main__":
    main()
