import time

import pytest
from ansible_collections.npuops.ascend.plugins.plugin_utils._report import Report, text
from ansible_collections.npuops.ascend.plugins.plugin_utils._report.clock import stamp

from .nodes import Node


def report_of(**plans):
    report = Report()
    report.expect([*plans, "late"])
    for name, plan in plans.items():
        report.absorb_plan(name, plan)
    return report


def test_identical_hosts_share_a_row():
    plan = Node().converged().plan()
    plan["report"]["verification"]["time"] = stamp(time.time() - 3 * 86400)
    lines = text.outcome(report_of(**{f"n{number}": plan for number in range(1000)}).hosts).splitlines()
    assert len(lines) == 3
    assert " ".join(lines[1].split()) == (
        "n0,n1,n2 +997 verified 2 x a2 25.5.1 9.0.0 3.11.2 2.8.0 2.8.0.post4 0.2.0 cann passed on npu, error 1.0e-08"
        " 3 d"
    )


def test_every_host_keeps_its_own_status():
    plan = Node().converged().plan()
    report = report_of(good=plan, refused=Node().plan(accept_eula=False), broken=plan, lost=plan)
    report.fail("refused", "Stop", [{"msg": "text"}], explained=False)
    report.fail("broken", "Install with apt", [{"msg": "No package matching"}], explained=False)
    report.lose("lost", "Connection refused")
    statuses = [host["status"] for host in report.hosts.values()]
    assert statuses == ["verified", "blocked", "failed", "unreachable", "not_started"]
    assert "| No package matching" in text.outcome(report.hosts)
    assert "Fix: Read the licence" in text.outcome(report.hosts)


def test_a_reboot_that_has_happened_is_no_longer_reported():
    node = Node().converged()
    after = node.plan()
    node.stack["reboot"] = {"reason": "new driver", "tried": False}
    report = report_of(one=node.plan())
    assert [finding["id"] for finding in report.hosts["one"]["findings"]] == ["reboot-pending"]
    report.absorb("one", after)
    assert report.hosts["one"]["findings"] == []


@pytest.mark.parametrize(("failed", "left"), [(False, []), (True, ["reboot-pending"])])
def test_a_reboot_counts_only_if_the_node_came_back(failed, left):
    node = Node().converged()
    node.stack["reboot"] = {"reason": "new driver", "tried": False}
    report = report_of(one=node.plan())
    report.absorb("one", {"rebooted": True, "failed": failed})
    assert [finding["id"] for finding in report.hosts["one"]["findings"]] == left


@pytest.mark.parametrize(
    ("result", "suspect"),
    [({"proven": True}, False), ({"proven": True, "failed": True}, True), ({"report": {"status": "verified"}}, True)],
)
def test_a_stack_that_was_changed_in_place_is_suspect_until_it_is_proven(result, suspect):
    report = report_of(one=Node().converged().plan(driver_version="25.5.2"))
    report.absorb("one", {"claimed": True})
    report.progress["one"].enter("driver")
    report.absorb("one", result)
    report.lose("one", "Connection timed out")
    assert ("stack-suspect" in [finding["id"] for finding in report.hosts["one"]["findings"]]) == suspect


def test_a_failed_steps_log_is_diagnosed():
    report = report_of()
    log = "Traceback (most recent call last):\nImportError: libatb.so: cannot open shared object file\n"
    report.absorb("late", {"log_tail": log})
    assert [finding["id"] for finding in report.hosts["late"]["findings"]] == ["nnal-missing"]


def row(report):
    return " ".join(text.outcome(report.hosts).splitlines()[1].split())


def test_only_equal_evidence_is_merged():
    report = report_of()
    for name, reason in {"a": "disk full", "b": "no route", "c": "disk full"}.items():
        report.expect([name])
        report.fail(name, "Install", [{"msg": reason}], explained=False)
    shown = " ".join(text.outcome(report.hosts).split())
    assert "on a,c The task 'Install' failed. | disk full" in shown
    assert "on b The task 'Install' failed. | no route" in shown


@pytest.mark.parametrize(
    ("stderr", "too_old"), [("pyenv: python3.12: command not found", False), ("SyntaxError: invalid syntax", True)]
)
def test_a_python_that_runs_no_module_is_shown_with_what_it_said(stderr, too_old):
    report = report_of()
    report.fail("late", "Read", [{"msg": "No start of json char found", "module_stderr": stderr}], explained=False)
    (finding,) = report.hosts["late"]["findings"]
    assert stderr in finding["evidence"] and "ansible_python_interpreter" in finding["fix"]
    assert ("3.7" in finding["fix"]) == too_old


@pytest.mark.parametrize(
    ("change", "word"), [({"unfit": ["chip 0 is Critical"]}, "UNFIT"), ({"verified": []}, "ENDED")]
)
def test_a_verdict_that_does_not_hold_says_so(change, word):
    plan = Node().converged().plan()
    plan["report"]["verification"].update(change)
    assert word in row(report_of(one=plan))


@pytest.mark.parametrize(("dry", "cell"), [(False, "25.5.1 9.1.0 3"), (True, "25.5.1 9.0.0 (9.1.0 staged) 3")])
def test_a_staged_release_is_not_the_one_that_jobs_get_until_the_switch(dry, cell):
    plan = Node().converged().plan()
    plan["report"]["versions"]["cann_staged"] = "9.1.0"
    report = report_of(one=plan)
    report.dry = dry
    assert "9.0.0 (9.1.0 staged)" in row(report)
    report.absorb("one", {"switched": True})
    assert cell in row(report)


def test_after_a_removal_the_table_has_what_is_left_and_what_went():
    plan = Node().converged().plan()
    report = report_of(one=plan)
    report.absorb("one", {"report": {"versions": {**plan["report"]["versions"], "pypto": None}, "removed": ["venv"]}})
    assert "0.2.0" not in row(report) and "removed on one\n  venv" in text.outcome(report.hosts)


def test_the_plan_of_a_thousand_hosts_says_each_thing_once_and_blockers_first():
    bare, behind = Node().plan(), Node().converged().plan(driver_version="25.5.2")
    plans = {f"n{number}": behind if number % 2 else bare for number in range(999)}
    for number, (name, plan) in enumerate(plans.items()):
        own = [*plan["report"]["changes"], f"chip 0 address: absent -> 10.0.{number // 250}.{number % 250}"]
        plans[name] = {**plan, "report": {**plan["report"], "changes": own}}
    report = report_of(**plans, stuck=Node().plan(accept_eula=False))
    shown = text.plan(report.hosts)
    total = sum(len(plan["report"]["changes"]) for plan in plans.values())
    assert shown.startswith(f"{total} changes on 999 of 1001 hosts; 1 cannot go on")
    assert shown.index("[eula-not-accepted] on stuck") < shown.index("HOST") < shown.index("will change")
    once = ("driver: 25.5.1 -> 25.5.2", "torch: absent -> 2.8.0", "chip 0 address")
    assert [shown.count(change) for change in once] == [1, 1, 1]
    assert "25.5.1 -> 25.5.2" in next(line for line in shown.splitlines() if line.startswith("n1,n3,n5 +496"))
    assert len(shown.splitlines()) < 100
