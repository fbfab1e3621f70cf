"""What the audit and its repairs need SSH, root or a reboot for. tests/behaviour/test_audit.py has the rest."""

import re

import pytest

from tests.lab import hosts, mirror
from tests.playbook import SPARES, play

HOST = "spare_a2"
INVENTORY = [*SPARES, "molecule/audit/inventory"]
RELEASE = "/opt/ascend-stack/releases/8.5.0"
FETCH = f'python3 -c \'import sys, urllib.request as u; u.urlretrieve("{mirror.URL}/" + sys.argv[1], "a.run")\''
# Each name, size and time under what the collection or the vendor manages.
STATE = (
    "find /opt/ascend-stack /usr/local /etc /home/ops -path /home/ops/.ansible -prune -o -printf '%p %s %T@\\n' | sort"
)

pytestmark = pytest.mark.reads(HOST)


def audit(*options, limit=HOST, **variables):
    """Every audit must leave the node as it was."""
    before = hosts.run(HOST, STATE).stdout, hosts.calls(HOST), hosts.computations(HOST)
    outcome = play(INVENTORY, limit, *options, playbook="playbooks/audit.yml", **variables)
    assert (hosts.run(HOST, STATE).stdout, hosts.calls(HOST), hosts.computations(HOST)) == before
    assert outcome.changed(HOST) == 0
    return outcome


def reboot():
    assert play(INVENTORY, HOST, playbook="molecule/audit/reboot.yml").rc == 0


def test_a_converged_node_is_clean_within_5_executions_and_beside_a_job():
    job = ". /opt/ascend-stack/env_setup.sh; setsid sleep 300 </dev/davinci0 >/dev/null 2>&1 & echo $!"
    pid = hosts.run(HOST, job, user="ops").stdout.strip()
    outcome = audit("-vvv")
    hosts.run(HOST, f"kill {pid}")
    assert (outcome.rc, outcome.status(HOST), outcome.findings(HOST)) == (0, "verified", {})
    assert 0 < len(re.findall("SSH: EXEC", outcome.output)) <= 5
    assert outcome.hosts[HOST]["layers"]["cann"] == {"wanted": "8.5.0", "on_disk": "8.5.0", "running": "8.5.0"}


def test_an_unreachable_host_hides_no_other_and_the_files_are_written(tmp_path):
    outcome = audit(limit=f"{HOST},spare_a3", audit_textfile=str(tmp_path / "ascend.prom"))
    assert (outcome.rc, outcome.status(HOST), outcome.status("spare_a3")) == (4, "verified", "unreachable")
    assert 'ascend_node_status{host="spare_a3",status="unreachable"} 1' in (tmp_path / "ascend.prom").read_text()


@pytest.mark.changes(HOST)
def test_a_lost_group_and_a_lost_package_are_named_and_repaired_without_an_installer():
    hosts.run(HOST, "gpasswd --delete ops HwHiAiUser && dpkg --remove ninja-build && : > /var/log/lab/calls.jsonl")
    outcome = audit()
    repair = play(INVENTORY, HOST)
    assert (outcome.rc, {"device-permission", "build-tools-missing"} - set(outcome.findings(HOST))) == (2, set())
    assert (repair.status(HOST), hosts.calls(HOST)) == ("verified", [])
    assert audit().findings(HOST) == {}


@pytest.mark.changes(HOST)
def test_the_login_hook_loads_cann_but_not_the_venv_and_can_be_turned_off(node):
    login = hosts.run(HOST, "sh -lc env", user="ops").stdout
    assert "/usr/local/Ascend/cann-8.5.0/opp/built-in/op_impl/ai_core/tbe" in login
    assert "/venv" not in login
    assert play(INVENTORY, HOST, "--tags", "env_scripts", login_hook=False).changed(HOST) == 1
    assert not node(HOST).file("/etc/profile.d/npuops-ascend.sh").exists


@pytest.mark.uses_up(HOST)
def test_a_driver_without_modules_for_this_kernel_is_named_and_rebuilt():
    hosts.run(HOST, "rm -r /lib/modules/$(uname -r)/updates; : > /var/log/lab/calls.jsonl")
    reboot()
    assert list(audit().findings(HOST, "error")) == ["driver-build-failed"]
    assert play(INVENTORY, HOST).status(HOST) == "verified"
    assert [call["package"] for call in hosts.calls(HOST)] == ["Ascend-hdk-910b-npu-driver_25.5.0_linux-x86-64.run"]
    assert audit().findings(HOST) == {}


@pytest.mark.uses_up(HOST)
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
