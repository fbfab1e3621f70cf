"""Gives each test nodes of its own. A stack is installed once, and copied for every later test that asks for it."""

import json
import subprocess

from .node import Node

NAME = "node"


def remove(folder):
    """Some of CANN's folders are read-only."""
    if folder.exists():
        subprocess.run(["chmod", "-R", "u+rwX", folder], check=True)
        subprocess.run(["rm", "-rf", folder], check=True)


class Nodes:
    def __init__(self, kit):
        self.kit = kit
        self._snapshots = {}

    def bare(self, model="a2", *, name=NAME, driver="25.5.1", **pins):
        """A node with a loaded driver and nothing else. The model `cpu` has neither chips nor a driver."""
        node = Node(self.kit, name, pins)
        node.build(model, None if model == "cpu" else driver)
        return node

    def converged(self, model="a2", *, name=NAME, driver="25.5.1", then=None, **pins):
        """A verified node, with empty logs. `then` has the pins of a second run, which the node keeps."""
        # A venv holds its own path, so each name has a snapshot of its own.
        key = json.dumps([model, name, driver, then, pins], sort_keys=True)
        node = Node(self.kit, name, {**pins, **(then or {})})
        if key in self._snapshots:
            node.folder.parent.mkdir(exist_ok=True)
            subprocess.run(["cp", "-a", self._snapshots[key], node.folder], check=True)
            return node
        (self.converged if then else self.bare)(model, name=name, driver=driver, **pins)
        assert node.site().status(name) == "verified"
        node.forget_logs()
        snapshot = self.kit.folder / f"snapshot-{len(self._snapshots)}"
        subprocess.run(["cp", "-a", node.folder, snapshot], check=True)
        self._snapshots[key] = snapshot
        return node

    def clear(self):
        remove(self.kit.folder / "nodes")
