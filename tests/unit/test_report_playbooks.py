"""The playbooks' reports and exit codes, run from a folder that has no ansible.cfg."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.playbook import ROOT, clean_environment


@pytest.fixture
def run(tmp_path):
    shared = {"ansible_connection": "local", "ansible_python_interpreter": sys.executable, "ansible_become": False}
    shared.update(ansible_pipelining=True, ascend_chip="none", ascend_stack_path=str(tmp_path / "stack"))
    groups = {"all": {"vars": shared}, "rack": {"hosts": {"one": {}}}, "spare": {"hosts": {"two": {}}}}
    (tmp_path / "inventory").mkdir()
    (tmp_path / "inventory/hosts.json").write_text(json.dumps(groups))

    def run(playbook, *options, inventory="inventory"):
        path = playbook if isinstance(playbook, Path) else ROOT / f"playbooks/{playbook}.yml"
        command = [Path(sys.executable).with_name("ansible-playbook"), "-i", inventory, path, *options]
        streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        done = subprocess.run(command, cwd=tmp_path, env=clean_environment(), text=True, check=False, **streams)
        print(done.stdout[-4000:])
        return done.returncode, " ".join(done.stdout.split())

    return run


@pytest.mark.parametrize("playbook", sorted(path.stem for path in ROOT.glob("playbooks/*.yml")))
def test_each_playbook_is_found_from_any_folder_and_fails_without_hosts(run, playbook):
    rc, output = run(playbook, "-e", "ascend_hosts=rakc")
    assert (rc, "Nothing was checked for 'rakc'" in output) == (1, True)


@pytest.mark.parametrize(
    ("options", "inventory"),
    [([], "inventroy"), (["-e", "ascend_hosts=rack", "--limit", "two"], "inventory"), (["--tags", "x"], "inventory")],
)
def test_an_audit_that_checked_nothing_fails_and_writes_nothing(run, tmp_path, options, inventory):
    rc, output = run("audit", *options, inventory=inventory)
    assert (rc, "Nothing was checked" in output, (tmp_path / "reports").exists()) == (1, True, False)


def test_a_users_playbook_may_be_limited_to_its_other_plays(run, tmp_path):
    own = {"hosts": "spare", "gather_facts": False, "tasks": [{"debug": {}}]}
    (tmp_path / "own.yml").write_text(json.dumps([{"import_playbook": "npuops.ascend.site"}, own]))
    (tmp_path / "collections").symlink_to(ROOT / "collections")
    assert run(tmp_path / "own.yml", "-e", "ascend_hosts=rack", "--limit", "two")[0] == 0


def test_a_report_that_cannot_be_written_stops_a_change_and_fails_an_audit(run, tmp_path):
    (tmp_path / "reports").write_text("a file")
    rc, output = run("site")
    assert (rc, "cluster.json cannot be written" in output, "TASK [" in output) == (2, True, False)
    rc, output = run("audit", "--limit", "one", "-e", "ascend_audit_textfile=a.prom")
    assert (rc, "cluster.json cannot be written" in output) == (2, True)
    assert 'host="one"' in (tmp_path / "a.prom").read_text()


def test_limited_runs_add_up_in_a_folder_that_is_not_read_as_inventory(run, tmp_path):
    places = ["-e", "ascend_audit_textfile=a.prom", "-e", "ascend_report_path=inventory/reports"]
    run("audit", "--limit", "one", *places)
    output = run("audit", "--limit", "two", *places)[1]
    assert "inventory/.reports/cluster.json" in output and "WARNING" not in output
    record = json.loads((tmp_path / "inventory/.reports/cluster.json").read_text())
    assert (record["playbook"], record["limit"], record["run_hosts"]) == ("audit", "two", ["two"])
    assert f"version: {record['collection_version']}\n" in (ROOT / "galaxy.yml").read_text()
    assert record["hosts"]["one"]["time"] < record["hosts"]["two"]["time"] <= record["time"]
    metrics = (tmp_path / "a.prom").read_text()
    assert 'ascend_node_status{host="one",status="failed"} 1' in metrics and '{host="one",group="rack"}' in metrics
