"""Which checks prove this node, and whether they are due."""

from __future__ import annotations

from ....module_utils._model.findings import Facts
from ....module_utils._model.verdicts import judge
from ..activation import plan_activation
from ..draft import LAYERS, Change, Draft

_TIMEOUTS = {"npu": 120, "cpu": 900, "none": 0}


def _checks(draft: Draft) -> tuple[str, list[str]]:
    on_npu = draft.has_hardware and bool(draft.torch_npu or draft.mindspore)
    wanted: Facts
    if on_npu:
        wanted = {"torch": draft.torch_npu, "mindspore": draft.mindspore, "pypto": draft.checks_pypto and draft.pypto}
        wanted["example"] = draft.checks_pypto and draft.settings.pypto_source
    elif draft.cpu_only:
        wanted = {"pypto" if draft.pypto else "torch": draft.torch, "mindspore": draft.mindspore}
    else:
        # With CANN loaded, PyPTO's interpreter is not known to compute; that it loads CANN's libraries is checked.
        wanted = {"torch": draft.torch, "mindspore": draft.mindspore, "imports": draft.torch_npu}
    checks = [name for name, present in {**wanted, "mpi": draft.settings.mpi}.items() if present]
    return "npu" if on_npu else "cpu" if checks else "none", checks


def plan_verification(draft: Draft, chosen: list[str], skipped: bool) -> Facts:
    """Fill the verify layer, and return the judgement of the node before this run."""
    layer, (mode, checks) = draft.layers["verify"], _checks(draft)
    judgement = judge(draft.facts, mode, checks)
    # No softmax passes through the chips' network.
    changing = [name for name in LAYERS if draft.layers[name].changes and name != "hccn"]
    # A role that runs alone cannot prove a stack that other roles have yet to build.
    ready = "verify" in chosen or set(changing) <= set(chosen)
    waived = mode == "none" or draft.settings.verify == "never" or skipped
    compute = ready and not waived
    layer.step = {
        "links": [],
        "due": compute and bool(judgement["due"] or set(changing).intersection(chosen)),
        "mode": mode,
        "checks": checks,
        "timeout": draft.settings.verify_timeout or _TIMEOUTS[mode],
        "compute": compute,
        "reuse": draft.settings.verify != "always",
        "waived": waived,
    }
    if layer.step["due"] or (compute and draft.settings.verify == "always"):
        layer.changes.append(Change("softmax", judgement["status"], f"checked on the {mode.upper()}", finding=None))
    elif waived and draft.stack["withheld"]:
        layer.changes.append(Change("env_setup.sh", "withheld", "served without a check", finding=None))
    plan_activation(draft, after_verification=compute and "verify" in chosen)
    return judgement
