"""Like the original, it goes on without a plugin that does not load."""

import contextlib


class UnspecifiedPlatform:
    device_type = ""


current_platform = UnspecifiedPlatform()
with contextlib.suppress(Exception):
    from vllm_ascend import NPUPlatform

    current_platform = NPUPlatform()
