"""The files that users' scripts read. After a change that is meant, run this with UPDATE_GOLDEN=1 and read the diff.

golden/report/46b07ae holds what that commit wrote. It is never updated: it must go on opening whole.
"""

import json
import os
import re
import shutil
import time
from dataclasses import replace

import pytest
import yaml
from ansible_collections.npuops.ascend.plugins.plugin_utils._jobs.network.rank_table import rank_table
from ansible_collections.npuops.ascend.plugins.plugin_utils._report import store

from .replay import replay
from .test_golden import GOLDEN, hold_to
from .test_hccn_cluster import server

RESULTS = yaml.safe_load((GOLDEN / "report/results.yml").read_text())
OLD = GOLDEN / "report/46b07ae"
HOSTS = ["same", "refused", "upgraded", "broken", "lost", "halfway", "late"]
THEN, THEN_STAMP = 1772442000, "2026-03-02T09:00:00Z"
NOW = THEN + 600


@pytest.fixture(autouse=True)
def _still(monkeypatch):
    gmtime = time.gmtime
    monkeypatch.setattr(time, "time", lambda: NOW)
    monkeypatch.setattr(time, "gmtime", lambda seconds=None: gmtime(seconds or NOW))
    monkeypatch.setattr(store, "collection_version", lambda: "1.2.3")


def hold_file(name, file):
    hold_to(f"report/{name}", file.read_text().replace(str(file.parent), "/reports"))


def hold_screen(name, capsys, folder):
    hold_to(f"report/{name}", re.sub(r" \*+\n", "\n", capsys.readouterr().out.replace(str(folder), "/reports")))


def hosts_in(file):
    return json.loads(file.read_text())["hosts"]


def test_a_run(tmp_path, capsys):
    replay(tmp_path, "site", HOSTS, RESULTS["site"])
    hold_file("site.json", tmp_path / "cluster.json")
    hold_screen("site.txt", capsys, tmp_path)


def test_a_run_that_is_killed_after_its_claim(tmp_path):
    events = [one for one in RESULTS["site"] if one["host"] == "upgraded"][:2]
    replay(tmp_path, "site", ["upgraded"], events, killed=True)
    hold_file("killed.json", tmp_path / "cluster.json")


def test_an_audit(tmp_path, capsys):
    replay(tmp_path, "audit", HOSTS, RESULTS["audit"])
    hold_file("audit.json", tmp_path / "cluster.json")
    hold_file("audit.prom", tmp_path / "audit.prom")
    hold_file("audit.html", tmp_path / "cluster.html")
    hold_screen("audit.txt", capsys, tmp_path)


def test_a_diagnosis(tmp_path):
    replay(tmp_path, "diagnosis", HOSTS, RESULTS["diagnosis"])
    hold_file("diagnosis.json", tmp_path / "diagnosis.json")


@pytest.mark.parametrize("generation", ["a2", "a3"])
def test_the_rank_table_is_that_of_46b07ae(generation):
    servers = [server(10, generation, "1"), replace(server(2, generation, "7"), host_ip="10.1.0.2")]
    assert json.dumps(rank_table(servers, []), indent=2) + "\n" == (OLD / f"hccl_{generation}.json").read_text()


@pytest.mark.parametrize(("kind", "playbook"), [("site", None), ("audit", "audit")])
def test_a_report_of_46b07ae_is_kept_whole_by_a_run_on_one_host(tmp_path, kind, playbook):
    shutil.copy(OLD / f"{kind}.json", tmp_path / "cluster.json")
    shutil.copy(OLD / "audit.prom", tmp_path)
    os.utime(tmp_path / "cluster.json", (THEN, THEN))
    replay(tmp_path, "audit", HOSTS, RESULTS["audit"][:1], limit="same")

    dated = {"time": THEN_STAMP, "playbook": playbook, "check_mode": False}
    expected = {name: {**host, **dated} for name, host in hosts_in(OLD / f"{kind}.json").items() if name != "same"}
    assert {name: host for name, host in hosts_in(tmp_path / "cluster.json").items() if name != "same"} == expected
    samples = {line for line in (OLD / "audit.prom").read_text().splitlines() if "{host=" in line}
    assert samples and samples <= set((tmp_path / "audit.prom").read_text().splitlines())
    assert ("<th>halfway</th>" in (tmp_path / "cluster.html").read_text()) == (kind == "audit")


def test_a_run_keeps_the_audit_of_46b07ae_beside_its_own_result(tmp_path):
    shutil.copy(OLD / "audit.json", tmp_path / "cluster.json")
    os.utime(tmp_path / "cluster.json", (THEN, THEN))
    replay(tmp_path, "site", HOSTS, RESULTS["site"])
    kept = hosts_in(tmp_path / "cluster.json")["halfway"]["audit"]
    assert kept.items() >= hosts_in(OLD / "audit.json")["halfway"].items()
