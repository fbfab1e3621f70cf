"""Which variables concern a role: those that its planner or its tasks read, or that bear its name."""

import ast
import re
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path

from ..pages.markdown import ROOT

PLAN = ROOT / "plugins/plugin_utils/_plan"
_DRAFT = PLAN / "draft.py"
_RUN_BY_EVERY_ROLE = (
    _DRAFT,
    *PLAN.parent.glob("_supply/*.py"),
    *(ROOT / f"plugins/action/{name}.py" for name in ("plan", "stage")),
)


def _read_in(path: Path) -> set[str]:
    attributes = (node for node in ast.walk(ast.parse(path.read_text())) if isinstance(node, ast.Attribute))
    return {f"ascend_{node.attr}" for node in attributes if ast.unparse(node.value).endswith("settings")}


def _imported_by(path: Path) -> Iterator[Path]:
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.ImportFrom) and node.level:
            source = path.parents[node.level - 1].joinpath(*(node.module or "").split("."))
            candidates = [source.with_suffix(".py"), *(source / f"{alias.name}.py" for alias in node.names)]
            candidates += [source / "__init__.py"] if node.module else []
            yield from (file for file in candidates if file.is_relative_to(PLAN) and file.exists())


def _with_helpers(planner: Path, not_helpers: Collection[Path]) -> list[Path]:
    found = [planner]
    for path in found:
        found += [file for file in set(_imported_by(path)) if file not in found and file not in not_helpers]
    return found


def own_variables(planners: Mapping[str, Path], variables: Collection[str]) -> dict[str, list[str]]:
    """By role, in the order of `variables`."""
    own = {}
    for role, planner in planners.items():
        read = set().union(*map(_read_in, _with_helpers(planner, {_DRAFT, *PLAN.glob("layers/*.py")})))
        for tasks in ROOT.glob(f"roles/{role}/tasks/*.yml"):
            read.update(re.findall(r"\bascend_\w+", tasks.read_text()))
        own[role] = [name for name in variables if name in read or f"{name}_".startswith(f"ascend_{role}_")]
    return own


def shared_variables(own: Mapping[str, list[str]], variables: Collection[str]) -> list[str]:
    """Those that every role reads, and those of the plan that are no role's own."""
    unowned = set().union(*map(_read_in, PLAN.rglob("*.py"))).difference(*own.values())
    read = unowned.union(*map(_read_in, _RUN_BY_EVERY_ROLE))
    return [name for name in variables if name in read]
