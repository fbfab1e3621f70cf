"""The Slurm hook against a real slurmctld and slurmd, with real jobs."""

import re
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.lab.shell import run

from .slurm_cluster import running_slurm, slurm_cluster
from .support import HOOKS, assert_refused, changed, free_ports, hook_caller, wait_for

NODES = ("n1", "n2")
# Root sees every job and partition. The capability lets this user read the clone, wherever it is.
AS_NOBODY = ("setpriv", "--reuid=nobody", "--inh-caps=+dac_read_search", "--ambient-caps=+dac_read_search")


@pytest.fixture(scope="module")
def cluster():
    with running_slurm(NODES) as slurm:
        yield slurm


@pytest.fixture
def slurm(cluster):
    yield cluster
    cluster.cancel_jobs()
    cluster("scontrol", "cancel_reboot", "n1", check=False)
    cluster("scontrol", "update", "NodeName=n1", "State=RESUME", check=False)
    wait_for(lambda: cluster.state("n1") == "idle", "n1 to return")


@pytest.fixture
def hook(slurm):
    return hook_caller("slurm.py", slurm.variables)


def status(slurm, node="n1"):
    text = slurm("scontrol", "show", "node", node)
    return re.search(r" State=(\S+)", text)[1], "".join(re.findall(r" Reason=(.*) \[", text))


def submit(slurm, *options):
    return slurm("sbatch", "--parsable", "--nodelist=n1", "--output=/dev/null", *options, "--wrap=sleep 100")


def job_field(slurm, job, field):
    return slurm("squeue", "--noheader", f"--jobs={job}", f"--format={field}")


def reach(slurm, job, state):
    wait_for(lambda: job_field(slurm, job, "%T") == state, f"job {job} to be {state}")


def idle_as_nobody(slurm):
    return run(*AS_NOBODY, HOOKS / "slurm.py", "idle", "n1", env=slurm.variables, check=False)


def test_a_drained_node_keeps_its_job_and_gets_no_new_one_until_resumed(slurm, hook):
    job = submit(slurm)
    reach(slurm, job, "RUNNING")
    assert changed(hook("drain", "n1"))
    assert not changed(hook("drain", "n1"))
    waiting = submit(slurm)
    busy = hook("idle", "n1", SQUEUE_USERS="nobody")
    assert (busy.returncode, busy.stdout) == (3, f"R job {job} of root\n")
    assert hook("idle", "n2").returncode == 0

    (slurm.folder / "hold").touch()
    slurm("scancel", job)
    reach(slurm, job, "COMPLETING")
    busy = hook("idle", "n1")
    assert (busy.returncode, busy.stdout) == (3, f"CG job {job} of root\n")
    (slurm.folder / "hold").unlink()
    wait_for(lambda: hook("idle", "n1").returncode == 0, "the hook to see no job")
    assert job_field(slurm, waiting, "%T") == "PENDING"

    assert changed(hook("resume", "n1"))
    assert not changed(hook("resume", "n1"))
    reach(slurm, waiting, "RUNNING")


def test_a_suspended_job_in_a_hidden_partition_counts(slurm):
    job = submit(slurm, "--partition=secret", "--uid=nobody")
    reach(slurm, job, "RUNNING")
    # A job that is suspended while it launches takes long to cancel.
    time.sleep(1)
    slurm("scontrol", "suspend", job)
    assert status(slurm)[0] == "IDLE"
    busy = idle_as_nobody(slurm)
    assert (busy.returncode, busy.stdout) == (3, f"S job {job} of nobody\n")


def test_a_job_hidden_by_private_data_counts(slurm):
    reach(slurm, submit(slurm), "RUNNING")
    busy = idle_as_nobody(slurm)
    assert (busy.returncode, busy.stdout) == (3, "n1 is ALLOCATED\n")


def test_a_node_whose_suspended_job_is_hidden_by_private_data_is_not_idle(slurm):
    job = submit(slurm)
    reach(slurm, job, "RUNNING")
    time.sleep(1)
    slurm("scontrol", "suspend", job)
    assert status(slurm)[0] == "IDLE"
    assert_refused(idle_as_nobody(slurm), "PrivateData=jobs hides jobs from nobody")


@pytest.mark.parametrize("state", ["DRAIN", "DOWN", "FAIL"])
@pytest.mark.parametrize("ours_first", [False, True])
def test_someone_elses_node_is_left_alone(slurm, hook, state, ours_first):
    if ours_first:
        assert changed(hook("drain", "n1"))
    slurm("scontrol", "update", "NodeName=n1", f"State={state}", "Reason=bad fan")
    before = status(slurm)
    assert not changed(hook("drain", "n1"))
    assert hook("idle", "n1").returncode == 0
    assert not changed(hook("resume", "n1"))
    assert status(slurm) == before


@pytest.mark.parametrize(("addition", "resumed"), [(" : Not responding", True), (", and a bad fan", False)])
def test_only_slurms_own_additions_to_our_reason_are_ours(slurm, hook, addition, resumed):
    hook("drain", "n1")
    slurm("scontrol", "update", "NodeName=n1", "State=DRAIN", f"Reason={status(slurm)[1]}{addition}")
    assert changed(hook("resume", "n1")) == resumed
    assert ("DRAIN" not in status(slurm)[0]) == resumed


def test_a_node_that_rebooted_while_drained_is_resumed(slurm, hook):
    hook("drain", "n1")
    slurm.stop_slurmd("n1")
    # Slurm compares the boot with the last response in whole seconds.
    time.sleep(2)
    slurm.start_slurmd("n1", "-b")
    wait_for(lambda: status(slurm)[0] == "DOWN+DRAIN", "Slurm to notice the reboot")
    assert changed(hook("resume", "n1"))
    wait_for(lambda: status(slurm) == ("IDLE", ""), "n1 to return")


def test_a_reboot_that_slurm_learns_of_after_the_resume_does_not_keep_the_node_down(slurm, hook):
    hook("drain", "n1")
    slurm.stop_slurmd("n1")
    time.sleep(2)
    with ThreadPoolExecutor() as pool:
        resuming = pool.submit(hook, "resume", "n1")
        wait_for(lambda: "DRAIN" not in status(slurm)[0], "the hook to resume n1")
        time.sleep(1)
        slurm.start_slurmd("n1", "-b")
    assert changed(resuming.result())
    assert status(slurm) == ("IDLE", "")


def test_a_node_is_not_resumed_until_its_slurmd_is_back():
    with running_slurm(["n1"]) as slurm:
        hook = hook_caller("slurm.py", slurm.variables)
        hook("drain", "n1")
        slurm.stop_slurmd("n1")
        with (slurm.folder / "slurm.conf").open("a") as configuration:
            configuration.write("SlurmdTimeout=3\n")
        slurm("scontrol", "reconfigure")
        wait_for(lambda: status(slurm)[0] == "DOWN+DRAIN+NOT_RESPONDING", "Slurm to give n1 up", 60)
        assert_refused(hook("resume", "n1", ASCEND_HOOK_TIMEOUT="2"), "stays drained")
        assert "DRAIN" in status(slurm)[0]
        slurm.start_slurmd("n1", "-b")
        assert changed(hook("resume", "n1"))
        wait_for(lambda: status(slurm) == ("IDLE", ""), "n1 to return")


def test_a_requested_reboot_is_not_cancelled(slurm, hook):
    reach(slurm, submit(slurm), "RUNNING")
    hook("drain", "n1")
    slurm("scontrol", "reboot", "n1")
    try:
        assert not changed(hook("resume", "n1"))
        assert "REBOOT" in status(slurm)[0]
    finally:
        slurm("scontrol", "cancel_reboot", "n1")


@pytest.mark.parametrize("verb", ["drain", "idle", "resume"])
def test_failures_never_read_as_idle(slurm, hook, verb):
    assert_refused(hook(verb, "unknown"), "not found")
    for name in ("n[1-2]", "n1,n2", "ALL", "--all", "n1 n2", ""):
        assert_refused(hook(verb, name), "not the name of one node")
    assert_refused(hook(verb), "usage")
    assert_refused(hook("cancel", "n1"), "usage")
    assert_refused(hook(verb, "n1", ASCEND_HOOK_TIMEOUT="0.0001"), "timed out")
    assert [status(slurm, node) for node in NODES] == [("IDLE", "")] * 2


def test_an_unreachable_controller_is_not_idle(slurm, hook, tmp_path):
    text = (slurm.folder / "slurm.conf").read_text().replace("MessageTimeout=5", "MessageTimeout=1")
    (tmp_path / "slurm.conf").write_text(re.sub(r"(?<=SlurmctldPort=)\d+", str(free_ports(1)[0]), text))
    assert_refused(hook("idle", "n1", SLURM_CONF=str(tmp_path / "slurm.conf")), "Unable to contact")


def test_the_variables_alone_reach_a_cluster():
    with slurm_cluster(["spare_a2", "spare_a3"]) as variables:
        assert changed(hook_caller("slurm.py", variables)("drain", "spare_a2"))
        assert run("sinfo", "--noheader", "--states=drain", "--format=%N", env=variables).stdout == "spare_a2\n"
