"""What the first run left on bare nodes, and what later runs do."""

import re
from collections import Counter

import pytest

from tests.lab import hosts, mirror
from tests.playbook import LAB, play

EXPECTED = {
    "a2": {"chips": 8, "cann": "8.5.0", "driver": "25.5.0", "torch_npu": "2.8.0.post2", "pypto": "0.1.2"},
    "a3": {"chips": 16, "cann": "9.0.0", "driver": "25.5.1", "torch_npu": "2.8.0.post4", "pypto": "0.2.0"},
}
INSTALLERS = {
    "a2": [
        "Ascend-hdk-910b-npu-driver_25.5.0_linux-x86-64.run",
        "Ascend-hdk-910b-npu-firmware_7.8.0.5.216.run",
        "Ascend-cann-toolkit_8.5.0_linux-x86_64.run",
        "Ascend-cann-910b-ops_8.5.0_linux-x86_64.run",
    ],
    "a3": [
        "Atlas-A3-hdk-npu-driver_25.5.1_linux-x86-64.run",
        "Atlas-A3-hdk-npu-firmware_7.8.0.6.201.run",
        "Ascend-cann-toolkit_9.0.0_linux-x86_64.run",
        "Ascend-cann-A3-ops_9.0.0_linux-x86_64.run",
    ],
}
SHARED_FILES = {
    "torch-2.8.0+cpu-cp311-cp311-manylinux_2_28_x86_64.whl",
    "json-3.11.3.tar.gz",
    "libboundscheck-v1.1.16.tar.gz",
}
PTO_ISA = "pto-isa-316069dac1d58a001dcd7392dd13bcf49d79628a.tar.gz"
npu_nodes = pytest.mark.parametrize("name", ["a2", "a3"])


@pytest.fixture(scope="module")
def later_run():
    def traces():
        return [hosts.calls(name) + hosts.computations(name) for name in EXPECTED], mirror.requests()

    before = traces()
    outcome = play(LAB, "all", "-vvv")
    return outcome, before, traces()


@npu_nodes
def test_a_node_got_its_own_packages_alone_in_the_vendors_order(name, node):
    assert [call["package"] for call in hosts.calls(name)] == INSTALLERS[name]
    cached = set(node(name).check_output("ls /opt/ascend-stack/cache").split())
    # Only CANN 8.5.0's headers fall short of its PyPTO.
    assert cached == {*INSTALLERS[name], *SHARED_FILES, *([PTO_ISA] if name == "a2" else [])}


def test_the_cpu_node_got_no_vendor_package(node):
    assert not node("cpu").file("/usr/local/Ascend").exists
    assert not node("cpu").file("/opt/ascend-stack/cache").exists
    assert not node("cpu").user("HwHiAiUser").exists


def test_each_file_was_downloaded_once_for_the_cluster():
    downloads = Counter(request["file"] for request in mirror.requests() if request["status"] == 200)
    assert downloads == dict.fromkeys([*INSTALLERS["a2"], *INSTALLERS["a3"], *SHARED_FILES, PTO_ISA], 1)


@npu_nodes
def test_every_chip_computed_as_the_user_and_pypto_ran_on_one(name, node):
    computed = hosts.computations(name)
    assert {(entry["run_mode"], entry["uid"]) for entry in computed} == {("npu", node(name).user("ops").uid)}
    assert {entry["device"] for entry in computed if entry["library"] != "pypto"} == set(range(EXPECTED[name]["chips"]))
    assert len([entry for entry in computed if entry["library"] == "pypto"]) == 1


@npu_nodes
def test_the_user_can_reach_the_chips_and_build_pypto(name, node):
    assert "HwHiAiUser" in node(name).user("ops").groups
    assert node(name).file("/opt/ascend-stack/third_party").user == "ops"
    assert node(name).file("/opt/ascend-stack/third_party/json-3.11.3.tar.gz").is_file
    assert all(node(name).exists(tool) for tool in ("g++", "cmake", "make", "ninja"))


def test_a_later_run_changes_nothing_and_stays_within_12_executions(later_run):
    outcome, before, after = later_run
    assert outcome.rc == 0
    assert [outcome.changed(name) for name in ("a2", "a3", "cpu")] == [0, 0, 0]
    assert after == before
    executions = Counter(re.findall(r"SSH: EXEC .*Port=(\d+)", outcome.output))
    assert len(executions) == 3
    assert max(executions.values()) <= 12


@npu_nodes
def test_the_report_describes_an_npu_node(name, later_run):
    report, expected = later_run[0].hosts[name], dict(EXPECTED[name])
    assert report["status"] == "verified"
    assert (report["verification"]["mode"], report["verification"]["passed"]) == ("npu", True)
    assert report["versions"]["chip_count"] == expected.pop("chips")
    assert expected.items() <= report["versions"].items()
    assert report["versions"]["pto_isa"] == ("cann" if name == "a3" else PTO_ISA.removesuffix(".tar.gz"))


def test_the_cpu_node_computed_real_numbers(later_run):
    report = later_run[0].hosts["cpu"]
    assert (report["status"], report["verification"]["mode"]) == ("verified", "cpu")
    assert 0 < report["verification"]["max_error"] < 1e-5
    assert report["versions"]["pypto"] == "0.2.0"


def test_env_setup_gives_a_user_a_working_stack():
    script = "set -eu; . /opt/ascend-stack/env_setup.sh; python -c 'import torch_npu, pypto'; ascend-idle-chips"
    assert hosts.run("a2", script, user="ops").stdout.split() == [str(chip) for chip in range(8)]


def test_a_cpu_node_exports_no_cann_variable():
    exported = hosts.run("cpu", ". /opt/ascend-stack/env_setup.sh; env", user="ops").stdout
    assert "VIRTUAL_ENV=/opt/ascend-stack/releases/cpu/builds/1/venv" in exported
    assert not re.search(r"^(ASCEND|TOOLCHAIN|PTO_|LD_LIBRARY_PATH|PYTHONPATH)", exported, re.MULTILINE)


def test_the_connection_does_not_compress_what_is_compressed(later_run):
    executions = [line for line in later_run[0].output.splitlines() if "SSH: EXEC" in line]
    assert executions
    assert not [line for line in executions if " -C " in line]
