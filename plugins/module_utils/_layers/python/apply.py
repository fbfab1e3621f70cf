"""Unpacking a Python under the stack's path. A damaged one is replaced whole."""

from __future__ import annotations

import os
from pathlib import Path

from ..._act.recording import adopt_trees
from ..._act.step import StepOptions, stack_of
from ..._base.archives import refuse_escapes
from ..._base.cache import staged
from ..._base.files import acting_uid, make_folder, move, remove
from ..._base.module import NoReturns, Run
from ..._base.process import run as run_command
from ..._base.stack import Stack
from ..._model.findings import StepError, repaired
from ..._model.holders import USED_FIX
from ..._model.paths import python_work
from ..._model.steps import PythonStep
from ..._read.folder_users import users_of
from ..._read.python_env import ISOLATED, read_interpreter
from .read import own_versions, python_tree, read_own_python


class Options(StepOptions):
    step: PythonStep


def _unpack(stack: Stack, step: PythonStep, scratch: Path, uid: int) -> Path:
    archive, folder = staged(stack, step["file"], uid), scratch / "python"
    refuse_escapes(archive, step["file"])
    argv = ["tar", "-xzf", str(archive), "--no-same-owner", "--no-same-permissions"]
    outcome = run_command(argv, stack.timeout, uid=uid, cwd=scratch)
    if outcome.rc != 0:
        fix = "Check that the disk has room, and run again."
        raise StepError("installer-failed", f"Unpacking {step['file']}: tar {outcome.ending}.", fix, outcome.tail())
    found = read_interpreter(str(folder / "bin/python3"))
    if found is None or found["version"] != step["version"]:
        fault = f"is Python {found['version']}" if found else "does not start on this node"
        cause = f"python/bin/python3 in {step['file']} {fault}; Python {step['version']} was wanted."
        fix = "Correct that build in ascend_catalog, or install a Python and name it in ascend_base_python."
        raise StepError("python-unsupported", cause, fix)
    return folder


def _compile_library(stack: Stack, folder: Path, uid: int) -> None:
    """Users cannot write there, so each of their programs would compile it again. A failure only costs that time."""
    argv = [str(folder / "bin/python3"), "-m", "compileall", "-q", "-j0", "-x", "/tests?/", str(folder / "lib")]
    run_command(argv, stack.timeout, uid=uid, env=ISOLATED)


def _refuse_while_used(folder: Path) -> None:
    users = users_of([str(folder)])[str(folder)]
    if users:
        raise StepError("environment-held", f"Refusing to replace {folder} while it is in use.", USED_FIX, users)


def provide_python(run: Run[Options, NoReturns]) -> None:
    stack, step = stack_of(run.params), run.params["step"]
    version, tree = step["version"], python_tree(stack, step["version"])
    is_ours, exists = version in own_versions(stack.state()), os.path.lexists(tree.folder)
    if exists and not is_ours:
        cause = f"{tree.folder} is there already, and the collection did not make it."
        raise StepError("path-in-use", cause, "Move it away, or name its bin/python3 in ascend_base_python.")
    venv = Path(run.params["stack"]["environment"])
    damage = read_own_python(stack, version, venv, deep=True)["damage"] if is_ours else None
    if damage == [] or not run.change(f"Python {version}", "damaged" if damage else None, str(tree.folder)):
        return
    uid = acting_uid(make_folder(stack.path))
    with stack.scratch_folder(uid) as scratch:
        unpacked = _unpack(stack, step, scratch, uid)
        _refuse_while_used(tree.folder)
        stack.own(python_work(version))
        with stack.working_on(python_work(version), tree.folder):
            remove(tree.record)
            if exists:
                move(tree.folder, scratch / "replaced")
            move(unpacked, tree.folder)
            _compile_library(stack, tree.folder, uid)
            adopt_trees([tree])
    if damage:
        run.findings.append(repaired("files-damaged", f"{damage[0]}.", f"unpacked Python {version} again"))
