"""vllm_ascend.utils."""

import importlib

from ._build_info import SOC_VERSION


def check_ascend_device_type():
    soc = importlib.import_module("labnode.hardware").model().soc
    assert SOC_VERSION.startswith(soc), f"Current device type: {soc} does not match the installed version's device type"


def enable_custom_op():
    return True
