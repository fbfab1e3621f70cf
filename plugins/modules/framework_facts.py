#!/usr/bin/python
# GNU General Public License v3.0+ (see LICENSE or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: framework_facts
short_description: Read torch, torch_npu, te, topi, PyPTO and MindSpore in a Python environment
description:
  - Reads metadata and imports none of them, so it works where importing fails.
  - Compares the content of the environment's te and topi with the active CANN's.
author: The npuops.ascend maintainers (!UNKNOWN)
extends_documentation_fragment:
  - npuops.ascend.common.read_only
  - npuops.ascend.reading.install_path
options:
  python:
    description: The environment's interpreter.
    type: path
    default: python3
"""

EXAMPLES = r"""
- name: Read a conda environment
  npuops.ascend.framework_facts:
    python: /opt/conda/envs/train/bin/python
"""

RETURN = r"""
ansible_facts:
  description: What is absent is null. docs/reference.md lists the keys within each entry.
  type: dict
  returned: success
  contains:
    ansible_npu_frameworks:
      description: Read as C(ansible_facts.npu_frameworks).
      type: dict
      contains:
        python:
          description: The interpreter; null if it does not start.
          type: dict
        site_folders:
          description: The folders that its packages are in.
          type: list
          elements: str
        made_for:
          description: If the interpreter does not work, the Python that the packages are for, such as C(3.11).
          type: str
        torch_for_cuda:
          description: Whether its torch is a CUDA build.
          type: bool
        packages:
          description: The versions of C(torch), C(torch_npu), C(te), C(topi), C(pypto) and C(mindspore).
          type: dict
        distributions:
          description: The version of every package in the environment.
          type: dict
        bundled:
          description: The version of every package inside CANN.
          type: dict
        te_stale:
          description: Whether the environment has a te or topi whose content is not the active CANN's.
          type: bool
        te_repairs:
          description: Which of te, topi and hccl need reinstalling or removing.
          type: list
          elements: str
        half_installed:
          description: Empty here. M(npuops.ascend.stack_facts) lists what an interrupted pip left.
          type: list
          elements: str
"""

from ..module_utils._base.module import Run, run_module
from ..module_utils._model.software_facts import Frameworks
from ..module_utils._model.typing_forms import TypedDict
from ..module_utils._read.cann import read_cann
from ..module_utils._read.frameworks import read_frameworks


class Options(TypedDict):
    python: str
    install_path: str | None


class Returns(TypedDict, total=False):
    ansible_facts: dict[str, Frameworks]


def gather(run: Run[Options, Returns]) -> None:
    home = read_cann(run.params["install_path"])["home"]
    run.returns["ansible_facts"] = {"ansible_npu_frameworks": read_frameworks(run.params["python"], home)}


def main() -> None:
    run_module({"python": {"type": "path", "default": "python3"}, "install_path": {"type": "path"}}, gather)


if __name__ == "__main__":
    main()
