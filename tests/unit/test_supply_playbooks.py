"""Settings, staging and the claim, as Ansible runs them on this machine."""

import sys
import time
from pathlib import Path

import pytest
from ansible_collections.npuops.ascend.plugins.module_utils._base.claim import claiming, read_claim

from tests.playbook import Running, play

from .nodes import write
from .playbooks import local_inventory, own_playbook
from .test_artifacts import BODY, DIGEST, Mirror, mirror  # noqa: F401
from .test_download_faults import SIGNED, sha

# ruff: noqa: F811 (the mirror fixture)


@pytest.fixture
def inventory(tmp_path):
    paths = {f"{name}_path": tmp_path / name for name in ("stack", "cache", "bundle")}
    lock_file = "{{ inventory_dir }}/ascend.lock.json"
    local_inventory(tmp_path / "inventory/hosts.json", {"one": {}}, **paths, lock_file=lock_file)
    return [tmp_path / "inventory"]


def playbook(tmp_path, *tasks):
    return own_playbook(tmp_path, *tasks, roles=["npuops.ascend.common"])


def claim(tmp_path, name):
    run = {"id": name, "controller": name, "pid": 1, "started": "0", "pids": None, "stack_path": f"{tmp_path}/stack"}
    with claiming(run, read_claim(tmp_path / "stack")):
        return run


def staging(tmp_path, run=None, **artifact):
    artifacts = [{"name": "a.run", "url": None, **artifact}]
    return {"npuops.ascend.stage": {"stack_path": f"{tmp_path}/stack", "artifacts": artifacts, "run": run}}


@pytest.mark.parametrize(
    "name", ["site", "audit", "bundle", "capture", "diagnose", "rank_table", "rollout", "uninstall"]
)
def test_a_near_miss_stops_every_playbook(inventory, tmp_path, name):
    log = {"diagnose_log": str(write(tmp_path / "log", "error\n"))} if name == "diagnose" else {}
    outcome = play(inventory, "all,localhost", "--check", playbook=f"playbooks/{name}.yml", can_version="8.5.0", **log)
    assert outcome.rc == 2 and "Write ascend_cann_version" in " ".join(outcome.output.split())


def test_a_variable_that_cannot_be_worked_out_is_named(inventory):
    outcome = play(inventory, "all", "--check", cann_version="{{ no_such_pin }}")
    assert "ascend_cann_version cannot be worked out" in outcome.findings("one")["invalid-setting"]["cause"]


def test_wrong_arguments_are_named_and_nothing_is_fetched(inventory, tmp_path, mirror):
    tasks = [{"npuops.ascend.bundle": {"finnish": True}}, {"npuops.ascend.stage": {}}, staging(tmp_path, sha265=DIGEST)]
    book = playbook(tmp_path, *({**task, "ignore_errors": True} for task in tasks))
    output = " ".join(play(inventory, "all", playbook=book, artifact_source=mirror.url).output.split())
    assert all(word in output for word in ("finnish", "missing required arguments: artifacts, stack_path", "sha265"))
    assert (output.count("id: invalid-setting"), mirror.requests) == (3, [])


def test_a_lock_file_in_the_inventorys_folder_is_not_read_as_one(inventory, tmp_path, mirror):
    groups = {"ansible.builtin.debug": {"msg": "groups={{ groups | sort | join(',') }};"}}
    book = playbook(tmp_path, staging(tmp_path), groups)
    outcomes = [play(inventory, "all", playbook=book, artifact_source=mirror.url) for _ in range(2)]
    assert DIGEST in (inventory[0] / ".ascend.lock.json").read_text()
    assert "groups=all,ungrouped;" in outcomes[1].output and "WARNING" not in outcomes[1].output


@pytest.mark.parametrize("files", [{"a.run": BODY}, {"a.run": BODY + b"altered", "a.zip": SIGNED}], ids=len)
def test_nodes_that_pull_get_the_installer_of_a_published_zip_or_else_the_bare_one(inventory, tmp_path, mirror, files):
    mirror.files = files
    book = playbook(tmp_path, staging(tmp_path, zip_name="a.zip", zip_sha256=sha(SIGNED)))
    outcome = play(inventory, "all", "-vvv", playbook=book, artifact_source=mirror.url, artifact_pull=True)
    assert (tmp_path / "stack/cache/a.run").read_bytes() == BODY
    assert (outcome.rc, (tmp_path / "cache/a.run").exists()) == (0, "a.zip" in files)


def test_a_run_that_lost_its_claim_stages_and_installs_nothing(inventory, tmp_path, mirror):
    lost = claim(tmp_path, "first")
    claim(tmp_path, "second")
    packages = {"npuops.ascend.system_packages": {"names": [], "manager": "dnf", "run": lost}}
    book = playbook(tmp_path, *({**task, "ignore_errors": True} for task in (staging(tmp_path, lost), packages)))
    outcome = play(inventory, "all", playbook=book, artifact_source=mirror.url)
    assert outcome.output.count("id: another-run") == 2
    assert not (tmp_path / "stack/cache/a.run").exists()


_HASTY = """
from ansible.plugins.callback import CallbackBase
from ansible_collections.npuops.ascend.plugins.plugin_utils._supply import heartbeat as _heartbeat

_heartbeat._INTERVAL_SECONDS = 0.1

class CallbackModule(CallbackBase):
    CALLBACK_VERSION, CALLBACK_TYPE, CALLBACK_NAME = 2.0, "aggregate", "hasty"
"""


def test_the_claim_is_renewed_while_the_controller_downloads(inventory, tmp_path, mirror, monkeypatch):
    run, renewals, answer = claim(tmp_path, "first"), set(), Mirror.do_GET

    def slowly(handler):
        deadline = time.monotonic() + 25
        while len(renewals) < 3 and time.monotonic() < deadline:
            renewals.add(read_claim(tmp_path / "stack")["renewed"])
        answer(handler)

    monkeypatch.setattr(Mirror, "do_GET", slowly)
    env = {"ANSIBLE_CALLBACK_PLUGINS": str(write(tmp_path / "plugins/hasty.py", _HASTY).parent)}
    book = playbook(tmp_path, staging(tmp_path, run))
    assert play(inventory, "all", playbook=book, env=env, artifact_source=mirror.url).rc == 0
    assert len(renewals) == 3


# Stands in for the node's Python, so that the package manager's module waits for a file and touches no package.
_PYTHON = """#!/bin/sh
case "$1" in *AnsiballZ_dnf*)
    touch {0}/started; for _ in $(seq 600); do [ -e {0}/finish ] || sleep 0.1; done
    echo '{{"changed": true, "msg": "From https://me:hunter2@repo.test"}}'; exit;;
esac
exec {1} "$@"
"""


def test_the_claim_is_held_for_as_long_as_the_package_manager_works(inventory, tmp_path):
    python = write(tmp_path / "python", _PYTHON.format(tmp_path, sys.executable))
    python.chmod(0o755)
    packages = {"names": [], "manager": "dnf", "run": claim(tmp_path, "first")}
    task = {"npuops.ascend.system_packages": packages, "vars": {"ansible_python_interpreter": str(python)}}
    running = Running(inventory, "all", "-v", playbook=playbook(tmp_path, task))
    try:
        running.until(Path(tmp_path, "started").exists)
        running.until(lambda: read_claim(tmp_path / "stack")["working"])
    finally:
        write(tmp_path / "finish")
    outcome = running.finish()
    assert outcome.changed("one") == 1 and "https://********@repo.test" in outcome.output
    assert not read_claim(tmp_path / "stack")["working"]
