"""The scripts of a release."""

from __future__ import annotations

from dataclasses import replace

from ....module_utils._model.steps import EnvScriptsStep, Link
from ..draft import Draft
from ..layer import Activation, Change, Layer, LayerSpec
from ..own_files import plan_user_files
from ..scripts import differs, scripts_in


def _activation(draft: Draft, step: EnvScriptsStep) -> Activation:
    found, wanted = draft.stack["links"], draft.release_link
    targets = {"current": wanted, "set_env.sh": "current/set_env.sh", "env_setup.sh": "current/env_setup.sh"}
    moves = {name: target for name, target in targets.items() if found[name] != target}
    if found["current"] and found["current"] != wanted:
        moves = {"previous": found["current"], **moves}
    links: list[Link] = [
        {"path": str(draft.paths.path / name), "target": target, "if_present": False} for name, target in moves.items()
    ]
    change = Change("active stack", draft.active_release, draft.release, finding="env-script-drift")
    return Activation(links, change, "previous" in moves, step["links"])


def _plan(draft: Draft, layer: Layer) -> EnvScriptsStep:
    release = draft.paths.release(draft.release)
    step: EnvScriptsStep = {"files": [], "links": [], "user_files": [], "reopen": bool(draft.stack["closed"])}
    layer.activation = _activation(draft, step)
    if draft.stack["closed"]:
        layer.changes.append(
            Change("permissions", ", ".join(draft.stack["closed"]), "open to users", finding="access-closed")
        )
    # A build that is on trial brings the scripts with it. Until then, they are the active build's.
    waits = draft.environment.trial is not None
    for name, file in scripts_in(draft, release, draft.stack["environment"] if waits else None).items():
        have = draft.environment.scripts[name]
        if differs(file, have):
            step["files"] += [] if waits else [file]
            change = Change(name, have and "other content", "ours", replaces=bool(have), finding="env-script-drift")
            layer.changes.append(replace(change, inert=waits))
    step["user_files"] = plan_user_files(draft, layer, draft.settings.login_hook, draft.settings.jupyter_kernel)
    return step


SPEC = LayerSpec(
    "env_scripts",
    "Write the scripts that load the stack, and make its release the active one",
    _plan,
    columns=("scripts",),
    removed="by all",
    outside_files=lambda draft, layer: plan_user_files(draft, layer, hook=False, kernel=False),
)
