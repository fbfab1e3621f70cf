"""The newest release that the lab mirrors, and a node that an earlier release of the collection installed."""

import subprocess

import pytest

from tests.lab import baseline, hosts
from tests.playbook import ROOT, SPARES, play

LAST_RELEASE = "46b07ae"
PINNED = [*SPARES, "molecule/releases/inventory"]
HOST = "spare_a2"
PREFIX = "/usr/local/Ascend"
VENV = "/opt/ascend-stack/releases/9.0.0/venv"
LOST = [
    f"{PREFIX}/driver/lib64/driver/libdcmi.so",
    f"{PREFIX}/cann-9.0.0/x86_64-linux/lib64/libc_sec.so",
    f"{PREFIX}/nnal/atb/9.0.0/atb/cxx_abi_1/lib/libatb.so",
    f"{VENV}/lib/python3.11/site-packages/numpy/_core",
]


def site(*options, **variables):
    return play(SPARES, HOST, *options, nnal=True, **variables)


def installers():
    return [call["package"].split("_")[0] for call in hosts.calls(HOST)]


@pytest.mark.uses_up("spare_a3")
def test_a_bare_node_converges_on_the_newest_release():
    first, again = (play(PINNED, "spare_a3") for _run in range(2))
    assert (first.status("spare_a3"), first.hosts["spare_a3"]["versions"]["cann"]) == ("verified", "9.1.0")
    assert (again.status("spare_a3"), again.changed("spare_a3")) == ("verified", 0)
    assert "pypto" in {entry["library"] for entry in hosts.computations("spare_a3")}


@pytest.fixture(scope="module")
def taken_over(tmp_path_factory):
    """The outcome of the first run on a node that the last release installed, and the node's traces around it."""
    baseline.renew(HOST)
    old = tmp_path_factory.mktemp("last-release")
    archive = subprocess.run(["git", "archive", LAST_RELEASE], cwd=ROOT, capture_output=True, check=True).stdout
    subprocess.run(["tar", "-x", "-C", old], input=archive, check=True)
    earlier = site(playbook=old / "site.yml", env={"ANSIBLE_CONFIG": str(old / "ansible.cfg")})
    assert earlier.status(HOST) == "verified"
    assert hosts.run(HOST, "grep -c leave_ascend /opt/ascend-stack/env_setup.sh", check=False).stdout == "0\n"

    def traces():
        return hosts.calls(HOST), hosts.run(HOST, f"find {VENV} -type f ! -name '*.pyc' -printf '%i %C@ %p\\n'").stdout

    before = traces()
    return site(), before, traces()


def test_a_node_of_the_last_release_is_locked_as_it_stands_without_an_installer(taken_over):
    outcome, before, after = taken_over
    assert (outcome.rc, outcome.status(HOST), after) == (0, "verified", before)
    assert hosts.run(HOST, f"grep -c ^torch== {VENV}/../builds/0/requirements.txt").stdout == "1\n"
    assert site().changed(HOST) == 0


def test_the_audit_names_each_kind_of_damage_and_site_yml_repairs_it(taken_over):
    """It leaves the node verified, as it found it."""
    hosts.run(HOST, f"set -e; rm -r {' '.join(LOST)}; chmod 700 {VENV}; : > /var/log/lab/calls.jsonl")
    shut_out = hosts.run(HOST, ". /opt/ascend-stack/env_setup.sh", user="ops", check=False)
    assert (shut_out.returncode, "nothing was loaded" in shut_out.stderr) == (1, True)

    audit = site(playbook="playbooks/audit.yml")
    errors = [one for one in audit.hosts[HOST]["findings"] if one["id"] in ("files-damaged", "access-closed")]
    named = " ".join(" ".join([one["cause"], *one["evidence"]]) for one in errors)
    assert (audit.rc, audit.hosts[HOST]["verification"]["verified"]) == (2, [])
    assert [path for path in (*LOST[:-1], "numpy/_core", f"{VENV} has mode 700") if path not in named] == []

    assert site().status(HOST) == "verified"
    assert installers() == [
        "Ascend-hdk-910b-npu-driver",
        *(f"Ascend-cann-{name}" for name in ("toolkit", "910b-ops", "nnal")),
    ]
    hosts.run(HOST, f"ls {' '.join(LOST)} && . /opt/ascend-stack/env_setup.sh && python -c 'import numpy'", user="ops")
