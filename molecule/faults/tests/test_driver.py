"""A bare A2 node, whose driver and firmware take root and reboots."""

import pytest

from tests.jobs import job_on
from tests.lab import hosts
from tests.playbook import SPARES, play

HOST = "spare_a2"
pytestmark = pytest.mark.uses_up(HOST)


def site(*options, **variables):
    return play(SPARES, HOST, *options, **{"allow_reboot": False, **variables})


def installed():
    return [call["package"] for call in hosts.calls(HOST)]


def test_blocking_findings_come_together_before_any_change(node):
    hosts.run(HOST, "mkdir -m 750 /srv/closed")
    outcome = site(
        accept_eula="false",
        chip="A3",
        install_path="/srv/closed/Ascend",
        stack_path="/mnt/small/stack",
        torch_npu_version="2.8.0",
    )
    assert (outcome.rc, outcome.status(HOST), outcome.changed(HOST)) == (2, "blocked", 0)
    assert set(outcome.findings(HOST, "error")) == {
        "eula-not-accepted",
        "chip-unexpected",
        "prefix-permissions",
        "disk-space",
        "framework-cann-mismatch",
    }
    assert not node(HOST).file("/mnt/small/stack").exists


def test_a_missing_file_is_named_before_any_install():
    outcome = site(driver_version="25.5.2")
    assert (outcome.rc, installed()) == (2, [])
    fix = outcome.findings(HOST)["download-failed"]["fix"]
    assert "Ascend-hdk-910b-npu-driver_25.5.2_linux-x86-64.run in ascend_artifact_source" in fix


def test_the_download_tag_only_stages_and_needs_no_licence(node):
    first = site("--tags", "download", accept_eula=False, artifact_pull=True)
    assert (first.rc, installed()) == (0, [])
    assert "Ascend-cann-910b-ops_9.0.0_linux-x86_64.run" in node(HOST).file("/opt/ascend-stack/cache").listdir()
    assert not node(HOST).user("HwHiAiUser").exists
    assert site("--tags", "download").changed(HOST) == 0


def firmware_that_failed_after_the_driver_is_still_owed():
    hosts.set_fault(HOST, "firmware-fails")
    assert site().findings(HOST, "error").keys() == {"installer-failed"}
    hosts.clear_faults(HOST)
    hosts.set_fault(HOST, "firmware-exits-2")
    hosts.set_fault(HOST, "installer-does-nothing", "toolkit")
    outcome = site()
    assert [package.split("_")[0].split("-")[-1] for package in installed()] == [
        "driver",
        "firmware",
        "firmware",
        "toolkit",
    ]
    hosts.clear_faults(HOST)
    assert (
        "exited with 0, and toolkit 9.0.0 is not there" in outcome.findings(HOST, "error")["installer-failed"]["cause"]
    )


def a_half_finished_install_is_repaired_and_the_reboot_stays_pending():
    hosts.set_fault(HOST, "toolkit-fails-halfway")
    assert "exited with 4" in site().findings(HOST, "error")["installer-failed"]["cause"]
    hosts.clear_faults(HOST)
    repair, again = site(), site()
    assert repair.findings(HOST)["installer-failed"]["action"].startswith("installed Ascend-cann-toolkit")
    for outcome in (repair, again):
        assert (outcome.rc, outcome.status(HOST)) == (0, "reboot_pending")
        assert "reboot-pending" in outcome.findings(HOST)
    assert again.changed(HOST) == 0
    assert hosts.computations(HOST) == []


def a_busy_node_is_not_rebooted_and_an_idle_one_is():
    hosts.start_idle_container(HOST)
    assert site(allow_reboot=True).status(HOST) == "reboot_pending"
    hosts.run(HOST, "docker stop idle-job")
    outcome = site(allow_reboot=True)
    assert (outcome.status(HOST), outcome.findings(HOST)) == ("verified", {})


def a_driver_change_names_the_process_and_the_idle_container_that_hold_chips():
    calls = hosts.calls(HOST)
    hosts.start_idle_container(HOST)
    with job_on(HOST, 2) as pid:
        outcome = site(driver_version="26.0.RC1", allow_reboot=True)
    hosts.run(HOST, "docker stop idle-job")
    holders = "\n".join(outcome.findings(HOST, "error")["chips-held"]["evidence"])
    assert f"process {pid} (sleep)" in holders
    assert "(idle-job)" in holders
    assert hosts.calls(HOST) == calls


def an_upgrade_flashes_the_firmware_first_and_a_downgrade_is_refused():
    hosts.run(HOST, ": > /var/log/lab/calls.jsonl")
    outcome = site(driver_version="26.0.RC1", firmware_version="9.0.0.0.205", allow_reboot=True)
    assert outcome.status(HOST) == "verified"
    assert [(call["package"].split("_")[1], call["rc"]) for call in hosts.calls(HOST)] == [
        ("9.0.0.0.205.run", 0),
        ("26.0.rc1", 2),
    ]
    assert "irreversible-change" in site(driver_version="25.5.1").findings(HOST, "error")


def test_a_first_install_outlasts_each_fault_and_an_upgrade_waits_for_the_chips():
    firmware_that_failed_after_the_driver_is_still_owed()
    a_half_finished_install_is_repaired_and_the_reboot_stays_pending()
    a_busy_node_is_not_rebooted_and_an_idle_one_is()
    a_driver_change_names_the_process_and_the_idle_container_that_hold_chips()
    an_upgrade_flashes_the_firmware_first_and_a_downgrade_is_refused()
