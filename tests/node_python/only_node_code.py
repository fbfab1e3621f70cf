"""A pytest plugin that puts the controller's code out of reach, and skips each test at the moment it asks for it.

So every test of node code runs, wherever it lies, and there is no list to keep. A test whose use of the controller
cannot be seen from here, such as one in a subprocess, is marked `needs_controller`.
"""

import importlib.machinery
import re
import sys
import types

import pytest

NODE_CODE = re.compile(r"module_utils|plugins\.modules")
CONTROLLER = re.compile(
    r"ansible_collections\.npuops\.ascend\.plugins\.(?!modules\b|module_utils\b)"
    r"|ansible\.(?!module_utils\b|release\b|_vendor\b)"
    r"|(jinja2|jsonschema|netaddr|tools|tests\.(playbook|installed|lab|folder_node))\b"
)


class OutOfReach(types.ModuleType):
    """A controller's module, or anything got from one. While the files are being imported, it puts up with any use."""

    collecting, uses = True, 0
    __path__ = ()

    def __getattr__(self, name):
        # pytest and the import system probe for these.
        if name.startswith(("__", "_pytest", "pytest")) and name != "__dataclass_fields__":
            raise AttributeError(name)
        return self()

    def __call__(self, *_arguments, **_options):
        if not OutOfReach.collecting:
            pytest.skip("needs the controller's Python")
        OutOfReach.uses += 1
        return OutOfReach(self.__name__)

    def __iter__(self):
        self()
        return iter(())

    __getitem__ = __truediv__ = __add__ = __radd__ = __or__ = __call__

    def __mro_entries__(self, _bases):
        return ()


class Finder:
    def find_spec(self, name, *_where):
        return importlib.machinery.ModuleSpec(name, self) if CONTROLLER.match(name) else None

    def create_module(self, spec):
        return OutOfReach(spec.name)

    def exec_module(self, module):
        pass


def pytest_ignore_collect(collection_path):
    """A file that names no node code has no test of it."""
    is_test = collection_path.match("test_*.py")
    return True if is_test and not NODE_CODE.search(collection_path.read_text(encoding="utf-8")) else None


def pytest_configure():
    sys.meta_path.insert(0, Finder())


@pytest.hookimpl(hookwrapper=True)
def pytest_make_collect_report(collector):
    """A file that needs the controller's answers even to be imported is skipped whole."""
    before = OutOfReach.uses
    report = (yield).get_result()
    if report.failed and OutOfReach.uses > before and "SyntaxError" not in str(report.longrepr):
        report.outcome, report.longrepr = "skipped", (str(collector.path), 0, "needs the controller's Python")


def pytest_collection_finish():
    OutOfReach.collecting = False
