"""The stack's own environment: which build jobs are to get, and what that changes."""

from __future__ import annotations

from ...module_utils._model.findings import repaired
from ...module_utils._model.packages import python_identity
from ...module_utils._model.paths import DEFAULT, IN_PLACE, build_folder
from ...module_utils._model.software_facts import Interpreter
from .bundled_environment import plan_bundled
from .default_changes import faults_of_active, note_departures, replacement
from .draft import Draft
from .layer import Change, Layer
from .locking import Locking
from .packages import unmet_of
from .requirements import name_of
from .scripts import scripts_in

_MENDED = ("files-damaged", "numpy2-incompatible", "cann-python-deps-missing", "te-topi-stale", "pip-failed")


def _can_adopt(draft: Draft, python: Interpreter, unmet: list[str]) -> bool:
    """A venv that was made without a lock stays as it is, if it has all that the pins ask for."""
    own = draft.environment.found["python"]
    unlocked = draft.stack["builds"]["active"] == IN_PLACE and draft.environment.record is None
    same_python = own is not None and python_identity(own) == python_identity(python)
    return unlocked and same_python and not (unmet or draft.settings.packages.requirements)


def _as_installed(draft: Draft, asked: list[str]) -> list[str]:
    unmet, has = unmet_of(draft, asked), draft.environment.has
    return [f"{name_of(one)}=={has(name_of(one))}" if one in unmet else one for one in asked if has(name_of(one))]


def _builder_and_requirements(draft: Draft, own: Layer) -> tuple[Layer, list[str]]:
    """Other layers have packages in the lock too. A run that has only one of those builds the environment for it."""
    environment, builder, requirements = draft.environment, own, [*draft.environment.requirements]
    for spec in draft.specs:
        layer, asked = draft.layers[spec.name], spec.packages(draft) if spec.packages else []
        lacks = unmet_of(draft, asked) or environment.health["damaged"].keys() & map(name_of, asked)
        if lacks and layer.chosen and not builder.chosen:
            builder = layer
            if environment.found["python"] is None:
                cause = (
                    f"The {spec.name} layer needs the stack's Python environment, and {environment.path} does not work."
                )
                layer.block("python-unsupported", cause, "Run the frameworks role first, or the whole of site.yml.")
        requirements += _as_installed(draft, asked) if own.chosen and not layer.chosen else asked
    return builder, requirements


def _turn_to_new_build(draft: Draft, builder: Layer, locking: Locking, changes: list[Change]) -> None:
    """The later layers then work on it, unless this run neither makes it nor finds it ready."""
    environment, builds, step = draft.environment, draft.stack["builds"], locking.step
    number, release = step["number"], draft.paths.release(draft.release)
    staged = builds["staged"] == number
    if builder.chosen or staged or builds["active"] is None:
        venvs = {one["number"]: one["venv"] for one in builds["all"] if one["record"]}
        environment.path, environment.is_new = venvs.get(number, str(build_folder(release, number) / "venv")), True
        environment.trial = number if environment.scripts["env_setup.sh"] and (builder.chosen or staged) else None
    for change in changes:
        change.inert = staged and not builder.chosen
        if change.finding in _MENDED and change.finding and changes[0].have:
            cause = f"{change.subject}: found {change.have or 'none'}; wanted {change.want}."
            environment.mends.append(repaired(change.finding, cause, f"switched to build {number}"))
    if environment.corrections:  # what is built from source needs CANN loaded
        step["files"] = [scripts_in(draft, build_folder(release, number))["env_setup.sh"]]


def _venv_link(draft: Draft, layer: Layer) -> list[Change]:
    link, state = str(draft.paths.venv(draft.release)), draft.stack["builds"]["link"]
    if state == "held":
        cause = f"{link} is still an earlier build, since it is in use. env_setup.sh loads the active one."
        layer.warn("environment-held", cause, "Run site.yml once its jobs and shells have ended.")
    return [Change(link, "another build", "the active one", finding=None, inert=True)] if state == "due" else []


def plan_default_environment(draft: Draft, layer: Layer) -> None:
    environment, builds = draft.environment, draft.stack["builds"]
    python = environment.python
    if python is None:
        return
    if python is environment.found["python"] and builds["python"]:
        python = {**python, "executable": builds["python"]}
    builder, requirements = _builder_and_requirements(draft, layer)
    environment.builder = builder
    locking = Locking(draft, DEFAULT, python, requirements, builds["all"])
    step = environment.step = locking.step
    locking.read_lock(builder)
    unmet, is_sound = unmet_of(draft, requirements), bool(environment.found["python"]) and not faults_of_active(draft)
    step["adopts"] = is_sound and _can_adopt(draft, python, unmet)
    if step["adopts"]:
        step["number"] = IN_PLACE
    else:
        locking.choose_build(builds["active"], is_sound)
    stays = step["adopts"] or step["number"] == builds["active"]
    if step["only_lock"]:
        builder.changes.append(locking.renewal())
        builder.artifacts += locking.needs.artifacts
        return
    note_departures(draft, builder, locking, stays)
    changes = [] if stays else replacement(draft, locking, python, unmet)
    if not stays:
        _turn_to_new_build(draft, builder, locking, changes)
        builder.tools.required += locking.needs.tools.required
    if step["adopts"] and locking.lock:
        changes.append(
            Change(f"environment {DEFAULT}", "unlocked", f"kept, under {step['lock']}", finding=None, inert=True)
        )
    if not stays or (step["adopts"] and locking.lacks_lock):
        builder.artifacts += [
            one for one in locking.needs.artifacts if not stays or one.name not in draft.stack["cached"]
        ]
        plan_bundled(draft, builder, locking, python["version"])
    builder.changes += [*changes, *locking.housekeeping(stays), *_venv_link(draft, builder)]
