"""After each fault the previous stack still works, or the report says that it may not; and the next run goes on."""

import http.server
import json
import shlex
import tarfile
import threading

import pytest

from tests.jobs import computes
from tests.lab import containers, hosts, mirror, paths
from tests.lab.shell import podman
from tests.playbook import SPARES, Running, play

HOST = "spare_a2"
STACK, PREFIX = "/opt/ascend-stack", "/usr/local/Ascend"
TOOLKIT = "Ascend-cann-toolkit_9.0.0_linux-x86_64.run"


def start(*options, **variables):
    return Running(SPARES, HOST, *options, **{"cann_version": "9.0.0", **variables})


def site(*options, **variables):
    return start(*options, **variables).finish()


def shell(script):
    return hosts.run(HOST, script, check=False).stdout.strip()


def runs(pattern):
    """The brackets keep the search from finding itself."""
    return lambda: shell(f"pgrep -f '[{pattern[0]}]{pattern[1:]}'")


def cut_power():
    podman("restart", "--time", "0", hosts.container(HOST))
    containers.wait_for_ssh(HOST)


def installed():
    return [call["package"] for call in hosts.calls(HOST)]


@pytest.fixture(autouse=True)
def fresh_log_and_no_faults():
    hosts.clear_faults(HOST)
    hosts.run(HOST, ": > /var/log/lab/calls.jsonl")


class Origin(http.server.BaseHTTPRequestHandler):
    """Serves the lab's files, unless `server.fault` says otherwise."""

    def do_GET(self):
        fault, first = self.server.fault, int(self.headers.get("Range", "bytes=0-")[6:-1])
        self.server.offsets.append(first)
        if isinstance(fault, int):
            return self.send_error(fault)
        body = b"<html>Sign in</html>" if fault == "page" else (paths.MIRROR / self.path[1:]).read_bytes()[first:]
        self.send_response(206 if first else 200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body[: len(body) // 2] if fault in ("cut", "stall") else body)
        return self.server.released.wait() if fault == "stall" else None

    def log_message(self, *_):
        pass


@pytest.fixture
def origin():
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Origin) as server:
        server.fault, server.offsets, server.released = None, [], threading.Event()
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever).start()
        yield server
        server.released.set()
        server.shutdown()


@pytest.mark.parametrize(
    ("fault", "finding"),
    [(403, "download-failed"), (503, "download-failed"), ("cut", "download-failed"), ("page", "digest-mismatch")],
)
def test_a_bad_download_changes_nothing(origin, tmp_path, fault, finding):
    origin.fault = fault
    outcome = site(artifact_source=origin.url, cache_path=str(tmp_path))
    assert {finding, "previous-stack-kept"} <= set(outcome.findings(HOST))
    assert (outcome.rc, installed(), shell(f"ls {STACK}/cache/{TOOLKIT}")) == (2, [], "")


def test_the_controller_killed_in_a_stalled_download_leaves_an_honest_report_and_no_lock(origin, tmp_path):
    origin.fault = "stall"
    settings = {"artifact_source": origin.url, "cache_path": str(tmp_path)}
    run = start(**settings)
    run.until(lambda: origin.offsets)
    killed = run.kill()
    assert (killed.status(HOST), set(killed.findings(HOST))) == (
        "unverified",
        {"run-unfinished", "previous-stack-kept"},
    )
    assert site("--tags", "download", **{**settings, "artifact_source": mirror.URL}).rc == 0
    assert (shell(f"ls {STACK}/cache/{TOOLKIT}"), computes(HOST)) == (f"{STACK}/cache/{TOOLKIT}", "8.5.0")


def test_an_archive_that_reaches_outside_its_folder_is_never_unpacked(tmp_path):
    with tarfile.open(tmp_path / "pto-isa-odd.tar.gz", "w:gz") as archive:
        archive.addfile(tarfile.TarInfo("../../escaped"))
    outcome = site(cann_version=None, pto_isa_source=archive.name, lock_file=str(tmp_path / "lock.json"))
    assert "../../escaped" in outcome.findings(HOST, "error")["download-failed"]["cause"]
    assert (shell("find /opt -xdev -name escaped"), computes(HOST)) == ("", "8.5.0")


def test_a_full_disk_and_a_cache_that_others_can_write_to_are_refused_beforehand():
    assert "disk-space" in site(stack_path="/mnt/small/stack").findings(HOST, "error")
    hosts.run(HOST, f"chmod 777 {STACK}/cache")
    outcome = site()
    hosts.run(HOST, f"chmod 755 {STACK}/cache")
    assert (outcome.status(HOST), installed()) == ("blocked", [])
    assert f"{STACK}/cache can be written" in outcome.findings(HOST)["prefix-permissions"]["cause"]


@pytest.mark.parametrize(
    ("fault", "value", "cause"),
    [
        ("installer-does-nothing", "", "exited with 0"),
        ("installer-slow", "600", "stopped at its time limit"),
        ("toolkit-fails-halfway", "", "exited with 4"),
    ],
)
def test_an_installer_that_lies_hangs_or_fails_leaves_the_old_release_active(fault, value, cause):
    hosts.set_fault(HOST, fault, value)
    outcome = site(install_timeout=5 if fault == "installer-slow" else 3000)
    assert cause in outcome.findings(HOST, "error")["installer-failed"]["cause"]
    assert "previous-stack-kept" in outcome.findings(HOST)
    assert (shell(f"readlink {PREFIX}/cann"), computes(HOST)) == (f"{PREFIX}/cann-8.5.0", "8.5.0")
    assert not runs("labnode install")()


def test_a_node_that_restarts_in_an_installer_gets_its_vendor_link_back():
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


def test_a_second_run_is_refused_a_dead_one_is_waited_for_and_pip_is_cut_off_by_a_restart():
    hosts.set_fault(HOST, "installer-slow", "600")
    first = start()
    first.until(runs("910b-ops_9.0.0"))
    second = site()
    assert (second.status(HOST), list(second.findings(HOST))) == ("blocked", ["another-run"])
    first.kill()
    third = start()
    third.until(lambda: third.has_printed("waiting for the end of an earlier run"))
    hosts.clear_faults(HOST)
    hosts.run(HOST, "pkill -f '[l]abnode install'")
    third.until(lambda: shell(f"ls -d {STACK}/releases/9.0.0/venv/lib/*/site-packages/numpy/__init__.py"))
    cut_power()
    assert {"step-interrupted", "previous-stack-kept"} <= set(third.finish().findings(HOST))
    assert computes(HOST) == "8.5.0"


def test_ssh_cut_in_pip_is_ridden_out_and_a_restart_in_the_verification_switches_nothing():
    hosts.set_fault(HOST, "chip-hangs", "0")
    run = start()
    run.until(runs("pip --no-input"))
    hosts.run(HOST, "systemctl stop ssh; pkill sshd; sleep 10; systemctl start ssh")
    run.until(runs("softmax_check.py"))
    cut_power()
    assert "softmax" in run.finish().findings(HOST, "error")["step-interrupted"]["cause"]
    hosts.clear_faults(HOST)
    assert computes(HOST) == "8.5.0"


def test_the_next_plain_run_converges():
    assert site().status(HOST) == "verified"
    assert (computes(HOST), installed()) == ("9.0.0", [])
    assert site().changed(HOST) == 0


def test_an_npu_smi_that_hangs_fails_the_node_and_not_the_run():
    hosts.set_fault(HOST, "npu-smi-hangs")
    assert "time limit" in site().findings(HOST, "error")["device-unavailable"]["cause"]
    assert not runs("labnode npu-smi")()


def test_after_a_kernel_update_missing_headers_are_named_and_the_driver_is_left():
    hosts.run(HOST, "rm /lib/modules/*/updates/drv_pcie_host.ko; mv /usr/src/linux-headers-* /root")
    cut_power()
    outcome = site(cann_version=None)
    hosts.run(HOST, "mv /root/linux-headers-* /usr/src")
    assert "linux-headers-" in outcome.findings(HOST, "error")["driver-build-failed"]["fix"]
    assert "stack-suspect" not in outcome.findings(HOST)
    assert (outcome.hosts[HOST]["versions"]["chip"], installed()) == ("a2", [])
    assert "Version=25.5.0" in shell(f"cat {PREFIX}/driver/version.info")


def test_a_restart_in_the_rebuild_is_reported_and_the_same_driver_is_then_built_and_nothing_else():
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


def test_a_held_kernel_has_no_candidate_until_the_hold_is_lifted():
    candidate = "apt-cache policy linux-image-amd64 | awk '/Candidate/ {print $2}'"
    assert shell(candidate) == "(none)"
    site(cann_version=None)
    assert shell(candidate)[0].isdigit()


def test_links_that_are_slow_after_a_restart_are_waited_for(tmp_path):
    (tmp_path / "fabric.ini").write_text(f"{HOST} ascend_hccn_subnet=10.20.0.0/16 ascend_hccn_index=0\n")
    hosts.set_fault(HOST, "link-slow", "70")
    cut_power()
    outcome = play([*SPARES, str(tmp_path / "fabric.ini")], HOST)
    assert (outcome.status(HOST), {"links-down", "hccl-config"} & set(outcome.findings(HOST))) == ("verified", set())


def driver_layer(**variables):
    return site("--tags", "driver", cann_version=None, verify="never", **variables)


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
    hosts.run(HOST, "systemctl stop npu-exporter.timer npu-exporter.service")


def test_a_virtual_machine_is_not_flashed_and_owes_no_firmware():
    hosts.make_virtual(HOST)
    hosts.run(HOST, f"""sed -i 's/"unfinished": \\[\\]/"unfinished": ["firmware"]/' {STACK}/state.json""")
    outcome = driver_layer(firmware_version="7.8.0.6.201")
    hosts.run(HOST, "rm /etc/lab/virtual /usr/local/bin/systemd-detect-virt")
    assert (outcome.rc, installed(), json.loads(shell(f"cat {STACK}/state.json"))["unfinished"]) == (0, [], [])
    assert "firmware install: owed -> dropped" in outcome.hosts[HOST]["changes"]


def test_odd_characters_in_a_path_stay_text(tmp_path):
    path = "/opt/my \"odd\" 'stack' $(touch pwned) `touch pwned` {{ 6 * 7 }}"
    (tmp_path / "odd.yml").write_text(f"ascend_stack_path: !unsafe >-\n  {path}\n")
    options = ("-e", f"@{tmp_path}/odd.yml")
    assert "PyPTO cannot compile" in site(*options).findings(HOST, "error")["invalid-setting"]["cause"]
    assert site(*options, pypto_version="none", login_hook=True).status(HOST) == "verified"
    assert shell(f". {shlex.quote(path)}/env_setup.sh; command -v python") == f"{path}/releases/9.0.0/venv/bin/python"
    assert play(SPARES, HOST, *options, playbook="playbooks/uninstall.yml", uninstall="env_scripts,frameworks").rc == 0
    # CANN stays, and so does the list of its files.
    left = shell(f"ls {shlex.quote(path)}/releases/9.0.0; ls /etc/profile.d/npuops*").split()
    assert set(left) - {"nnal-files.json"} == {"cann-files.json"}
    assert shell("find / -xdev -name pwned -o -name '*stack*42'") == ""
