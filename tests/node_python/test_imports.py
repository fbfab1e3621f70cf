"""Whatever the other tests reach, every file that goes to a node at least loads."""

import importlib
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
FILES = sorted(path for folder in ("modules", "module_utils") for path in (ROOT / "plugins" / folder).rglob("*.py"))
NAMES = [".".join(path.relative_to(ROOT).with_suffix("").parts).replace(".__init__", "") for path in FILES]


def test_this_is_the_oldest_python_of_a_node():
    assert sys.version_info[:2] == (3, 7)


@pytest.mark.parametrize("name", NAMES)
def test_it_loads(name):
    assert Path(importlib.import_module(f"ansible_collections.npuops.ascend.{name}").__file__).resolve() in FILES
