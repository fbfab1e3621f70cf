"""The roles' own staging tasks, for a plan that has only files."""

import hashlib
import json
import random


def make_files(folder, sizes):
    """The plan's entries for them."""
    folder.mkdir()
    artifacts = []
    for name, size in sizes.items():
        content = b"#!" + random.Random(name).randbytes(size - 2)
        (folder / name).write_bytes(content)
        artifacts.append({"name": name, "url": None, "sha256": hashlib.sha256(content).hexdigest()})
    return artifacts


def staging_playbook(folder, artifacts):
    """Each host's stack is a folder of its name."""
    stack = f"{folder}/{{{{ inventory_hostname }}}}"
    run = {"id": "test", "controller": "here", "pid": 1, "started": "0", "pids": None, "stack_path": stack}
    plan = {
        "steps": {},
        "artifacts": artifacts,
        "run": run,
        "stack": {"path": stack},
        "become": False,
        "labelling": None,
    }
    variables = {"_ascend_plan": plan, "_ascend_node": {"cached": None, "claim": None}}
    task = {"ansible.builtin.import_role": {"name": "npuops.ascend.common", "tasks_from": "stage"}}
    (folder / "play.yml").write_text(
        json.dumps([{"hosts": "all", "gather_facts": False, "vars": variables, "tasks": [task]}])
    )
    return folder / "play.yml"
