"""The faults add up, so that one run of site.yml must repair them all. The tests build on each other."""

import re

import pytest

from tests.lab import hosts, mirror
from tests.playbook import SPARES, play

HOST = "spare_a2"
INVENTORY = [*SPARES, "molecule/audit/inventory"]
RELEASE = "/opt/ascend-stack/releases/8.5.0"
PIP = f"{RELEASE}/venv/bin/python -m pip --quiet"
OPS_UNINSTALL = "bash /usr/local/Ascend/cann/x86_64-linux/script/ops_uninstall.sh"
FETCH = f'python3 -c \'import sys, urllib.request as u; u.urlretrieve("{mirror.URL}/" + sys.argv[1], "a.run")\''
# Each name, size and time under what the collection or the vendor manages.
STATE = (
    "find /opt/ascend-stack /usr/local /etc /home/ops -path /home/ops/.ansible -prune -o -printf '%p %s %T@\\n' | sort"
)

SOFTWARE_FAULTS = [
    ("files-damaged", f"sed -i '$a # edited' {RELEASE}/venv/lib/*/site-packages/pypto/__init__.py"),
    ("te-topi-stale", f"{PIP} install te topi"),
    ("cann-python-deps-missing", f"{PIP} uninstall --yes tornado"),
    ("numpy2-incompatible", f"{PIP} install --no-deps --upgrade numpy"),
    ("torch-npu-torch-mismatch", f"{PIP} uninstall --yes torch && {PIP} install --no-deps torch==2.8.0"),
    ("framework-cann-mismatch", f"{PIP} install --no-deps torch_npu==2.8.0.post4"),
    ("version-drift", f"{PIP} install --no-deps pypto==0.2.0"),
    ("env-script-drift", f"echo 'export EDITED=1' >> {RELEASE}/env_setup.sh"),
    ("tbe-not-on-pythonpath", f"rm {RELEASE}/set_env.sh"),
    ("pto-isa-mismatch", f"find {RELEASE}/pto-isa/include -type f -exec sed -i s/TSETFMATRIX/SETFMATRIX/ {{}} +"),
    ("device-permission", "gpasswd --delete ops HwHiAiUser"),
    ("build-tools-missing", "dpkg --remove ninja-build"),
    ("ops-package-missing", OPS_UNINSTALL),
    ("ops-package-missing", f"{FETCH} Ascend-cann-A3-ops_8.5.0_linux-x86_64.run && bash a.run --install --quiet"),
]


def audit(*options, limit=HOST, **variables):
    """Every audit must leave the node as it was."""
    before = hosts.run(HOST, STATE).stdout, hosts.calls(HOST), hosts.computations(HOST)
    outcome = play(INVENTORY, limit, *options, playbook="playbooks/audit.yml", **variables)
    assert (hosts.run(HOST, STATE).stdout, hosts.calls(HOST), hosts.computations(HOST)) == before
    assert outcome.changed(HOST) == 0
    return outcome


def causes(outcome, finding_id):
    return {finding["cause"] for finding in outcome.hosts[HOST]["findings"] if finding["id"] == finding_id}


def reboot():
    assert play(INVENTORY, HOST, playbook="molecule/audit/reboot.yml").rc == 0


@pytest.fixture(scope="module")
def seen():
    return []


def test_a_converged_node_is_clean_within_5_executions_and_beside_a_job(seen):
    job = ". /opt/ascend-stack/env_setup.sh; setsid sleep 300 </dev/davinci0 >/dev/null 2>&1 & echo $!"
    pid = hosts.run(HOST, job, user="ops").stdout.strip()
    outcome = audit("-vvv")
    hosts.run(HOST, f"kill {pid}")
    assert (outcome.rc, outcome.status(HOST), outcome.findings(HOST)) == (0, "verified", {})
    assert 0 < len(re.findall("SSH: EXEC", outcome.output)) <= 5
    assert outcome.hosts[HOST]["layers"]["cann"] == {"wanted": "8.5.0", "on_disk": "8.5.0", "running": "8.5.0"}
    seen.append(outcome)


def test_an_unreachable_host_hides_no_other_and_the_files_are_written(tmp_path):
    outcome = audit(limit=f"{HOST},spare_a3", audit_textfile=str(tmp_path / "ascend.prom"))
    assert (outcome.rc, outcome.status(HOST), outcome.status("spare_a3")) == (4, "verified", "unreachable")
    assert 'ascend_node_status{host="spare_a3",status="unreachable"} 1' in (tmp_path / "ascend.prom").read_text()


def test_another_cann_pin_is_one_finding():
    outcome = audit(cann_version="9.0.0", mindspore_version="2.9.0")
    assert [finding["cause"] for finding in outcome.hosts[HOST]["findings"]] == ["CANN: found 8.5.0; wanted 9.0.0."]


@pytest.mark.parametrize(
    ("fault", "finding"), [("chip-dropped", "device-unavailable"), ("chip-unhealthy", "chip-unhealthy")]
)
def test_hardware_faults_are_errors(fault, finding):
    hosts.set_fault(HOST, fault, "2")
    try:
        outcome = audit()
    finally:
        hosts.clear_faults(HOST)
    assert (outcome.rc, list(outcome.findings(HOST, "error"))) == (2, [finding])


@pytest.mark.parametrize(("finding", "damage"), SOFTWARE_FAULTS, ids=[finding for finding, _ in SOFTWARE_FAULTS])
def test_each_fault_brings_its_own_finding(finding, damage, seen):
    hosts.run(HOST, damage)
    outcome = audit()
    assert causes(outcome, finding) - causes(seen[-1], finding)
    assert outcome.rc == 2
    seen.append(outcome)


def test_a_mindspore_of_another_cann_is_named_even_if_it_is_not_managed():
    hosts.run(HOST, f"{PIP} install --no-deps mindspore==2.7.1")
    found = causes(audit(mindspore_version=None), "framework-cann-mismatch")
    assert "MindSpore 2.7.1 does not accept CANN 8.5.0." in found


def test_a_failed_verification_and_a_log_on_the_node_are_diagnosed_with_its_facts():
    failed = play(INVENTORY, HOST, "--tags", "verify")
    assert len(failed.findings(HOST, "error").keys() - {"verification-failed"}) >= 1
    hosts.run(
        HOST, "echo 'RuntimeError: ZerosLike ADD_TO_LAUNCHER_LIST_AICORE failed. {{ 1/0 }}' > job.log", user="ops"
    )
    outcome = play(INVENTORY, HOST, playbook="playbooks/diagnose.yml", diagnose_node_log="/home/ops/job.log")
    assert (outcome.rc, outcome.changed(HOST)) == (0, 0)
    shown = " ".join(outcome.output.split())
    assert all(
        text in shown for text in ("ops-package-missing", "Ascend-cann-910b-ops_8.5.0", "--tags cann", "{{ 1/0 }}")
    )


def test_one_run_repairs_them_all_and_redoes_no_healthy_layer():
    hosts.run(HOST, ": > /var/log/lab/calls.jsonl")
    assert play(INVENTORY, HOST).status(HOST) == "verified"
    redone = [call["package"].split("/")[-1] for call in hosts.calls(HOST)]
    assert redone == ["ops_uninstall.sh", "Ascend-cann-910b-ops_8.5.0_linux-x86_64.run"]
    assert audit().findings(HOST) == {}


def test_a_driver_without_modules_for_this_kernel_is_named_and_rebuilt():
    hosts.run(HOST, "rm -r /lib/modules/$(uname -r)/updates; : > /var/log/lab/calls.jsonl")
    reboot()
    assert list(audit().findings(HOST, "error")) == ["driver-build-failed"]
    assert play(INVENTORY, HOST).status(HOST) == "verified"
    assert [call["package"] for call in hosts.calls(HOST)] == ["Ascend-hdk-910b-npu-driver_25.5.0_linux-x86-64.run"]
    assert audit().findings(HOST) == {}


def test_a_driver_changed_by_hand_awaits_a_reboot_and_may_not_suit_cann():
    hosts.run(
        HOST, f"{FETCH} Ascend-hdk-910b-npu-driver_25.5.1_linux-x86-64.run; bash a.run --upgrade --quiet", check=False
    )
    outcome = audit()
    assert (outcome.status(HOST), "reboot-pending" in outcome.findings(HOST)) == ("reboot_pending", True)
    assert outcome.hosts[HOST]["layers"]["driver"] == {"wanted": "25.5.1", "on_disk": "25.5.1", "running": "25.5.0"}
    # The lab has no driver that a catalogued CANN refuses, so the inventory declares one.
    refusing = {"cann": {"8.5.0": {"drivers": {"incompatible": ["25.5.1"]}}}}
    assert "driver-cann-mismatch" in audit(catalog=refusing).findings(HOST, "error")
    assert play(INVENTORY, HOST).status(HOST) == "verified"
    assert audit().findings(HOST, "error") == {}
