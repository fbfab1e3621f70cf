"""Packages that a test offers to a node."""

import shutil

import ansible.release

from tests.lab.build import wheels

_HDK = ("driver_25.5.0_linux-x86-64", "firmware_7.8.0.5.216", "driver_25.5.1_linux-x86-64", "firmware_7.8.0.6.201")


class Index:
    """A folder of packages that the node's pip is given, beside the usual ones."""

    def __init__(self, node):
        self.node, self.folder = node, node.root / "index"
        self.folder.mkdir()
        node.pins["pip_options"] = {"find-links": [str(node.kit.wheelhouse), str(self.folder)]}

    def add(self, name, version, *requires, code=""):
        files = {f"{name}/__init__.py": f"version = {version!r}\n{code}"}
        wheels.write(self.folder, name, version, files, requires=requires)

    def bundled(self):
        """The variables of a run that has a new bundle of the node's inventory, and nothing else to install from."""
        node, folder = self.node, self.node.controller / "bundle"
        declared = {"chip": "a2", "arch": "x86_64", "python_version": "3.11", "bundle_path": str(folder)}
        declared["pip_options"] = {**node.pins["pip_options"], "no-index": True}
        folder.mkdir(exist_ok=True)
        # These nodes come with a driver, so their mirror has none. Any installer fills its place in the bundle.
        for name in _HDK:
            shutil.copy(min(node.kit.mirror.glob("*.run")), folder / f"Ascend-hdk-910b-npu-{name}.run")
        for name, version in {
            "ansible_core": ansible.release.__version__,
            "netaddr": "1.3",
            "packaging": "20.9",
        }.items():
            self.add(name, version)  # for the bundle's controller
        made = node.playbook("bundle", **declared)
        assert made.rc == 0, made.output
        assert node.playbook("bundle", **declared).changed("node") == 0
        return {"artifact_source": str(folder), "pip_options": {"find-links": str(self.folder / "nowhere")}}
