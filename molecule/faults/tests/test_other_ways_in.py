"""A bare A3 node: roles on their own, with the old layout, NNAL and files from a folder."""

from pathlib import Path

import pytest

from tests.lab import hosts, paths
from tests.playbook import SPARES, play

HOST = "spare_a3"
MIRROR = str(paths.MIRROR)


@pytest.mark.uses_up(HOST)
def test_roles_work_from_a_users_own_playbook(node):
    hosts.set_fault(HOST, "driver-needs-reboot")
    playbook = Path(__file__).parents[1] / "own_playbook.yml"
    settings = {"playbook": playbook, "cann_version": "8.2.rc1", "nnal": True, "artifact_source": MIRROR}
    first = play(SPARES, HOST, "--tags", "driver,cann", **settings)
    assert first.rc == 0
    # Chips that need a reboot to start are flashed after it.
    assert [call["rc"] for call in hosts.calls(HOST)] == [2, 0, 0, 0, 0]
    hosts.clear_faults(HOST)
    second = play(SPARES, HOST, **settings)
    assert second.rc == 0
    assert "Softmax test passed" in second.output
    assert play(SPARES, HOST, **settings).changed(HOST) == 0
    assert "Atlas-A3-cann-kernels_8.2.RC1_linux-x86_64.run" in [call["package"] for call in hosts.calls(HOST)]
    libraries = hosts.run(HOST, ". /opt/ascend-stack/set_env.sh; echo $ATB_HOME_PATH/lib").stdout.strip()
    assert node(HOST).file(libraries).is_directory


def test_an_unreachable_host_is_in_the_report():
    outcome = play(SPARES, HOST, "-e", "ansible_ssh_private_key_file=/dev/null ansible_ssh_args=-oControlPath=none")
    assert (outcome.rc, outcome.status(HOST)) == (4, "unreachable")
