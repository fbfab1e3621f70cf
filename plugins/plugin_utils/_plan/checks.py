"""How one environment is to be checked."""

from __future__ import annotations

from ...module_utils._model.steps import VerifyStep
from .draft import Draft

_TIMEOUTS = {"npu": 120, "cpu": 900, "none": 0}


def check_of(draft: Draft, ready: bool, due: bool) -> VerifyStep:
    mode, policy = draft.environment.mode, draft.settings.verify
    waived = mode == "none" or policy == "never" or draft.skips_check
    compute = ready and not waived
    return {
        "links": [],
        "trial": None,
        "due": compute and due,
        "mode": mode,
        "checks": draft.environment.checks,
        "timeout": draft.settings.verify_timeout or _TIMEOUTS[mode],
        "compute": compute,
        "reuse": policy != "always",
        "waived": waived,
    }
