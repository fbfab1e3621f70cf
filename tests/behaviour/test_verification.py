"""Chips that are busy, wrong, hung or missing."""

import pytest

HOST = "node"


def test_a_failed_verification_fails_again_until_it_is_fixed(verified):
    verified.set_fault("chip-wrong-numbers", "5")
    for outcome in (verified.site(verify="always"), verified.site()):
        assert (outcome.rc, outcome.status(HOST)) == (2, "failed")
        assert "chip 5" in outcome.findings(HOST)["verification-failed"]["cause"]
        assert "Wrong result" in outcome.output
        assert "Softmax test passed" not in outcome.output
    verified.clear_faults()
    assert verified.site().status(HOST) == "verified"


def test_a_busy_chip_is_left_alone_and_verified_once_it_is_idle(verified):
    verified.run("touch Ascend/cann-9.0.0/lib64/libascendcl.so")
    with verified.job_on(0):
        outcome = verified.site()
        idle = verified.in_stack('"$LAB_SHARE/bin/python" "$(command -v ascend-idle-chips)"').stdout
    assert (outcome.rc, outcome.status(HOST)) == (0, "partial")
    assert outcome.hosts[HOST]["verification"]["unverified"] == ["chip 0"]
    assert {entry["device"] for entry in verified.computations()} == set(range(1, 8))
    assert idle == "1 2 3 4 5 6 7\n"
    assert verified.site().status(HOST) == "verified"


@pytest.mark.slow
def test_a_hung_chip_fails_at_the_limit_and_leaves_no_process(verified):
    verified.set_fault("chip-hangs", "3")
    with verified.job_on(7):
        outcome = verified.site(verify="always", verify_timeout=15)
    assert "chip 3: it was stopped at its time limit" in outcome.findings(HOST)["verification-failed"]["cause"]
    assert verified.processes() == []
    with verified.job_on(3):
        assert "chip 3 before" in verified.site().findings(HOST, "error")["verification-failed"]["cause"]


@pytest.mark.parametrize(
    ("fault", "state"),
    [("chip-unhealthy", "Critical, fault code 80E01801"), ("chip-alarm", "Alarm, fault codes A4025021 8C03A000")],
)
def test_a_chip_that_needs_a_reset_fails_the_node_until_it_has_recovered(verified, fault, state):
    verified.set_fault(fault, "2")
    outcome = verified.site()
    assert (outcome.rc, outcome.status(HOST)) == (2, "failed")
    assert f"chip 2 ({state})" in outcome.findings(HOST, "error")["chip-unhealthy"]["cause"]
    verified.clear_faults()
    assert verified.site().status(HOST) == "verified"


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("chip-dropped", "shows 7 chips, but the PCI bus has 8"),
        pytest.param("npu-smi-hangs", "time limit", marks=pytest.mark.slow),
    ],
)
def test_an_npu_smi_that_misses_a_chip_or_hangs_fails_the_node_and_not_the_run(verified, fault, cause):
    verified.set_fault(fault, "4")
    assert cause in verified.site().findings(HOST, "error")["device-unavailable"]["cause"]
    assert verified.processes() == []


def test_mindspore_on_the_cpu_fails_an_npu_node(older):
    older.set_fault("mindspore-falls-back")
    finding = older.site(verify="always").findings(HOST, "error")["verification-failed"]
    older.clear_faults()
    assert "MindSpore computed on CPU, not on Ascend." in finding["evidence"]
    assert older.in_stack("true", check=False).returncode == 1
    report = older.site().hosts[HOST]
    assert report["status"] == "verified"
    assert {"chip 7", "mindspore", "pypto"} <= set(report["verification"]["verified"])
