"""Reading and judging a chip's sensors, and the archive that ascend-health runs from."""

import subprocess
import sys
import time

import pytest
from ansible_collections.npuops.ascend.plugins.module_utils._base.process import Outcome
from ansible_collections.npuops.ascend.plugins.module_utils._model.findings import StepError
from ansible_collections.npuops.ascend.plugins.module_utils._model.health import chip_findings, stack_findings
from ansible_collections.npuops.ascend.plugins.module_utils._read import npu, sensors
from ansible_collections.npuops.ascend.plugins.plugin_utils._jobs.rollout.node import verdict
from ansible_collections.npuops.ascend.plugins.plugin_utils._plan.node_tools import ARCHIVE

from .nodes import Node, findings

THRESHOLDS = "RxPower High Thres   : 3.5481 mW\nRxPower Low Thres    : 0.1445 mW\n"


@pytest.mark.parametrize(
    ("state", "codes", "severity", "level"),
    [
        ("Alarm", ["A4025021"], "warning", "NotHandleFault"),
        ("Alarm", ["A4025021", "8C03A000"], "error", "RestartNPU"),
        ("Alarm", ["80E01801"], "warning", "RestartBusiness"),
        ("Critical", ["80E01801"], "error", "RestartBusiness"),
        ("Alarm", ["FFFF0000"], "error", "SeparateNPU"),
        ("Warning", ["8C03A000"], "error", "RestartNPU"),
        ("Warning", ["FFFF0000"], "warning", "NotHandleFault"),
        ("Alarm", [], "error", "(Alarm)"),
    ],
)
def test_the_audit_and_the_verdict_judge_a_chip_by_the_gravest_level_of_its_codes(state, codes, severity, level):
    node = Node().converged()
    node.npu["chips"][1].update(health=state, faults=codes)
    assert findings(node.audit(), severity)["chip-unhealthy"]["cause"].endswith(f"{level}.")
    assert node.plan()["report"]["status"] == ("unverified" if severity == "error" else "verified")


@pytest.mark.parametrize(
    ("text", "weakest", "faults"),
    [
        (
            f"Rx Power0            : 1.0000 mW\nRx Power1            : 0.0001 mW\nRx Power2 : NA\n{THRESHOLDS}",
            0.0001,
            1,
        ),
        (f"Rx Power             : 1.0189 mW\r\n{THRESHOLDS}", 1.0189, 0),
        ("present              : present\nRx Power             : NA\nRxPower Low Thres    : NA", None, 0),
    ],
)
def test_light_is_held_against_the_modules_own_limits(text, weakest, faults):
    found = sensors.read_light(text)
    assert (found[0], len(found[1])) == (weakest, faults)


def answering(downs, hccs="xlink health status  : OK"):
    rows = "".join(f"[device 0]    {time.ctime(time.time() - age)}    LINK DOWN\n" for age in downs)
    answers = {"ecc": "HBM Double Bit Error Count : 0", "hccs": hccs, "-link_stat": f"link up count : 9\n{rows}"}

    def runner(argv, _timeout, **_options):
        said = next((answers[word] for word in argv if word in answers), "present : present")
        return Outcome(0 if said else None, said)

    return runner


@pytest.mark.parametrize(
    ("runner", "found"),
    [
        (answering([60] * 4 + [90000] * 4), []),
        (answering([60] * 5), ["link-flapping"]),
        (answering([], "hccs health status  : NOK"), ["hccs-down", "hccs-down"]),
        (answering([], "This device does not support querying hccs."), []),
        (answering([], ""), ["health-unread"]),
    ],
)
def test_sensors_decide_whether_a_rollout_returns_the_node_to_service(monkeypatch, runner, found):
    monkeypatch.setattr(npu, "which", lambda name: name)
    node = Node().converged()
    node.stack["sensors"] = sensors.read_sensors(node.npu, [{**node.hccn["at_boot"][0], "address": "10.0.0.2"}], runner)
    assert [finding.id for finding in chip_findings(node.npu, node.stack["sensors"])] == found
    if set(found) - {"health-unread"}:
        with pytest.raises(StepError, match="not fit for jobs"):
            verdict(node.plan(), node.plan(), node.inputs()[3])
    else:
        assert verdict(node.plan(), node.plan(), node.inputs()[3])["outcome"] == "verified"


def test_a_pending_reboot_is_a_warning_though_no_check_is_due():
    node = Node().converged()
    assert stack_findings(node.inputs()[3]) == []
    node.stack["reboot"] = {"reason": "a new firmware", "tried": False}
    assert [(one.id, one.severity) for one in stack_findings(node.inputs()[3])] == [("reboot-pending", "warning")]


@pytest.mark.needs_controller
def test_the_archive_needs_only_the_standard_library(tmp_path):
    (tmp_path / "tools.zip").write_bytes(ARCHIVE)
    modules = (
        "ascend_tools._node.health.command, ascend_tools._node.named_environments, ascend_tools._node.diagnosis.command"
    )
    script = f"import sys; sys.path.insert(0, sys.argv[1]); import {modules}"
    subprocess.run([sys.executable, "-ISc", script, tmp_path / "tools.zip"], check=True)


def test_the_timer_is_refused_where_a_user_could_choose_what_root_runs():
    node = Node().converged()
    node.stack.update(health_timer={"files": [], "running": False}, cache_exposure="/opt can be written by other users")
    assert "root's timer" in node.plan(health=True)["blockers"]
