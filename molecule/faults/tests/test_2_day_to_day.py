"""The verified A2 node of the first file, with jobs on it and people changing it."""

import pytest

from tests.jobs import job_on
from tests.lab import hosts, mirror
from tests.playbook import SPARES, play

HOST = "spare_a2"
A3_OPS = f"{mirror.URL}/Ascend-cann-A3-ops_9.0.0_linux-x86_64.run"
CANN = "/usr/local/Ascend/cann-9.0.0"
VENV = "/opt/ascend-stack/releases/9.0.0/venv"


def site(*options, **variables):
    return play(SPARES, HOST, *options, **variables)


@pytest.fixture(autouse=True)
def no_leftover_faults():
    yield
    hosts.clear_faults(HOST)


def test_a_driver_change_names_the_process_and_the_idle_container_that_hold_chips():
    calls = hosts.calls(HOST)
    hosts.start_idle_container(HOST)
    with job_on(HOST, 2) as pid:
        outcome = site(driver_version="26.0.RC1")
    hosts.run(HOST, "docker stop idle-job")
    holders = "\n".join(outcome.findings(HOST, "error")["chips-held"]["evidence"])
    assert f"process {pid} (sleep)" in holders
    assert "(idle-job)" in holders
    assert hosts.calls(HOST) == calls


def test_a_busy_chip_is_left_alone_and_verified_once_it_is_idle():
    hosts.run(HOST, f"touch {CANN}/lib64/libascendcl.so; : > /var/log/lab/compute.jsonl")
    with job_on(HOST, 0):
        outcome = site()
        idle = hosts.run(HOST, ". /opt/ascend-stack/env_setup.sh; ascend-idle-chips", user="ops").stdout
    assert (outcome.rc, outcome.status(HOST)) == (0, "partial")
    assert outcome.hosts[HOST]["verification"]["unverified"] == ["chip 0"]
    assert {entry["device"] for entry in hosts.computations(HOST)} == set(range(1, 8))
    assert idle == "1 2 3 4 5 6 7\n"
    assert site().status(HOST) == "verified"


def test_a_hung_chip_fails_at_the_limit_and_leaves_no_process():
    hosts.set_fault(HOST, "chip-hangs", "3")
    with job_on(HOST, 7):
        outcome = site(verify="always", verify_timeout=15)
    assert "chip 3: it was stopped at its time limit" in outcome.findings(HOST)["verification-failed"]["cause"]
    assert hosts.run(HOST, "pgrep -f '[s]oftmax_check'", check=False).stdout == ""
    with job_on(HOST, 3):
        assert "chip 3 before" in site().findings(HOST, "error")["verification-failed"]["cause"]


def test_a_chip_missing_from_npu_smi_fails_the_node():
    hosts.set_fault(HOST, "chip-dropped", "4")
    assert "shows 7 chips, but the PCI bus has 8" in site().findings(HOST, "error")["device-unavailable"]["cause"]


def test_wrong_ops_a_stranger_te_and_an_edited_script_are_repaired(node):
    hosts.run(
        HOST,
        f"""set -e
        bash {CANN}/x86_64-linux/script/ops_uninstall.sh
        python3 -c 'import urllib.request; urllib.request.urlretrieve("{A3_OPS}", "a3.run")'
        bash a3.run --install --quiet
        {VENV}/bin/pip install te topi
        echo 'export EDITED=1' >> /opt/ascend-stack/env_setup.sh
        : > /var/log/lab/calls.jsonl""",
    )
    outcome = site(login_hook=True)
    assert outcome.status(HOST) == "verified"
    assert all(outcome.findings(HOST)[name]["action"] for name in ("ops-package-missing", "te-topi-stale"))
    assert [call["package"].split("/")[-1] for call in hosts.calls(HOST)] == [
        "ops_uninstall.sh",
        "Ascend-cann-910b-ops_9.0.0_linux-x86_64.run",
    ]
    assert not node(HOST).file(f"{VENV}/lib/python3.11/site-packages/te").exists
    assert not node(HOST).file("/opt/ascend-stack/env_setup.sh").contains("EDITED")


def test_the_login_hook_loads_cann_but_not_the_venv_and_can_be_turned_off(node):
    login = hosts.run(HOST, "sh -lc env", user="ops").stdout
    assert f"{CANN}/opp/built-in/op_impl/ai_core/tbe" in login
    assert VENV not in login
    assert site("--tags", "env_scripts").changed(HOST) == 1
    assert not node(HOST).file("/etc/profile.d/npuops-ascend.sh").exists


def test_a_new_release_is_installed_beside_a_job_and_becomes_active_when_idle(node):
    def active():
        return [node(HOST).file(link).linked_to for link in ("/usr/local/Ascend/cann", "/opt/ascend-stack/current")]

    with job_on(HOST, 1):
        outcome = site(cann_version="v9.1.0")
    assert outcome.status(HOST) == "deferred"
    assert {"cann": "9.0.0", "cann_staged": "9.1.0"}.items() <= outcome.hosts[HOST]["versions"].items()
    assert active() == [CANN, "/opt/ascend-stack/releases/9.0.0"]
    outcome = site(cann_version="9.1.0")
    assert outcome.status(HOST) == "verified"
    assert {"cann": "9.1.0", "pypto": "0.2.1", "torch_npu": "2.9.0.post6"}.items() <= outcome.hosts[HOST][
        "versions"
    ].items()
    assert active() == ["/usr/local/Ascend/cann-9.1.0", "/opt/ascend-stack/releases/9.1.0"]


def test_an_upgrade_flashes_the_firmware_first_and_a_downgrade_is_refused():
    hosts.run(HOST, ": > /var/log/lab/calls.jsonl")
    outcome = site(driver_version="26.0.RC1", firmware_version="9.0.0.0.205")
    assert outcome.status(HOST) == "verified"
    assert [(call["package"].split("_")[1], call["rc"]) for call in hosts.calls(HOST)] == [
        ("9.0.0.0.205.run", 0),
        ("26.0.rc1", 2),
    ]
    assert "irreversible-change" in site(driver_version="25.5.1").findings(HOST, "error")
