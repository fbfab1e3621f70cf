"""What the audit says of a node that was broken in each way that it knows, and that site.yml then repairs it."""

import pytest

HOST = "node"
RELEASE = "ascend-stack/releases/8.5.0"
PIP = f"{RELEASE}/venv/bin/python -m pip --quiet"
# Each name, size and time under what the collection or the vendor manages.
STATE = "cd $FOLDER_NODE; find etc usr home/ops -name .ansible -prune -o -printf '%p %s %T@\\n' | sort"
A3_OPS = "$FOLDER_NODE_RUN/mirror/Ascend-cann-A3-ops_8.5.0_linux-x86_64.run"
OPS_UNINSTALL = "bash Ascend/cann/x86_64-linux/script/ops_uninstall.sh"

FAULTS = [
    ("files-damaged", f"sed -i '$a # edited' {RELEASE}/venv/lib/*/site-packages/pypto/__init__.py"),
    ("te-topi-stale", f"{PIP} install te topi"),
    ("cann-python-deps-missing", f"{PIP} uninstall --yes tornado"),
    ("numpy2-incompatible", f"{PIP} install --no-deps --upgrade numpy"),
    ("torch-npu-torch-mismatch", f"{PIP} uninstall --yes torch && {PIP} install --no-deps torch==2.8.0"),
    ("framework-cann-mismatch", f"{PIP} install --no-deps torch_npu==2.8.0"),
    ("version-drift", f"{PIP} install --no-deps pypto==0.2.0"),
    ("env-script-drift", f"echo 'export EDITED=1' >> {RELEASE}/env_setup.sh"),
    ("tbe-not-on-pythonpath", f"rm {RELEASE}/set_env.sh"),
    ("pto-isa-mismatch", f"find {RELEASE}/pto-isa/include -type f -exec sed -i s/TSETFMATRIX/SETFMATRIX/ {{}} +"),
    ("ops-package-missing", OPS_UNINSTALL),
    ("ops-package-missing", f"[ ! -e Ascend/cann/lib64/libhccl.so ] || {OPS_UNINSTALL}; bash {A3_OPS} --install -q"),
]


def audit(node, **variables):
    """Every audit must leave the node as it was."""
    before = node.run(STATE).stdout, node.calls(), node.computations()
    outcome = node.playbook("audit", **variables)
    assert (node.run(STATE).stdout, node.calls(), node.computations()) == before
    assert outcome.changed(HOST) == 0
    return outcome


def causes(outcome, finding_id):
    return {finding["cause"] for finding in outcome.hosts[HOST]["findings"] if finding["id"] == finding_id}


@pytest.fixture
def wrecked(older):
    for _finding, damage in FAULTS:
        older.run(damage)
    older.run(f"{PIP} install --no-deps mindspore==2.7.1")
    older.forget_logs()
    return older


def test_a_verified_node_is_clean(older):
    outcome = audit(older)
    assert (outcome.rc, outcome.status(HOST), outcome.findings(HOST)) == (0, "verified", {})


def test_another_cann_pin_is_one_finding(older):
    outcome = audit(older, cann_version="9.0.0", mindspore_version="2.9.0")
    assert [finding["cause"] for finding in outcome.hosts[HOST]["findings"]] == ["CANN: found 8.5.0; wanted 9.0.0."]


@pytest.mark.parametrize(
    ("fault", "finding"), [("chip-dropped", "device-unavailable"), ("chip-unhealthy", "chip-unhealthy")]
)
def test_hardware_faults_are_errors(older, fault, finding):
    older.set_fault(fault, "2")
    outcome = audit(older)
    assert (outcome.rc, list(outcome.findings(HOST, "error"))) == (2, [finding])


@pytest.mark.parametrize(("finding", "damage"), FAULTS, ids=[finding for finding, _damage in FAULTS])
def test_each_fault_brings_its_own_finding(older, finding, damage):
    older.run(damage)
    outcome = audit(older)
    assert (outcome.rc, finding in outcome.findings(HOST)) == (2, True)


def test_a_mindspore_of_another_cann_is_named_even_if_it_is_not_managed(older):
    older.run(f"{PIP} install --no-deps mindspore==2.7.1")
    found = causes(audit(older, mindspore_version=None), "framework-cann-mismatch")
    assert "MindSpore 2.7.1 does not accept CANN 8.5.0." in found


def test_a_failed_verification_and_a_log_on_the_node_are_diagnosed_with_its_facts(wrecked):
    failed = wrecked.site("--tags", "verify")
    assert failed.findings(HOST, "error").keys() - {"verification-failed"}
    wrecked.run("echo 'RuntimeError: ZerosLike ADD_TO_LAUNCHER_LIST_AICORE failed. {{ 1/0 }}' > job.log")
    outcome = wrecked.playbook("diagnose", diagnose_node_log=f"{wrecked.home}/job.log")
    assert (outcome.rc, outcome.changed(HOST)) == (0, 0)
    shown = " ".join(outcome.output.split())
    wanted = ("ops-package-missing", "Ascend-cann-910b-ops_8.5.0", "--tags cann", "{{ 1/0 }}")
    assert [text for text in wanted if text not in shown] == []


def test_no_fault_hides_another_and_one_run_repairs_them_all_and_redoes_no_healthy_layer(wrecked):
    # Installing another PyPTO has undone the first fault.
    assert {finding for finding, _damage in FAULTS[1:]} <= set(audit(wrecked).findings(HOST))
    assert wrecked.site().status(HOST) == "verified"
    assert wrecked.installers() == ["ops_uninstall.sh", "Ascend-cann-910b-ops_8.5.0_linux-x86_64.run"]
    assert audit(wrecked).findings(HOST) == {}
