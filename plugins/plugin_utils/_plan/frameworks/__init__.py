"""The frameworks, in the order of their checks. This is the only list of them."""

from __future__ import annotations

from . import mindspore, torch, vllm

FRAMEWORKS = (torch.FRAMEWORK, mindspore.FRAMEWORK, vllm.FRAMEWORK)
FRAMEWORK_MB = {package: size for framework in FRAMEWORKS for package, size in framework.packages.items()}
