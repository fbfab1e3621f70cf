"""A bare A2 node on which everything goes wrong once. The tests build on each other."""

import os
import pty
import subprocess

import pytest

from tests.lab import hosts
from tests.playbook import ROOT, SPARES, clean_environment, command, play

HOST = "spare_a2"


def site(*options, **variables):
    return play(SPARES, HOST, *options, **{"allow_reboot": False, **variables})


def installed():
    return [call["package"] for call in hosts.calls(HOST)]


@pytest.fixture(autouse=True)
def no_leftover_faults():
    yield
    hosts.clear_faults(HOST)


def test_blocking_findings_come_together_before_any_change(node):
    hosts.run(HOST, "mkdir -m 750 /srv/closed")
    outcome = site(
        accept_eula="false",
        chip="A3",
        install_path="/srv/closed/Ascend",
        stack_path="/mnt/small/stack",
        torch_npu_version="2.8.0.post2",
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


def test_confirmation_without_a_terminal_stops():
    outcome = site(confirm=True)
    assert (outcome.rc, outcome.changed(HOST)) == (2, 0)
    assert "no terminal" in outcome.findings(HOST)["not-confirmed"]["cause"]


def answer_on_a_terminal(answer, tmp_path, *options, **variables):
    keyboard, terminal = pty.openpty()
    argv = command(SPARES, "spare_a2,spare_a3", *options, report_path=str(tmp_path), **variables)
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), terminal)
    # setsid makes the terminal the run's own, as a login does.
    with subprocess.Popen(["setsid", "--ctty", "--wait", *argv], cwd=ROOT, env=clean_environment(), **streams) as run:
        os.close(terminal)
        screen = b""
        while b"Go on?" not in screen:
            screen += os.read(keyboard, 65536)
        subprocess.run(["sleep", "1"], check=True)
        os.write(keyboard, answer + b"\r")
        while b"The whole report" not in screen:
            screen += os.read(keyboard, 65536)
    return run.returncode, screen.decode()


def test_a_no_at_the_one_confirmation_stops_every_host(tmp_path, node):
    rc, screen = answer_on_a_terminal(b"n", tmp_path, confirm=True)
    assert rc == 2
    assert screen.count("Go on?") == 1
    assert "driver: absent -> 25.5.1  on 2: spare_a2, spare_a3" in screen
    assert not any(node(name).file("/opt/ascend-stack").exists for name in ("spare_a2", "spare_a3"))


def test_a_yes_goes_on_and_a_tag_limits_the_run_to_its_layer(tmp_path, node):
    rc, _ = answer_on_a_terminal(b"Y", tmp_path, "--tags", "third_party", confirm=True)
    assert rc == 0
    assert node(HOST).file("/opt/ascend-stack/third_party/json-3.11.3.tar.gz").is_file
    assert installed() == []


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


def test_firmware_that_failed_after_the_driver_is_still_owed():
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
    assert (
        "exited with 0, and toolkit 9.0.0 is not there" in outcome.findings(HOST, "error")["installer-failed"]["cause"]
    )


def test_a_half_finished_install_is_repaired_and_the_reboot_stays_pending():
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


def test_a_busy_node_is_not_rebooted_and_an_idle_one_is():
    hosts.start_idle_container(HOST)
    assert site(allow_reboot=True).status(HOST) == "reboot_pending"
    hosts.run(HOST, "docker stop idle-job")
    outcome = site(allow_reboot=True)
    assert (outcome.status(HOST), outcome.findings(HOST)) == ("verified", {})
