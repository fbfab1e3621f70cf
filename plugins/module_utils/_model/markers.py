"""Whether a package's Requires-Dist line holds for an interpreter. `packaging` is not in the standard library."""

from __future__ import annotations

import ast
import operator
import platform
import re

from .versions import minor_of

_ORDERS = {
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}


def marker_values(python: str, arch: str | None = None) -> dict[str, str]:
    full = ".".join([*re.findall(r"[0-9]+", python), "0"][:3])
    return {
        "os_name": "posix",
        "sys_platform": "linux",
        "platform_system": "Linux",
        "platform_machine": arch or platform.machine(),
        "platform_python_implementation": "CPython",
        "implementation_name": "cpython",
        "implementation_version": full,
        "python_full_version": full,
        "python_version": minor_of(full),
        "extra": "",
    }


def _evaluate(node: ast.expr, values: dict[str, str]) -> bool:
    if isinstance(node, ast.BoolOp):
        return (all if isinstance(node.op, ast.And) else any)(_evaluate(part, values) for part in node.values)
    if not isinstance(node, ast.Compare):
        raise ValueError(node)
    sides = [values[one.id] if isinstance(one, ast.Name) else ast.literal_eval(one) for one in _sides(node)]
    if isinstance(node.ops[0], (ast.In, ast.NotIn)):
        return (sides[0] in sides[1]) == isinstance(node.ops[0], ast.In)
    if any(str(side)[:1].isdigit() for side in sides):
        sides = [[*map(int, side.split(".")), 0, 0][:3] for side in sides]
    return bool(_ORDERS[type(node.ops[0])](*sides))


def _sides(node: ast.Compare) -> tuple[ast.expr, ast.expr]:
    return node.left, node.comparators[0]


def holds(marker: str, values: dict[str, str]) -> bool:
    """Nearly every marker is a Python expression. One that is not never makes a package count as needed."""
    try:
        return not marker.strip() or _evaluate(ast.parse(marker.strip(), mode="eval").body, values)
    except (SyntaxError, ValueError, KeyError, TypeError, AttributeError):
        return False
