"""Our files outside the stack: the login hook, the Jupyter kernel, and the hold on the Linux kernel."""

from __future__ import annotations

import json
import shlex

from ...module_utils._model.facts import OwnFile
from ...module_utils._model.finding_ids import FindingId
from ...module_utils._model.steps import OutsideFile
from .draft import Draft
from .layer import Change, Layer

_LOGIN_HOOK = """\
# Written by npuops.ascend (ascend_login_hook).
if [ -r {script} ]; then
    . {script}
fi
"""
# Both leave the headers installable, since the driver needs those of the running kernel.
_APT_HOLD = """\
# Written by npuops.ascend (ascend_hold_kernel).
Package: linux-image-*
Pin: version *
Pin-Priority: -1
"""
_DNF_HOLD = "{key}=kernel kernel-core kernel-modules kernel-modules-*\n"


def _kernel_spec(draft: Draft) -> str:
    """A process reads LD_LIBRARY_PATH only as it starts, so setting it in a cell is too late."""
    start = ["/bin/sh", "-c", '. "$0" && exec python -m ipykernel_launcher "$@"']
    argv = [*start, str(draft.paths.path / "env_setup.sh"), "-f", "{connection_file}"]
    return json.dumps({"argv": argv, "display_name": "Python (Ascend)", "language": "python"}, indent=2) + "\n"


def _plan_file(
    layer: Layer, found: OwnFile, subject: str, wanted: bool, content: str, fault: FindingId
) -> list[OutsideFile]:
    """Turned off, it is removed only if it is ours to the letter: another may be edited, or another stack's."""
    if wanted == (found["content"] == content):
        return []
    have = found["content"] and ("different" if wanted else found["path"])
    want = found["path"] if wanted else "removed"
    layer.changes.append(Change(subject, have, want, replaces=bool(have), finding=fault))
    return [{"path": found["path"], "content": content, "wanted": wanted, "block": found["block"], "after": None}]


def plan_user_files(draft: Draft, layer: Layer, hook: bool, kernel: bool) -> list[OutsideFile]:
    found = draft.stack["user_files"]
    loader = _LOGIN_HOOK.format(script=shlex.quote(str(draft.paths.path / "set_env.sh")))
    return [
        *_plan_file(layer, found["hook"], "login hook", hook, loader, "env-script-drift"),
        *_plan_file(layer, found["kernel"], "Jupyter kernel", kernel, _kernel_spec(draft), "env-script-drift"),
    ]


def plan_kernel_hold(draft: Draft, layer: Layer, wanted: bool) -> list[OutsideFile]:
    manager, found = draft.host["package_manager"], draft.stack["user_files"]
    if manager == "apt":
        return _plan_file(layer, found["apt_hold"], "kernel hold", wanted, _APT_HOLD, "version-drift")
    # dnf adds up its two names for this setting, but of one name it reads only the last.
    key = next((key for key in ("excludepkgs", "exclude") if key not in found["dnf_hold"]["others_keys"]), None)
    if manager and key:
        files = _plan_file(layer, found["dnf_hold"], "kernel hold", wanted, _DNF_HOLD.format(key=key), "version-drift")
        return [{**file, "after": r"^\[main\]"} for file in files]
    if wanted:
        reason = "dnf.conf already sets both exclude and excludepkgs" if manager else "it has neither apt nor dnf"
        fix = "Hold the kernel by hand, and unset ascend_hold_kernel."
        layer.block("invalid-setting", f"The node's kernel cannot be held: {reason}.", fix)
    return []
