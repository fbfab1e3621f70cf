"""A stand-in for vllm-ascend."""

import torchvision  # noqa: F401


class NPUPlatform:
    device_type = "npu"
