"""An inventory of this machine, and a playbook of a test's own, for tests.playbook to run."""

import json
import sys

from .nodes import write


def local_inventory(path, hosts, **variables):
    """CPU-only hosts, whose stack and other paths the caller keeps inside its own folder."""
    shared = {
        "ansible_connection": "local",
        "ansible_python_interpreter": sys.executable,
        "ansible_become": False,
        "ascend_chip": "none",
        **{f"ascend_{name}": str(value) for name, value in variables.items()},
    }
    return write(path, json.dumps({"all": {"hosts": hosts, "vars": shared}}))


def own_playbook(folder, *tasks, roles=()):
    plays = [{"hosts": "all", "gather_facts": False, "roles": roles, "tasks": tasks}]
    return write(folder / "play.yml", json.dumps(plays))
