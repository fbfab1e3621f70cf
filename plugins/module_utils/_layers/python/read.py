"""The Pythons that the stack provides."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from ..._base.files import link_target, read_pairs, some_of
from ..._model.paths import python_work
from ..._read.manifest import Tree, inspect
from ..._read.python_env import read_interpreter

if TYPE_CHECKING:
    from ..._base.stack import Stack
    from ..._model.facts import OwnPython
    from ..._model.records import State


def own_versions(state: State) -> list[str]:
    start = python_work("")
    return [work[len(start) :] for work in state["installed"] if work.startswith(start)]


def python_tree(stack: Stack, version: str) -> Tree:
    folder = stack.python(version)
    return Tree(folder.with_name(f"{folder.name}-files.json"), folder, folder, version, ("python",))


def _is_made_from(venv: Path, folder: Path) -> bool:
    """A damaged venv may have lost either sign."""
    homes = (read_pairs(venv / "pyvenv.cfg").get("home"), link_target(venv / "bin/python3"))
    return any(home and folder.name in Path(home).parts for home in homes)


def trees_under(stack: Stack, venv: Path) -> list[Tree]:
    trees = (python_tree(stack, version) for version in own_versions(stack.state()))
    return [tree for tree in trees if _is_made_from(venv, tree.folder)]


def read_own_python(stack: Stack, version: str, venv: Path, deep: bool) -> OwnPython:
    tree = python_tree(stack, version)
    interpreter = read_interpreter(str(tree.folder / "bin/python3"))
    damage = inspect([tree], deep).damage.get("python", [])
    if python_work(version) in stack.state()["unfinished"] or not tree.entries():
        damage = [f"{tree.folder} was not finished, or has lost {tree.record.name}"]
    elif not (damage or interpreter):
        damage = [f"{tree.folder}/bin/python3 does not start"]
    return {"interpreter": interpreter, "damage": some_of(damage), "in_venv": _is_made_from(venv, tree.folder)}
