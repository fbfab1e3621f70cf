"""A node that has no Python for the stack gets one."""

import hashlib

import pytest

from tests.folder_node import standalone

HOST = "node"


@pytest.mark.slow
def test_it_is_provided_repaired_and_uninstalled(bare):
    archive, version = standalone.pack(bare.kit.mirror)
    build = {"url": "https://builds.test", "files": {archive.name: hashlib.sha256(archive.read_bytes()).hexdigest()}}
    bare.pins.update(python_version=version, catalog={"python": {"builds": {version: build}}})
    bare.run('rm "$FOLDER_NODE"/usr/bin/python3*')
    home, where = bare.stack / f"python-{version}", "python -c 'import os; print(os.__file__)'"

    assert bare.site().status(HOST) == "verified"
    assert bare.in_stack(where).stdout == f"{home}/lib/python3.11/os.py\n"
    assert bare.site().changed(HOST) == 0

    bare.run(f"rm {home}/lib/python3.11/wave.py")
    audit = bare.playbook("audit")
    assert (audit.status(HOST), "wave.py is missing" in str(audit.findings(HOST, "error"))) == ("failed", True)
    repair = bare.site()
    assert (repair.status(HOST), "files-damaged" in repair.findings(HOST, "info")) == ("verified", True)
    assert (home / "lib/python3.11/wave.py").exists()

    assert bare.playbook("uninstall", uninstall="all").rc == 0
    assert list(bare.stack.glob("python*")) == []
