"""The build backend of the stand-ins for vllm and vllm-ascend. Like their setup.py, it needs torch and its settings."""

import os
import shutil
from pathlib import Path


def build_wheel(wheel_directory, config_settings=None, metadata_directory=None):
    import torch

    for name in ("ASCEND_HOME_PATH", "ATB_HOME_PATH"):
        assert os.path.isdir(os.environ[name])
    assert torch.version.cuda is None
    target = os.environ.get("SOC_VERSION") or os.environ.get("VLLM_TARGET_DEVICE", "cuda")
    (wheel,) = Path("built", target).iterdir()
    return Path(shutil.copy(wheel, wheel_directory)).name
