"""A capture of a node that has a job."""

import json
import re

import pytest

from tests.lab import hosts
from tests.playbook import SPARES, play

HOST = "spare_a2"
STATE = "find /opt/ascend-stack /usr/local /etc -printf '%p %s %T@\\n' | sort"
JOB = "cp /bin/sleep /tmp/secretjob; setsid /tmp/secretjob 300 </dev/davinci0 >/dev/null 2>&1 & echo $!"


def capture(folder, *options):
    """The keyword would be taken by the report's own folder."""
    extra = json.dumps({"ascend_report_path": str(folder)})
    outcome = play(SPARES, HOST, *options, "-e", extra, playbook="playbooks/capture.yml")
    assert (outcome.rc, outcome.changed(HOST)) == (0, 0)
    return [path.read_text() for path in folder.glob("captures/a2-*.json")]


@pytest.mark.reads(HOST)
def test_a_capture_beside_a_job_changes_nothing_and_names_nobody(tmp_path):
    before = hosts.run(HOST, STATE).stdout
    pid = hosts.run(HOST, JOB).stdout.strip()
    try:
        assert "secretjob" in hosts.run(HOST, "npu-smi info").stdout
        assert capture(tmp_path, "--check") == []
        (as_root,) = capture(tmp_path / "root")
        (as_user,) = capture(tmp_path / "user", "-e", "ansible_become=false")
    finally:
        hosts.run(HOST, f"kill {pid}; rm /tmp/secretjob")
    assert hosts.run(HOST, STATE).stdout == before
    driver = hosts.run(HOST, "cat /usr/local/Ascend/driver/version.info").stdout
    private = "|".join(["secretjob", "/home", HOST, hosts.run(HOST, "uname -n").stdout.strip()])
    for text, root in ((as_root, True), (as_user, False)):
        record = json.loads(text)
        assert re.findall(private, text) == []
        assert (record["format"], record["node"]["root"], record["facts"]["cann"]["version"]) == (1, root, "8.5.0")
        assert f"Version={record['facts']['npu']['driver']['version']}\n" in driver
    facts = json.loads(as_root)["facts"]
    assert [chip["busy"] for chip in facts["npu"]["chips"]] == [True] + [False] * 7
    assert len(facts["hccn"]["ports"]) == 8
