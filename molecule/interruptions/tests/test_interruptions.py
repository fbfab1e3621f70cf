"""After each fault the previous stack still works, or the report says that it may not; and the next run goes on."""

import json

import pytest

from tests.jobs import computes
from tests.lab import containers, hosts
from tests.lab.shell import podman
from tests.playbook import SPARES, Running, converger, play

HOST = "spare_a2"
STACK, PREFIX = "/opt/ascend-stack", "/usr/local/Ascend"
BUILD = "[A]nsiballZ_environment_build"
pytestmark = pytest.mark.changes(HOST)


def start(*options, **variables):
    return Running(SPARES, HOST, *options, **{"cann_version": "9.0.0", **variables})


def site(*options, **variables):
    return start(*options, **variables).finish()


def shell(script):
    return hosts.run(HOST, script, check=False).stdout.strip()


def runs(pattern):
    """The brackets keep the search from finding itself."""
    return lambda: shell(f"pgrep -f '[{pattern[0]}]{pattern[1:]}'")


def held_in_the_build():
    """Stops the next build once numpy is in it. From inside, since uv is done before one look from outside is."""
    made = f"find {STACK}/releases/9.0.0/builds -name 'numpy-*.dist-info' -newer /run/watching | grep -q ."
    hosts.run(HOST, "rm -f /run/held; touch /run/watching")
    hold = f"until {made} && pkill -STOP -f '{BUILD}'; do sleep 0.05; done 2>/dev/null; touch /run/held"
    hosts.run(HOST, hold, background=True)
    return lambda: shell("ls /run/held")


def cut_power():
    podman("restart", "--time", "0", hosts.container(HOST))
    containers.wait_for_ssh(HOST)


def installed():
    return [call["package"] for call in hosts.calls(HOST)]


@pytest.fixture(scope="session")
def converge():
    return converger([*SPARES, "molecule/interruptions/inventory"])


@pytest.fixture(autouse=True)
def fresh_log(at_the_baseline):
    forget_faults_and_calls()


def forget_faults_and_calls():
    hosts.clear_faults(HOST)
    hosts.run(HOST, ": > /var/log/lab/calls.jsonl")


def test_a_full_disk_and_a_cache_that_others_can_write_to_are_refused_beforehand():
    assert "disk-space" in site(stack_path="/mnt/small/stack").findings(HOST, "error")
    hosts.run(HOST, f"chmod 777 {STACK}/cache")
    outcome = site()
    hosts.run(HOST, f"chmod 755 {STACK}/cache")
    assert (outcome.status(HOST), installed()) == ("blocked", [])
    assert f"{STACK}/cache can be written" in outcome.findings(HOST)["prefix-permissions"]["cause"]


def a_node_that_restarts_in_an_installer_gets_its_vendor_link_back():
    hosts.set_fault(HOST, "installer-slow", "4")
    # Held from inside: on a busy machine, one look from outside can take longer than the installer.
    hosts.run(HOST, "until pkill -STOP -f '[9]10b-ops_9.0.0'; do sleep 0.1; done", background=True)
    run = start()
    run.until(runs("910b-ops_9.0.0"))
    cut_power()
    assert {"step-interrupted", "previous-stack-kept"} <= set(run.finish().findings(HOST))
    assert (shell(f"readlink {PREFIX}/cann"), computes(HOST)) == (f"{PREFIX}/cann-9.0.0", "8.5.0")
    unpinned = site(cann_version=None)
    assert (unpinned.status(HOST), unpinned.hosts[HOST]["versions"]["cann"]) == ("verified", "8.5.0")
    assert (shell(f"readlink {PREFIX}/cann"), shell(f"ls {STACK}/tmp")) == (f"{PREFIX}/cann-8.5.0", "")


def a_second_run_is_refused_a_dead_one_is_waited_for_and_pip_is_cut_off_by_a_restart():
    hosts.set_fault(HOST, "installer-slow", "600")
    first = start()
    first.until(runs("910b-ops_9.0.0"))
    second = site()
    assert (second.status(HOST), list(second.findings(HOST))) == ("blocked", ["another-run"])
    first.kill()
    third = start()
    third.until(lambda: third.has_printed("waiting for the end of an earlier run"))
    hosts.clear_faults(HOST)
    is_held = held_in_the_build()
    hosts.run(HOST, "pkill -f '[l]abnode install'")
    third.until(is_held)
    cut_power()
    assert {"step-interrupted", "previous-stack-kept"} <= set(third.finish().findings(HOST))
    assert computes(HOST) == "8.5.0"


def ssh_cut_in_pip_is_ridden_out_and_a_restart_in_the_verification_switches_nothing():
    hosts.set_fault(HOST, "chip-hangs", "0")
    is_held, run = held_in_the_build(), start()
    run.until(is_held)
    hosts.run(HOST, f"systemctl stop ssh; pkill sshd; pkill -CONT -f '{BUILD}'; sleep 10; systemctl start ssh")
    run.until(runs("softmax_check.py"))
    cut_power()
    assert "softmax" in run.finish().findings(HOST, "error")["step-interrupted"]["cause"]
    hosts.clear_faults(HOST)
    assert computes(HOST) == "8.5.0"


def the_next_plain_run_converges():
    assert site().status(HOST) == "verified"
    assert (computes(HOST), installed()) == ("9.0.0", [])
    assert site().changed(HOST) == 0


def test_an_upgrade_outlasts_restarts_a_second_run_and_a_cut_connection():
    assert site("--tags", "download").rc == 0
    a_node_that_restarts_in_an_installer_gets_its_vendor_link_back()
    forget_faults_and_calls()
    a_second_run_is_refused_a_dead_one_is_waited_for_and_pip_is_cut_off_by_a_restart()
    forget_faults_and_calls()
    ssh_cut_in_pip_is_ridden_out_and_a_restart_in_the_verification_switches_nothing()
    forget_faults_and_calls()
    the_next_plain_run_converges()


def after_a_kernel_update_missing_headers_are_named_and_the_driver_is_left():
    hosts.run(HOST, "rm /lib/modules/*/updates/drv_pcie_host.ko; mv /usr/src/linux-headers-* /root")
    cut_power()
    outcome = site(cann_version=None)
    hosts.run(HOST, "mv /root/linux-headers-* /usr/src")
    assert "linux-headers-" in outcome.findings(HOST, "error")["driver-build-failed"]["fix"]
    assert "stack-suspect" not in outcome.findings(HOST)
    assert (outcome.hosts[HOST]["versions"]["chip"], installed()) == ("a2", [])
    assert "Version=25.5.0" in shell(f"cat {PREFIX}/driver/version.info")


def a_restart_in_the_rebuild_is_reported_and_the_same_driver_is_then_built_and_nothing_else():
    hosts.set_fault(HOST, "installer-slow", "600")
    run = start(cann_version=None)
    run.until(runs("labnode install"))
    # As far as the installer gets before it builds.
    hosts.run(HOST, f"rm -r {PREFIX}/driver")
    cut_power()
    assert {"step-interrupted", "stack-suspect"} <= set(run.finish().findings(HOST, "error"))
    hosts.clear_faults(HOST)
    boot = shell("cat /proc/sys/kernel/random/boot_id")
    outcome = site(cann_version=None, hold_kernel=True)
    assert (outcome.status(HOST), installed()) == ("verified", ["Ascend-hdk-910b-npu-driver_25.5.0_linux-x86-64.run"])
    assert shell("cat /proc/sys/kernel/random/boot_id") == boot


def a_held_kernel_has_no_candidate_until_the_hold_is_lifted():
    candidate = "apt-cache policy linux-image-amd64 | awk '/Candidate/ {print $2}'"
    assert shell(candidate) == "(none)"
    site(cann_version=None)
    assert shell(candidate)[0].isdigit()


def test_a_driver_that_lost_its_kernel_is_rebuilt_despite_missing_headers_and_a_restart():
    after_a_kernel_update_missing_headers_are_named_and_the_driver_is_left()
    a_restart_in_the_rebuild_is_reported_and_the_same_driver_is_then_built_and_nothing_else()
    a_held_kernel_has_no_candidate_until_the_hold_is_lifted()


def test_links_that_are_slow_after_a_restart_are_waited_for(tmp_path):
    (tmp_path / "fabric.ini").write_text(f"{HOST} ascend_hccn_subnet=10.20.0.0/16 ascend_hccn_index=0\n")
    hosts.set_fault(HOST, "link-slow", "70")
    cut_power()
    outcome = play([*SPARES, str(tmp_path / "fabric.ini")], HOST)
    assert (outcome.status(HOST), {"links-down", "hccl-config"} & set(outcome.findings(HOST))) == ("verified", set())


def driver_layer(**variables):
    return site("--tags", "driver", cann_version=None, verify="never", **variables)


@pytest.mark.uses_up(HOST)
def test_a_failed_reinstall_is_repaired_with_its_access_and_the_exporter_outlives_both_and_the_reboot():
    agent = "systemctl is-active npu-exporter.service npu-exporter.timer"
    hosts.start_exporter(HOST)
    hosts.set_fault(HOST, "driver-fails-halfway")
    assert "driver-build-failed" in driver_layer(driver_for_all=True).findings(HOST, "error")
    assert (shell(agent), shell(f"ls {PREFIX}/driver/version.info")) == ("active\nactive", "")
    hosts.clear_faults(HOST)
    boot = shell("cat /proc/sys/kernel/random/boot_id")
    assert driver_layer().rc == 0
    assert shell("cat /proc/sys/kernel/random/boot_id") != boot
    assert (shell(agent), shell("stat -c %a /dev/davinci0")) == ("active\nactive", "666")


def test_a_virtual_machine_is_not_flashed_and_owes_no_firmware():
    hosts.make_virtual(HOST)
    hosts.run(HOST, f"""sed -i 's/"unfinished": \\[\\]/"unfinished": ["firmware"]/' {STACK}/state.json""")
    outcome = driver_layer(firmware_version="7.8.0.6.201")
    hosts.run(HOST, "rm /etc/lab/virtual /usr/local/bin/systemd-detect-virt")
    assert (outcome.rc, installed(), json.loads(shell(f"cat {STACK}/state.json"))["unfinished"]) == (0, [], [])
    assert "firmware install: owed -> dropped" in outcome.hosts[HOST]["changes"]
