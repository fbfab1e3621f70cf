"""Whether the checks are due, and the switch of release that waits for them."""

from __future__ import annotations

from ....module_utils._model.paths import DEFAULT
from ....module_utils._model.steps import VerifyStep
from ....module_utils._model.verdicts import expected_checks, judge, left_staged
from ..checks import check_of
from ..draft import Draft
from ..layer import Change, Layer, LayerSpec
from ..scripts import scripts_in


def _plan_activation(draft: Draft, own: Layer, step: VerifyStep) -> None:
    """A switch from one release to another waits for the verification, if there is to be one."""
    activations = [(layer, layer.activation) for layer in reversed(draft.layers.values()) if layer.activation]
    switching = any(activation.switches for _layer, activation in activations)
    waits = switching and step["compute"] and own.chosen
    for layer, activation in activations:
        if activation.links:
            (step["links"] if waits else activation.own_links).extend(activation.links)
            activation.change.replaces = switching and activation.change.have is not None
            (own if waits else layer).changes.append(activation.change)


def _plan_trial(draft: Draft, layer: Layer, step: VerifyStep, ready: bool) -> None:
    environment = draft.environment
    if environment.trial is None:
        return
    # A stack that was never checked has no proof to lose.
    step["waived"] |= not ready and environment.verdict["passed"] is None and not environment.withheld
    if not (ready or (step["waived"] and environment.verdict["passed"] is None)):
        (environment.builder or layer).findings.append(
            left_staged(DEFAULT, environment.trial, "Run the whole of site.yml.")
        )
        return
    scripts = scripts_in(draft, draft.paths.release(draft.release))
    step["trial"] = {
        "number": environment.trial,
        "scripts": scripts,
        "mends": [one.as_dict() for one in environment.mends],
    }
    # One that is waiting already, on a node that still cannot check it, is no news.
    can_check = any(expected_checks(draft.facts, step["mode"], step["checks"]).values()) and not draft.stack["reboot"]
    step["due"] = step["compute"] and (can_check or draft.stack["builds"]["staged"] != environment.trial)
    if not step["due"]:
        layer.changes.append(Change("env_setup.sh", "the active build", f"build {environment.trial}", finding=None))


def _plan(draft: Draft, layer: Layer) -> VerifyStep:
    mode, checks = draft.environment.mode, draft.environment.checks
    judgement = draft.judgement = judge(draft.facts, mode, checks)
    in_stack = (draft.layers[spec.name] for spec in draft.specs if spec.in_stack)
    chosen = [other.chosen for other in in_stack if other.alters_stack]
    # A role that runs alone cannot prove a stack that other roles have yet to build.
    ready = layer.chosen or all(chosen)
    step = check_of(draft, ready, due=judgement["due"] or any(chosen))
    _plan_trial(draft, layer, step, ready)
    if step["due"] or (step["compute"] and not step["reuse"]):
        layer.changes.append(Change("softmax", judgement["status"], f"checked on the {mode.upper()}", finding=None))
    elif step["waived"] and draft.environment.withheld:
        layer.changes.append(Change("env_setup.sh", "withheld", "served without a check", finding=None))
    _plan_activation(draft, layer, step)
    draft.verification = step
    return step


SPEC = LayerSpec(
    "verify",
    "Compute a softmax through the stack, and switch to it once that has passed",
    _plan,
    columns=("softmax",),
    sums_up=True,
    needs_canary=False,
)
