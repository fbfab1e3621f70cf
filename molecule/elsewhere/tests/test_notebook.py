"""No root, no systemd, only some of the chips; and Jupyter."""

import json
import shlex

import pytest

from tests.lab import hosts, mirror, paths

HOST = "notebook"
pytestmark = pytest.mark.reads(HOST)
READ_KERNEL_ENVIRONMENT = """
from jupyter_client.manager import run_kernel
with run_kernel(kernel_name="ascend") as client:
    code = "import json, os, sys, torch_npu; print(json.dumps([sys.prefix, open('/proc/self/environ').read()]))"
    reply = client.execute_interactive(code, timeout=60)
    assert reply["content"]["status"] == "ok", reply
"""


def test_everything_is_under_the_users_own_paths_and_the_driver_is_untouched(converged, node):
    assert (converged.status(HOST), converged.hosts[HOST]["versions"]["chip_count"]) == ("verified", 4)
    assert [call["package"].split("_")[0] for call in hosts.calls(HOST)] == [
        "Ascend-cann-toolkit",
        "Ascend-cann-910b-ops",
    ]
    assert node(HOST).file("/home/ops/Ascend/cann").is_symlink
    assert not node(HOST).file("/opt/ascend-stack").exists
    assert {entry["device"] for entry in hosts.computations(HOST)} == {3, 4, 5, 6}


def test_missing_packages_come_with_the_administrators_command(converged):
    assert converged.findings(HOST)["build-tools-missing"]["fix"].endswith("apt-get install ninja-build")


def test_a_driver_pin_that_the_host_does_not_meet_blocks(site):
    assert (
        "Ask the host's administrator"
        in site(HOST, driver_version="26.0.rc1").findings(HOST, "error")["root-required"]["fix"]
    )


def test_the_login_hook_is_a_block_in_the_users_profile():
    assert "ASCEND_HOME_PATH=/home/ops/Ascend/cann-9.0.0" in hosts.run(HOST, "bash -lc env", user="ops").stdout
    assert "umask" in hosts.run(HOST, "cat .profile", user="ops").stdout  # the distribution's own text


@pytest.mark.changes(HOST)
def test_a_local_run_honours_the_visible_devices():
    hosts.add_ansible(HOST)
    for lock in paths.LOCK_FILE.with_suffix(".d").iterdir():  # a site keeps them with its inventory
        copy = f"printf %s {shlex.quote(lock.read_text())} > ascend.lock.d/{lock.name}"
        hosts.run(HOST, f"mkdir -p ascend.lock.d; {copy}", user="ops")
    hosts.run(HOST, ": > /var/log/lab/compute.jsonl")
    pins = {"verify": "always", "jupyter_kernel": True, "login_hook": True, "artifact_source": mirror.URL}
    pins["checksums"] = json.loads(paths.CHECKSUMS.read_text())
    extra = {"ansible_python_interpreter": "/usr/bin/python3", **{f"ascend_{name}": pins[name] for name in pins}}
    output = hosts.run(
        HOST,
        "LC_ALL=C.UTF-8 ASCEND_RT_VISIBLE_DEVICES=1,3 ansible-playbook -i localhost, -c local "
        f"-e {shlex.quote(json.dumps(extra))} /opt/lab/collection/site.yml </dev/null",
        user="ops",
    ).stdout
    assert "changed=0 " in output
    assert {entry["device"] for entry in hosts.computations(HOST)} == {4, 6}
    assert (
        json.loads(hosts.run(HOST, "cat reports/cluster.json", user="ops").stdout)["hosts"]["localhost"]["status"]
        == "verified"
    )


@pytest.mark.reads("mpi_source")
@pytest.mark.parametrize(("name", "stack"), [(HOST, "/home/ops/ascend-stack"), ("mpi_source", "/opt/ascend-stack")])
def test_a_real_kernel_starts_with_canns_environment(name, stack):
    venv = f"{stack}/releases/9.0.0/venv"
    output = hosts.run(name, f"{venv}/bin/python -c {shlex.quote(READ_KERNEL_ENVIRONMENT)}", user="ops").stdout
    prefix, at_start = json.loads(output)
    environment = dict(entry.split("=", 1) for entry in at_start.split("\0") if entry)
    assert prefix == f"{stack}/releases/9.0.0/builds/1/venv"
    assert "/cann-9.0.0/lib64" in environment["LD_LIBRARY_PATH"]
