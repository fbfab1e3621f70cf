"""A node that someone else built, with another user's conda environment. Each test leaves it repaired."""

import json

import pytest

from tests.lab import hosts

ENV = "/home/alice/envs/train"
pytestmark = pytest.mark.reads("handmade")


def packages(host, environment):
    listing = hosts.run(host, f"{environment}/bin/python -m pip list --format=json --disable-pip-version-check").stdout
    return {entry["name"].replace("-", "_"): entry["version"] for entry in json.loads(listing)}


def test_what_was_right_is_kept_and_the_rest_repaired(converged):
    report, found = converged.hosts["handmade"], packages("handmade", ENV)
    assert (report["status"], report["versions"]["cann"], report["versions"]["driver"]) == (
        "verified",
        "8.2.RC1",
        "25.2.0",
    )
    assert hosts.calls("handmade") == []
    assert found["torch_npu"] == "2.6.0.post1"
    assert found["numpy"].startswith("1.")
    assert {"alice_tools", "decorator", "tornado"} <= found.keys()
    assert "topi" not in found


def test_te_came_from_canns_wheel_and_the_environment_is_still_its_owners(node):
    origin = hosts.run("handmade", f"cat {ENV}/lib/python3.11/site-packages/te-0.4.0.dist-info/direct_url.json").stdout
    assert "/usr/local/Ascend/ascend-toolkit/latest/" in origin
    assert hosts.run("handmade", f"find {ENV} -not -user alice -not -name '*.pyc' -not -name __pycache__").stdout == ""
    assert {entry["uid"] for entry in hosts.computations("handmade")} == {node("handmade").user("alice").uid}


def test_the_report_says_what_was_repaired(site):
    hosts.run(
        "handmade",
        f"{ENV}/bin/python -m pip install -q --upgrade numpy topi; {ENV}/bin/python -m pip uninstall -qy tornado",
        user="alice",
    )
    hosts.run("handmade", f"rm {ENV}/lib/python3.11/site-packages/torch/version.py")
    outcome = site("handmade")
    assert outcome.status("handmade") == "verified"
    assert outcome.findings("handmade", "info").keys() == {
        "numpy2-incompatible",
        "cann-python-deps-missing",
        "te-topi-stale",
        "files-damaged",
    }
    assert packages("handmade", ENV)["torch"] == "2.6.0+cpu"


def test_another_users_program_holds_the_environment_without_a_chip(site):
    job = f"PATH={ENV}/bin:$PATH setsid python -c 'import time; time.sleep(600)' >/dev/null 2>&1 </dev/null & echo $!"
    pid = hosts.run("handmade", job, user="alice").stdout.strip()
    outcome = site("handmade", torch_npu_version="2.6.0")
    hosts.run("handmade", f"kill {pid}")
    held = outcome.findings("handmade", "error")["environment-held"]
    assert (held["evidence"], outcome.changed("handmade")) == ([f"process {pid} (python) runs from {ENV}"], 0)
