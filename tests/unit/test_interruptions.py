"""The modules, cut off or let down half-way. The next call must finish the work."""

import errno
import functools
import json
import os
import subprocess
import sys
import time
import zipfile

import pytest
from ansible_collections.npuops.ascend.plugins.module_utils._act.pip import Environment
from ansible_collections.npuops.ascend.plugins.module_utils._base.claim import read_claim
from ansible_collections.npuops.ascend.plugins.module_utils._base.jobs import await_job
from ansible_collections.npuops.ascend.plugins.module_utils._base.module import Run, perform
from ansible_collections.npuops.ascend.plugins.module_utils._base.stack import Stack
from ansible_collections.npuops.ascend.plugins.module_utils._layers.cann.apply import install_cann_packages
from ansible_collections.npuops.ascend.plugins.module_utils._layers.driver import apply as _hdk_install
from ansible_collections.npuops.ascend.plugins.module_utils._layers.frameworks.apply import install_packages
from ansible_collections.npuops.ascend.plugins.module_utils._model.findings import StepError
from ansible_collections.npuops.ascend.plugins.module_utils._model.verdicts import judge
from ansible_collections.npuops.ascend.plugins.module_utils._node.checks import Checker
from ansible_collections.npuops.ascend.plugins.module_utils._node.environment import read_verdict
from ansible_collections.npuops.ascend.plugins.module_utils._node.recovery import claim_node
from ansible_collections.npuops.ascend.plugins.module_utils._node.verification import Verification
from ansible_collections.npuops.ascend.plugins.module_utils._read import hdk as _hdk
from ansible_collections.npuops.ascend.plugins.module_utils._read.cann import read_prefix
from ansible_collections.npuops.ascend.plugins.module_utils._read.frameworks import read_frameworks
from ansible_collections.npuops.ascend.plugins.module_utils._read.vendor_links import as_if_restored, displaced
from ansible_collections.npuops.ascend.plugins.plugin_utils._ansible.claimant import LEASE_SECONDS, identity, must_wait

from .nodes import Node, write
from .processes import idling
from .step_options import cann_options, hdk_options, hdk_package, pip_options
from .vendor import Vendor, paused


def call(work, params):
    run = Run(params)
    work(run)
    return run


def call_as(claimant, work, params):
    perform(work, Run({**params, "run": {**params["run"], **claimant}}))


def hdk(vendor, **versions):
    packages = {part: hdk_package(one, vendor.package(part, one)) for part, one in versions.items()}
    return hdk_options(vendor.stack, **packages)


def claim(vendor, name="first", timeout=60):
    claimant = {**identity(name), "stack_path": vendor.stack, "timeout": timeout}
    call(claim_node, {"claimant": claimant, "seen": read_claim(vendor.stack)})
    return claimant


def links(vendor):
    cann = read_prefix(vendor.prefix)
    return cann["version"], cann["nnal"]["version"]


@pytest.fixture
def vendor(tmp_path, monkeypatch):
    monkeypatch.setenv("SUDO_UID", str(os.geteuid()))
    return Vendor(tmp_path)


@pytest.fixture
def on_old_cann(vendor):
    call(install_cann_packages, cann_options(vendor, "8.5.0"))
    return vendor


@pytest.fixture
def on_old_driver(vendor, monkeypatch):
    monkeypatch.setattr(_hdk_install, "installed_hdk", functools.partial(_hdk.installed_hdk, vendor.root))
    monkeypatch.setattr(_hdk_install, "has_kernel_headers", lambda: True)
    npu = {"chips": [{}], "firmware": {"running_version": None}, "driver": {"firmware_ranges": []}}
    monkeypatch.setattr(_hdk_install, "read_npu", lambda: npu)
    call(_hdk_install.install_hdk, hdk(vendor, driver="25.5.0", firmware="7.8.0.5"))
    return vendor


@pytest.mark.parametrize("kind", ["toolkit", "ops", "nnal"])
def test_a_node_that_dies_in_a_cann_installer_keeps_its_release_and_finishes_later(on_old_cann, kind):
    vendor, options = on_old_cann, cann_options(on_old_cann, "9.0.0")
    vendor.fault(f"{kind}:pause")
    with paused(lambda: call(install_cann_packages, options), vendor.cache / "paused"):
        assert os.readlink(vendor.prefix / "cann").endswith("9.0.0")
    assert as_if_restored(read_prefix(vendor.prefix), displaced(Stack(vendor.stack).state()))["version"] == "8.5.0"
    vendor.fault("")
    claim(vendor)
    assert (links(vendor), list((vendor.stack / "tmp").iterdir())) == (("8.5.0", "8.5.0"), [])
    assert call(install_cann_packages, options).changes[0][0] == f"CANN {kind}"
    assert (call(install_cann_packages, options).changes, links(vendor)) == ([], ("8.5.0", "8.5.0"))


@pytest.mark.parametrize("kind", ["toolkit", "ops", "nnal"])
@pytest.mark.parametrize(
    ("fault", "message"),
    [("nothing", "exited with 0"), ("fail", "exited with 4"), ("pause", "time limit"), ("full", "disk-space")],
)
def test_an_installer_that_lies_fails_hangs_or_fills_the_disk_is_run_again(on_old_cann, kind, fault, message):
    vendor, options = on_old_cann, cann_options(on_old_cann, "9.0.0")
    vendor.fault(f"{kind}:{fault}")
    with pytest.raises(StepError, match=message):
        call_as(claim(vendor, timeout=2 if fault == "pause" else 60), install_cann_packages, options)
    assert links(vendor) == ("8.5.0", "8.5.0")
    vendor.fault("")
    call(install_cann_packages, options)
    assert vendor.calls().count(kind) == 3
    assert Stack(vendor.stack).state()["unfinished"] == []


@pytest.mark.parametrize("kind", ["firmware", "driver"])
def test_a_node_that_dies_in_an_hdk_installer_still_owes_it_and_the_reboot(on_old_driver, kind):
    vendor, options = on_old_driver, hdk(on_old_driver, driver="25.5.1", firmware="7.8.0.6")
    vendor.fault(f"{kind}:pause")
    with paused(lambda: call(_hdk_install.install_hdk, options), vendor.cache / "paused"):
        state = Stack(vendor.stack).state()
    assert (state["unfinished"], state["reboot"]["driver"]) == ([kind], "25.5.1")
    vendor.fault("")
    call(_hdk_install.install_hdk, options)
    assert [part["version"] for part in _hdk.installed_hdk(vendor.root)] == ["25.5.1", "7.8.0.6"]
    assert call(_hdk_install.install_hdk, options).changes == []


def test_without_kernel_headers_neither_firmware_nor_driver_is_touched(on_old_driver, monkeypatch):
    monkeypatch.setattr(_hdk_install, "has_kernel_headers", lambda: False)
    with pytest.raises(StepError, match="linux-headers-"):
        call(_hdk_install.install_hdk, hdk(on_old_driver, driver="25.5.1", firmware="7.8.0.6"))
    assert on_old_driver.calls() == ["driver", "firmware"]


def test_a_second_run_is_refused_during_a_step_and_the_first_after_a_takeover(on_old_cann):
    vendor, first = on_old_cann, claim(on_old_cann)
    options = cann_options(vendor, "9.0.0")
    stale = read_claim(vendor.stack)
    vendor.fault("toolkit:pause")
    with paused(lambda: call_as(first, install_cann_packages, options), vendor.cache / "paused"):
        assert read_claim(vendor.stack)["working"]
        with pytest.raises(StepError, match="another-run"):
            claim(vendor, "second")
    assert not read_claim(vendor.stack)["working"]
    claim(vendor, "second")
    with pytest.raises(StepError, match="another-run"):
        call_as(first, install_cann_packages, options)
    with pytest.raises(StepError, match="another-run"):
        call(claim_node, {"claimant": {**first, "id": "planned before the second"}, "seen": stale})


def test_whose_claim_refuses_delays_or_means_nothing():
    me = identity("mine")
    with subprocess.Popen(["true"]) as ended:
        pass
    live = {**identity("another"), "controller": "someone@else", "working": False, "age": 9999, "renewed": "1"}
    dead, far = {**live, "pid": ended.pid, "age": 1}, {**live, "pids": "another machine's"}
    assert [must_wait(one, None, me) for one in (None, dead, {**live, "started": "0"}, far)] == [False] * 4
    assert must_wait({**dead, "working": True}, None, me)
    assert must_wait({**far, "age": LEASE_SECONDS - 1}, far, me)
    for refusing in (live, {**far, "working": True}, {**far, "renewed": "2"}):
        with pytest.raises(StepError, match="another-run"):
            must_wait(refusing, far, me)


def test_a_detached_step_is_followed_until_it_ends_or_its_process_is_gone(tmp_path):
    results = write(tmp_path / "j4242424242.7", '{"started": 1, "finished": 0}')
    write(tmp_path / "logs/20260101T000000-pip.log", "Collecting torch\nInstalling\x1b\n\n")
    with idling("-", "j4242424242") as wrapper:
        assert await_job(results, tmp_path, 0) == {"job_state": "running", "activity": "pip: Installing"}
        wrapper.kill()
    assert await_job(results, tmp_path, 60) == {"job_state": "gone"}
    assert await_job(write(results, '{"changed": true}'), None, 60) == {"changed": True, "job_state": "finished"}


def test_pip_cut_off_between_a_packages_record_and_its_files_is_finished(tmp_path):
    wheel = write(tmp_path / "cache/tiny-1.0-py3-none-any.whl")
    with zipfile.ZipFile(wheel, "w") as archive:
        archive.writestr("tiny.py", "VALUE = 42\n")
        archive.writestr("tiny-1.0.dist-info/METADATA", "Metadata-Version: 2.1\nName: tiny\nVersion: 1.0\n")
        archive.writestr("tiny-1.0.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
        archive.writestr("tiny-1.0.dist-info/RECORD", "")
    venv, stack = tmp_path / "venv", Stack(tmp_path)
    settings = {"no-index": "true", "find-links": str(wheel.parent)}
    options = pip_options(tmp_path, venv, settings, requirements=["tiny==1.0"])
    Environment(str(venv), stack).create(sys.executable)

    site = next(venv.glob("lib/*/site-packages"))
    owners = write(site / "owners-2.0.dist-info/METADATA", "Name: owners\nVersion: 2.0\n")
    time.sleep(1.1)
    record = site / "tiny-1.0.dist-info"
    half = f"mkdir {record} {site}/~iny; printf 'Name: tiny\\nVersion: 1.0' > {record}/METADATA"
    stop = f"{half}; echo $$ > {tmp_path}/p; mv {tmp_path}/p {tmp_path}/paused; exec sleep 60"
    trap = write(
        site / "trap.pth", f"import os, sys; 'install' in sys.argv and os.execlp('sh', 'sh', '-c', {stop!r})\n"
    )
    with paused(lambda: call(install_packages, options), tmp_path / "paused"):
        trap.unlink()
    found = read_frameworks(str(venv / "bin/python"), None, stack.state()["pip_periods"][str(venv)])
    assert (found["half_installed"], "tiny" in found["distributions"]) == (["tiny-1.0.dist-info", "~iny"], False)
    call(install_packages, options)
    assert ((site / "tiny.py").exists(), (site / "~iny").exists(), owners.exists()) == (True, False, True)
    assert call(install_packages, options).changes == []


def test_a_verification_that_is_cut_off_is_due_again(tmp_path):
    stack, release = Stack(tmp_path), tmp_path / "releases/cpu"
    write(release / "env_setup.sh", f"echo $$ > {tmp_path}/p; mv {tmp_path}/p {tmp_path}/paused; exec sleep 60")
    record = {"mode": "cpu", "passed": True, "checks": {"torch": {"fingerprint": "now"}}}
    write(release / "verification.json", json.dumps({"format": 1, **record}))
    facts = Node(None).inputs(chip="none")[3]
    facts["stack"].update(user="root", visible_devices=None, verification=read_verdict(release), fingerprint="now")
    assert not judge(facts, "cpu", ["torch"])["due"]
    with paused(Verification(Checker(stack, facts, 60), "cpu", ["torch"]).run, tmp_path / "paused"):
        facts["stack"]["verification"] = read_verdict(release)
    assert {"status": "unverified", "due": True}.items() <= judge(facts, "cpu", ["torch"]).items()


def test_a_full_disk_is_named_as_one():
    def fill(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC), "/opt/ascend-stack/state.json")

    with pytest.raises(StepError, match=r"disk-space.*state\.json"):
        perform(fill, Run({}))


def test_a_state_file_from_the_first_release_opens_whole(tmp_path):
    first = {"unfinished": ["firmware"], "reboot": {"boot_id": "b", "driver": "25.5.1", "firmware": None}}
    write(tmp_path / "state.json", json.dumps({"format": 1, **first}))
    Stack(tmp_path).own("driver 25.5.1")
    assert {**first, "installed": ["driver 25.5.1"]}.items() <= Stack(tmp_path).state().items()
