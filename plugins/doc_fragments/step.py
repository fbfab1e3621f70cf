"""The options of the modules that carry out a layer's step."""

from __future__ import annotations


class ModuleDocFragment:
    DOCUMENTATION = r"""
options:
  stack:
    description: The plan's C(stack), which names its folder and user, the release, its environment and its CANN.
    type: dict
    required: true
  step:
    description: This layer's entry in the plan's C(steps), whole. C(module_utils/_model/steps.py) gives its keys.
    type: dict
    required: true
"""

    RUN = r"""
options:
  run:
    description: The plan's C(run). The step is refused unless that run holds the node's claim.
    type: dict
    required: true
"""

    PIP_OPTIONS = r"""
options:
  pip_options:
    description: pip's settings, by their names in pip.conf. They may hold passwords, so the plan leaves them out.
    type: dict
    default: {}
"""
