"""What several runs leave in one report folder and one textfile."""

import json
import os
import time
from concurrent.futures import ProcessPoolExecutor

import pytest
from ansible_collections.npuops.ascend.plugins.plugin_utils._report import Report
from ansible_collections.npuops.ascend.plugins.plugin_utils._report.clock import stamp
from ansible_collections.npuops.ascend.plugins.plugin_utils._report.files import Files
from ansible_collections.npuops.ascend.plugins.plugin_utils._report.store import Inventory

DAY = 86400
ALERT = 'ascend_node_status{host="bad",status="failed"} 1'


def run(folder, statuses, playbook="audit", ago=0, members=("good", "bad"), source="prod", reports="reports"):
    report = Report()
    report.expect(statuses)
    for name, status in statuses.items():
        report.hosts[name].update(status=status, time=stamp(time.time() - ago), playbook=playbook, inventory=source)
    files = Files(folder / reports, [], Inventory(dict.fromkeys(members, source)), {})
    files.write_cluster(report.hosts, with_page=playbook == "audit")
    if playbook == "audit":
        files.write_metrics(folder / "a.prom", report.hosts)
    return files


def hosts_in(folder):
    return json.loads((folder / "reports/cluster.json").read_text())["hosts"]


def lines_in(folder):
    return set((folder / "a.prom").read_text().splitlines())


def where_is(name, folder):
    page = (folder / "reports/cluster.html").read_text()
    return [name in hosts_in(folder), f"<th>{name}</th>" in page, f'host="{name}"' in str(lines_in(folder))]


def test_a_host_outside_the_run_keeps_its_result_and_its_time(tmp_path):
    run(tmp_path, {"good": "verified", "bad": "failed"}, ago=DAY)
    before = hosts_in(tmp_path)["bad"], {line for line in lines_in(tmp_path) if '"bad"' in line}
    run(tmp_path, {"good": "partial"})
    assert (hosts_in(tmp_path)["bad"], {line for line in lines_in(tmp_path) if '"bad"' in line}) == before
    assert all(where_is("bad", tmp_path)) and hosts_in(tmp_path)["good"]["status"] == "partial"
    assert not any('"verified"' in line for line in lines_in(tmp_path))


def test_only_an_audit_of_the_host_clears_its_alert(tmp_path):
    run(tmp_path, {"bad": "failed"})
    for _again in range(2):
        run(tmp_path, {"bad": "verified"}, playbook="site")
    run(tmp_path, {"good": "verified"})
    run(tmp_path, {"good": "verified"}, reports="another")
    assert ALERT in lines_in(tmp_path) and "1 failed" in (tmp_path / "reports/cluster.html").read_text()
    assert (hosts_in(tmp_path)["bad"]["status"], hosts_in(tmp_path)["bad"]["audit"]["status"]) == ("verified", "failed")
    run(tmp_path, {"bad": "verified"})
    assert ALERT not in lines_in(tmp_path) and "audit" not in hosts_in(tmp_path)["bad"]


def test_a_slow_run_does_not_bring_back_what_it_read_earlier(tmp_path):
    run(tmp_path, {"bad": "failed"})
    run(tmp_path, {"bad": "verified"}, ago=600)
    assert ALERT in lines_in(tmp_path) and hosts_in(tmp_path)["bad"]["status"] == "failed"


def audit_one(folder, name, members):
    assert not run(folder, {name: "failed"}, members=members).faults


def test_runs_at_once_lose_nothing(tmp_path):
    names = [f"n{number}" for number in range(24)]
    with ProcessPoolExecutor(6) as pool:
        list(pool.map(audit_one, [tmp_path] * 24, names, [names] * 24))
    assert set(hosts_in(tmp_path)) == set(names)
    assert sum(line.startswith("ascend_node_status") for line in lines_in(tmp_path)) == 24
    assert "24 failed" in (tmp_path / "reports/cluster.html").read_text()


@pytest.mark.parametrize(("source", "ago", "kept"), [("prod", 0, False), ("test", 0, True), ("test", 31 * DAY, False)])
def test_a_host_goes_when_it_leaves_its_inventory_or_has_long_been_in_none(tmp_path, source, ago, kept):
    run(tmp_path, {"bad": "failed"}, ago=ago)
    run(tmp_path, {"good": "verified"}, members=["good"], source=source)
    assert where_is("bad", tmp_path) == [kept] * 3


def test_files_without_times_are_dated_and_kept(tmp_path):
    then = int(time.time()) - DAY
    verification = {"mode": "none", "passed": None, "max_error": None}
    bad = {"status": "failed", "findings": [], "verification": verification, "versions": {}, "changes": [], "pins": {}}
    (tmp_path / "reports").mkdir()
    (tmp_path / "reports/cluster.json").write_text(
        json.dumps({"format": 1, "check_mode": False, "hosts": {"bad": bad}})
    )
    os.utime(tmp_path / "reports/cluster.json", (then, then))
    (tmp_path / "a.prom").write_text(f"ascend_audit_timestamp_seconds {then}\n{ALERT}\n")
    run(tmp_path, {"good": "verified"})
    assert hosts_in(tmp_path)["bad"] == {**bad, "time": stamp(then), "playbook": "audit", "check_mode": False}
    assert {ALERT, f'ascend_node_audit_timestamp_seconds{{host="bad"}} {then}'} <= lines_in(tmp_path)
    assert all(where_is("bad", tmp_path))


@pytest.mark.parametrize("damage", ["", "[]", '{"format": 2, "hosts": {}}', '{"format": 1, "hosts": {"a": 1}}'])
def test_a_damaged_report_is_set_aside(tmp_path, damage):
    (tmp_path / "reports").mkdir()
    (tmp_path / "reports/cluster.json").write_text(damage)
    assert "cluster.json.bak" in run(tmp_path, {"good": "verified"}).notes[0]
    assert (list(hosts_in(tmp_path)), (tmp_path / "reports/cluster.json.bak").read_text()) == (["good"], damage)


@pytest.mark.parametrize("blocked", ["reports/cluster.json", "reports/cluster.html", "a.prom"])
def test_one_output_that_cannot_be_written_stops_no_other(tmp_path, blocked):
    (tmp_path / blocked).mkdir(parents=True)
    assert list(run(tmp_path, {"bad": "failed"}).faults) == [tmp_path / blocked]
    assert sum((tmp_path / name).is_file() for name in ("reports/cluster.json", "reports/cluster.html", "a.prom")) == 2


def test_nothing_is_left_or_put_where_ansible_reads_an_inventory(tmp_path):
    run(tmp_path, {"bad": "failed"})
    files = Files(tmp_path / "reports", [str(tmp_path)], Inventory({"bad": "prod"}), {})
    files.write_cluster({})
    files.write_metrics(tmp_path / "b.prom", {})
    assert "bad" in json.loads((tmp_path / ".reports/cluster.json").read_text())["hosts"]
    assert not list(tmp_path.glob("reports/[!.]*")) and list(files.faults) == [tmp_path / "b.prom"]
