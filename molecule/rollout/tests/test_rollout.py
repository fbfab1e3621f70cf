"""Two A2 nodes on CANN 8.5.0, and one built by hand on 8.2.RC1."""

import re

import pytest

from tests.jobs import computes, job_on
from tests.lab import hosts
from tests.playbook import ROOT, SPARES, Running, play

CANARY, SECOND, OLD = "spare_a2", "mpi_source", "handmade"
PAIR = f"{CANARY},{SECOND}"
INVENTORIES = [*SPARES, ROOT / "molecule/rollout/inventory"]
LINKS = ("/usr/local/Ascend/cann", "/usr/local/Ascend/nnal/atb/latest", "/opt/ascend-stack/current")


def start(limit, *options, slurm=None, **variables):
    hook = {"env": slurm.variables, "rollout_hook": "slurm"} if slurm else {}
    return Running(INVENTORIES, limit, *options, playbook="playbooks/rollout.yml", **hook, **variables)


def rollout(limit, *options, **variables):
    return start(limit, *options, **variables).finish()


def active(host):
    targets = hosts.run(host, f"readlink -e {' '.join(LINKS)}", check=False).stdout.split()
    return {target.rpartition("/")[2].removeprefix("cann-") for target in targets}


def statuses(outcome):
    return {name: host["status"] for name, host in outcome.hosts.items()}


@pytest.mark.reads(CANARY, SECOND, OLD)
def test_a_dry_run_shows_the_schedule_and_what_cannot_be_switched_back(slurm):
    outcome = rollout(f"{PAIR},{OLD}", "--check", slurm=slurm, cann_version="9.0.0", allow_irreversible=True)
    output = " ".join(outcome.output.split())
    assert outcome.rc == 0
    assert f"3 to change: first {CANARY},{OLD}, then batches of 1" in output
    assert output.count("no switch back") == 2
    assert "reinstall of NNAL 8.5.0" in output
    assert "fresh install of 8.2.RC1" in output
    assert {slurm.state(host) for host in outcome.hosts} == {"idle"}


@pytest.mark.changes(CANARY, SECOND)
def test_a_missing_package_takes_no_node_out_of_service(slurm, tmp_path):
    (tmp_path / "source").mkdir()
    empty = {"artifact_source": str(tmp_path / "source"), "cache_path": str(tmp_path / "cache")}
    outcome = rollout(PAIR, slurm=slurm, cann_version="9.0.0", **empty)
    assert outcome.rc == 2
    assert "download-failed" in outcome.findings(CANARY, "error")
    assert "pip-conflict" in rollout(PAIR, slurm=slurm, pypto_version="0.9.9").findings(CANARY, "error")
    assert [slurm.state(CANARY), slurm.state(SECOND)] == ["idle", "idle"]


def a_canary_that_fails_keeps_its_old_stack_stays_drained_and_stops_the_rest(slurm, node):
    hosts.set_fault(CANARY, "chip-wrong-numbers", "3")
    outcome = rollout(PAIR, slurm=slurm, cann_version="9.0.0", rollout_max_failures=5)
    assert (outcome.rc, statuses(outcome)) == (2, {CANARY: "failed", SECOND: "not_started"})
    assert {"verification-failed", "left-drained"} <= set(outcome.findings(CANARY))
    assert "canary" in outcome.findings(SECOND)["rollout-stopped"]["cause"]
    assert (active(CANARY), computes(CANARY)) == ({"8.5.0"}, "8.5.0")
    assert [slurm.state(CANARY), slurm.state(SECOND)] == ["drained", "idle"]
    assert hosts.calls(SECOND) == []
    assert node(SECOND).file("/opt/ascend-stack/cache/Ascend-cann-toolkit_9.0.0_linux-x86_64.run").exists


def the_next_rollout_resumes_it_and_defers_a_node_whose_chips_stay_held(slurm):
    with job_on(SECOND, 2) as pid:
        outcome = rollout(PAIR, slurm=slurm, cann_version="9.0.0", rollout_wait=3)
    assert (outcome.rc, statuses(outcome)) == (0, {CANARY: "verified", SECOND: "deferred"})
    assert f"process {pid}" in outcome.findings(SECOND)["rollout-deferred"]["evidence"][0]
    assert "left-drained" not in outcome.findings(SECOND)
    assert (active(CANARY), active(SECOND)) == ({"9.0.0"}, {"8.5.0"})
    assert [slurm.state(CANARY), slurm.state(SECOND)] == ["idle", "idle"]
    assert hosts.calls(CANARY) == hosts.calls(SECOND) == []


def a_job_is_waited_for_the_whole_stack_follows_the_pin_and_anothers_drain_stays(slurm):
    gate = slurm.folder / "job-may-end"
    slurm("sbatch", f"--nodelist={SECOND}", f"--wrap=until [ -e {gate} ]; do sleep 1; done; touch {gate}.done")
    run = start(PAIR, slurm=slurm, cann_version="9.0.0")
    run.until(lambda: slurm.state(SECOND) == "allocated")
    slurm("scontrol", "update", f"NodeName={SECOND}", "State=DRAIN", "Reason=a fan")
    run.until(lambda: run.has_printed(f"{SECOND}: waiting for R job"))
    assert hosts.calls(SECOND) == []
    gate.touch()
    outcome = run.finish()
    assert gate.with_suffix(".done").exists()
    assert (outcome.rc, statuses(outcome)) == (0, {CANARY: "verified", SECOND: "verified"})
    wanted = {"cann": "9.0.0", "torch_npu": "2.8.0.post4", "pypto": "0.2.0", "pto_isa": "cann"}
    assert wanted.items() <= outcome.hosts[SECOND]["versions"].items()
    assert (outcome.changed(CANARY), computes(SECOND)) == (0, "9.0.0")
    assert "a fan" in outcome.findings(SECOND)["still-drained"]["evidence"][0]
    assert [slurm.state(CANARY), slurm.state(SECOND)] == ["idle", "drained"]


@pytest.mark.changes(CANARY, SECOND)
def test_a_rollout_stops_at_a_failed_canary_and_later_ones_finish_it_around_the_jobs(slurm, node):
    a_canary_that_fails_keeps_its_old_stack_stays_drained_and_stops_the_rest(slurm, node)
    hosts.clear_faults(CANARY)
    hosts.run(CANARY, ": > /var/log/lab/calls.jsonl")
    the_next_rollout_resumes_it_and_defers_a_node_whose_chips_stay_held(slurm)
    a_job_is_waited_for_the_whole_stack_follows_the_pin_and_anothers_drain_stays(slurm)


@pytest.mark.uses_up(OLD)
def test_the_crossing_from_the_old_layout_with_firmware_before_the_driver_and_one_reboot(node):
    pins = {"cann_version": "9.0.0", "driver_version": "25.5.1", "firmware_version": "7.8.0.6.201"}
    assert "irreversible-change" in rollout(OLD, **pins).findings(OLD, "error")
    pins["allow_irreversible"] = True
    assert "reboot-pending" in rollout(OLD, **pins, allow_reboot=False).findings(OLD, "error")
    outcome = rollout(OLD, **pins)
    assert (outcome.rc, outcome.status(OLD), computes(OLD)) == (0, "verified", "9.0.0")
    installs = [(call["package"].split("_")[0].rpartition("-")[2], call["args"][1]) for call in hosts.calls(OLD)]
    assert installs == [
        ("firmware", "--upgrade"),
        ("driver", "--upgrade"),
        ("toolkit", "--upgrade"),
        ("ops", "--install"),
    ]
    assert len(re.findall(r"Reboot if it is due and safe.*\nchanged", outcome.output)) == 1
    assert not node(OLD).file("/usr/local/Ascend/ascend-toolkit/8.2.RC1").exists


def own_hook(tmp_path, on_drain):
    """A hook that records its calls."""
    hook = tmp_path / "my hook.sh"
    hook.write_text(
        f'#!/bin/sh\necho "$1 $2" >> {tmp_path}/calls\nif [ "$1 $2" = "drain {CANARY}" ]; then {on_drain}; fi\n'
    )
    return {"rollout_hook": str(hook), "rollout_canary": 0, "cann_version": None}


@pytest.mark.changes(CANARY, SECOND)
def test_a_failure_within_the_budget_does_not_stop_the_next_batch(tmp_path):
    limits = {"rollout_batch": 1, "rollout_max_failures": 1}
    outcome = rollout(PAIR, **own_hook(tmp_path, "exit 1"), **limits, hccn_subnet="10.20.0.0/16")
    assert "address_0=10.20.0.18" in hosts.run(SECOND, "cat /etc/hccn.conf").stdout
    assert (outcome.rc, statuses(outcome)) == (2, {CANARY: "failed", SECOND: "verified"})
    assert "hook-failed" in outcome.findings(CANARY, "error")
    assert (tmp_path / "calls").read_text() == f"drain {CANARY}\ndrain {SECOND}\nidle {SECOND}\nresume {SECOND}\n"


@pytest.mark.changes(CANARY, SECOND, OLD)
def test_a_host_that_drops_out_beside_a_healthy_one_stops_the_next_batch(tmp_path):
    settings = own_hook(tmp_path, f"touch {tmp_path}/drained; until [ -e {tmp_path}/cut ]; do sleep 0.2; done")
    run = start(f"{CANARY},{OLD},{SECOND}", **settings, device_id=2, rollout_batch=2)
    run.until((tmp_path / "drained").exists)
    hosts.run(CANARY, "systemctl stop ssh; pkill sshd")
    (tmp_path / "cut").touch()
    outcome = run.finish()
    hosts.run(CANARY, "systemctl start ssh")
    assert (outcome.rc, statuses(outcome)) == (4, {CANARY: "unreachable", OLD: "verified", SECOND: "not_started"})
    assert f"resume {CANARY}" not in (tmp_path / "calls").read_text()


@pytest.mark.uses_up(SECOND)
def test_uninstalling_all_leaves_the_driver_until_it_is_named():
    def uninstall(layers):
        assert play(SPARES, SECOND, playbook="playbooks/uninstall.yml", uninstall=layers).rc == 0
        ran = [call["package"].removeprefix("/usr/local/Ascend/").partition("/")[0] for call in hosts.calls(SECOND)]
        left = hosts.run(SECOND, "ls /usr/local/Ascend; cd /opt/ascend-stack; ls driver-files.json", check=False)
        return ran, left.stdout.split()

    assert uninstall("all") == (["cann-8.5.0"], ["driver", "firmware", "driver-files.json"])
    assert uninstall("driver") == (["cann-8.5.0", "firmware", "driver"], [])
