"""Making a bundle, and carrying it to a host that has no way out."""

import json
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tests.lab import hosts, mirror, paths
from tests.playbook import SPARES, clean_environment, play

INVENTORY = [*SPARES, "molecule/airgap/inventory"]
HOST = "spare_a2"
OPS = "Ascend-cann-910b-ops_9.0.0_linux-x86_64.run"
HDK = ["Ascend-hdk-910b-npu-driver_25.5.1_linux-x86-64.run", "Ascend-hdk-910b-npu-firmware_7.8.0.6.201.run"]
# A unit, since the driver's reboot would bring the route back.
CUT_OFF = """
[ ! -e /etc/systemd/system/no-route.service ] || exit 0
cat > /etc/systemd/system/no-route.service <<UNIT
[Service]
Type=oneshot
ExecStart=/bin/ip route flush exact 0/0
[Install]
WantedBy=multi-user.target
UNIT
systemctl enable --now no-route.service
systemctl stop lab-mirror.socket lab-mirror.service
rm /etc/systemd/system/sockets.target.wants/lab-mirror.socket /etc/pip.conf
"""


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    """The bundle, and what was fetched for it. The driver's zip was put there by hand."""
    work = tmp_path_factory.mktemp("near side")
    (work / "made").mkdir()
    with zipfile.ZipFile(work / "made/Ascend-hdk-910b-npu_25.5.1_linux-x86-64.zip", "w") as by_hand:
        for name in HDK:
            by_hand.write(paths.MIRROR / name, name)
    earlier = len(mirror.requests())
    assert make_bundle(work).rc == 0
    return work, {request["file"] for request in mirror.requests()[earlier:]}


@pytest.fixture
def work(made, tmp_path_factory):
    """The far side, with a copy of the bundle and a host that is cut off."""
    folder = tmp_path_factory.mktemp("air gap")
    shutil.copytree(made[0] / "made", folder / "carried")
    hosts.run(HOST, f"set -e; {CUT_OFF}")
    yield folder
    shutil.rmtree(folder)


def make_bundle(work, *options):
    # The first host's pip options also serve the controller's wheels.
    groups, no_ssh = "arm_a3,x86_a2", "ansible_ssh_executable=/bin/false"
    options = ("-e", f"ascend_hosts={groups} {no_ssh}", *options)
    return play(INVENTORY, groups, *options, playbook="playbooks/bundle.yml", bundle_path=str(work / "made"))


def carry_out(work, limit=HOST, *options):
    """The far side has neither the near side's cache nor its lock file."""
    far = {"artifact_source": work / "carried", "cache_path": work / "cache", "lock_file": work / "lock.json"}
    return play(INVENTORY, limit, *options, **{name: str(path) for name, path in far.items()})


def assert_untouched(outcome, names, finding, text):
    assert outcome.rc == 2
    for name in names:
        assert (outcome.status(name), outcome.changed(name)) == ("blocked", 0)
        errors = [one for one in outcome.hosts[name]["findings"] if (one["id"], one["severity"]) == (finding, "error")]
        assert text in str(errors)
    assert hosts.calls(HOST) == []
    assert hosts.run(HOST, "test -e /opt/ascend-stack", check=False).returncode == 1


def test_a_dry_run_fetches_nothing(tmp_path):
    before = mirror.requests()
    outcome = make_bundle(tmp_path, "--check")
    assert (outcome.rc, outcome.changed(HOST)) == (0, 1)
    assert (mirror.requests(), list(tmp_path.iterdir())) == (before, [])


def test_a_bundle_is_made_without_reaching_a_node(made):
    work, fetched = made
    assert not fetched.intersection(HDK)
    subprocess.run(["sha256sum", "--check", "--quiet", "SHA256SUMS"], cwd=work / "made", check=True)
    manifest = json.loads((work / "made/ascend-bundle.json").read_text())
    assert {OPS, *HDK, "Ascend-cann-A3-ops_8.5.0_linux-aarch64.run"} <= set(manifest["files"])
    assert {f"cpython-3.11.99-{arch}.tar.gz" for arch in ("x86_64", "aarch64")} <= set(manifest["files"])
    arm = next(one["files"] for one in manifest["wheel_sets"] if one["arch"] == "aarch64")
    assert all("aarch64" in name or name.endswith("-any.whl") for name in arm)
    assert any(name.startswith("wheels/numpy-1.") for name in arm)
    assert "gcc-c++" in (work / "made/os-packages/a3-aarch64-python3.11.dnf.txt").read_text().split()


def test_a_second_run_fetches_nothing(made):
    before = mirror.requests()
    outcome = make_bundle(made[0])
    assert (outcome.rc, outcome.changed(HOST), outcome.changed("spare_a3")) == (0, 0, 0)
    assert mirror.requests() == before


@pytest.mark.reads(HOST)
def test_the_bundle_equips_a_controller(work):
    controller, tools = work / "carried/controller", Path(sys.executable).parent
    offline = ["--dry-run", "--ignore-installed", "--no-index", f"--find-links={controller.as_uri()}"]
    environment = {**clean_environment(), "ANSIBLE_COLLECTIONS_PATH": str(work / "collections")}
    for command in (
        [tools / "pip", "--isolated", "install", *offline, "--requirement", controller / "requirements.txt"],
        [tools / "ansible-galaxy", "collection", "install", "--offline", *controller.glob("*.tar.gz")],
        [tools / "ansible-playbook", "--syntax-check", "npuops.ascend.site", "npuops.ascend.bundle"],
    ):
        subprocess.run(command, cwd=work, env=environment, stdin=subprocess.DEVNULL, capture_output=True, check=True)


@pytest.mark.reads(HOST)
def test_a_missing_and_a_corrupt_file_stop_the_run(work):
    wheel = next((work / "carried/wheels").glob("pypto-*"))
    wheel.unlink()
    with (work / "carried" / OPS).open("r+b") as installer:
        installer.seek(-10, 2)
        installer.write(b"bit rot")
    outcome = carry_out(work)
    assert_untouched(outcome, [HOST], "bundle-damaged", f"{wheel.name} is missing")
    assert_untouched(outcome, [HOST], "bundle-damaged", f"{OPS} has sha256")


@pytest.mark.reads(HOST)
def test_one_node_that_the_bundle_was_not_made_for_stops_all(work):
    assert_untouched(carry_out(work, f"{HOST},latecomer"), [HOST, "latecomer"], "bundle-mismatch", "torch_npu==2.9.0")


@pytest.mark.uses_up(HOST)
def test_a_disk_that_fills_while_staging_is_named(work):
    outcome = carry_out(work, HOST, "--tags", "download", "-e", "ansible_remote_tmp=/mnt/small/ansible")
    assert "/mnt/small" in outcome.findings(HOST, "error")["disk-space"]["cause"]


@pytest.mark.uses_up(HOST)
def test_a_host_with_no_way_out_is_verified_and_then_left_alone(work):
    before = mirror.requests()
    assert carry_out(work).status(HOST) == "verified"
    again = carry_out(work)
    assert (again.status(HOST), again.changed(HOST)) == ("verified", 0)
    assert mirror.requests() == before
    assert hosts.run(HOST, "ip route show default; ls /etc/pip.conf", check=False).stdout == ""
    assert hosts.run(HOST, f"exec </dev/tcp/127.0.0.1/{mirror.PORT}", check=False).returncode != 0
    assert not (work / "lock.json").exists()
