import pytest

from tests.lab import hosts
from tests.playbook import SPARES, converger, play

INVENTORY = [*SPARES, "molecule/openeuler/inventory"]
pytestmark = pytest.mark.reads("euler")


@pytest.fixture(scope="session")
def converge():
    return converger(INVENTORY)


def test_modules_under_python_3_7_took_the_node_to_verified():
    outcome = play(INVENTORY, "euler", "-vvv")
    assert "ansible-playbook [core 2.16." in outcome.output
    assert "/opt/python3.7/bin/python3" in outcome.output
    assert outcome.status("euler") == "verified"
    assert {"chip 0", "pypto", "example", "mpi"} <= set(outcome.hosts["euler"]["verification"]["verified"])


def test_dnf_installed_the_packages_under_their_rpm_names():
    installed = hosts.run("euler", "rpm -qa --queryformat '%{NAME} '").stdout.split()
    assert {"gcc-c++", "cmake", "ninja-build", "net-tools", "chkconfig", "mpich", "git"} <= set(installed)
    assert any(name.startswith("kernel-devel") for name in installed)


def test_a_python_that_is_too_old_is_answered_with_those_that_would_do():
    outcome = play(INVENTORY, "euler", cann_version="9.1.0", base_python="/opt/python3.7/bin/python3")
    assert (outcome.status("euler"), outcome.changed("euler")) == ("blocked", 0)
    fix = outcome.findings("euler", "error")["python-unsupported"]["fix"]
    assert fix == "Set ascend_base_python to a Python 3.10 or 3.11 or 3.12 or 3.13."


def test_the_kernel_hold_adds_to_the_administrators_exclusions_and_can_be_lifted():
    def excluded():
        read = "import dnf; conf = dnf.Base().conf; conf.read(); print(*conf.excludepkgs)"
        return hosts.run("euler", f"/usr/bin/python3 -c '{read}'").stdout.split()

    hosts.run("euler", r"sed -i 's/^\[main\]/&\nexcludepkgs=emacs/' /etc/dnf/dnf.conf")
    assert play(INVENTORY, "euler", "--tags", "driver", hold_kernel=True).rc == 0
    assert {"emacs", "kernel", "kernel-core"} <= set(excluded())
    assert play(INVENTORY, "euler", "--tags", "driver").rc == 0
    assert excluded() == ["emacs"]
    hosts.run("euler", "sed -i /^excludepkgs=emacs/d /etc/dnf/dnf.conf")


@pytest.mark.uses_up("euler")
def test_a_rollout_and_an_uninstall_work_on_this_ansible_too(tmp_path):
    (tmp_path / "hook").write_text(f'#!/bin/sh\necho "$1" >> {tmp_path}/calls\n')
    outcome = play(INVENTORY, "euler", playbook="playbooks/rollout.yml", device_id=1, rollout_hook=f"{tmp_path}/hook")
    assert (outcome.rc, outcome.status("euler")) == (0, "verified")
    assert (tmp_path / "calls").read_text().split() == ["drain", "idle", "resume"]
    assert play(INVENTORY, "euler", playbook="playbooks/uninstall.yml", uninstall="all").rc == 0
    assert hosts.run("euler", "cd /opt/ascend-stack; find releases sources -mindepth 1 -maxdepth 3").stdout == ""
    assert hosts.run("euler", "ls /usr/local/Ascend").stdout.split() == ["driver", "firmware"]
