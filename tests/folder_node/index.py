"""Packages that a test offers to a node."""

from tests.lab.build import wheels


class Index:
    """A folder of packages that the node's pip is given, beside the usual ones."""

    def __init__(self, node):
        self.folder = node.root / "index"
        self.folder.mkdir()
        node.pins["pip_options"] = {"find-links": [str(node.kit.wheelhouse), str(self.folder)]}

    def add(self, name, version, *requires, code=""):
        files = {f"{name}/__init__.py": f"version = {version!r}\n{code}"}
        wheels.write(self.folder, name, version, files, requires=requires)
