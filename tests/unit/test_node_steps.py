"""The modules' work that needs no vendor installer."""

import os
import subprocess

import pytest
from ansible_collections.npuops.ascend.plugins.module_utils._act.activation import activate
from ansible_collections.npuops.ascend.plugins.module_utils._act.reboot import forget_reboot, note_reboot_due
from ansible_collections.npuops.ascend.plugins.module_utils._base.cache import staged
from ansible_collections.npuops.ascend.plugins.module_utils._base.files import point_link, write_text
from ansible_collections.npuops.ascend.plugins.module_utils._base.module import Run
from ansible_collections.npuops.ascend.plugins.module_utils._base.process import run
from ansible_collections.npuops.ascend.plugins.module_utils._base.stack import Stack
from ansible_collections.npuops.ascend.plugins.module_utils._layers.driver import apply as _hdk_install
from ansible_collections.npuops.ascend.plugins.module_utils._layers.frameworks.apply import install_packages
from ansible_collections.npuops.ascend.plugins.module_utils._layers.os_packages.read import read_tools
from ansible_collections.npuops.ascend.plugins.module_utils._model.findings import StepError
from ansible_collections.npuops.ascend.plugins.module_utils._model.secrets import masked
from ansible_collections.npuops.ascend.plugins.module_utils._read.reboot import pending_reboot

from .nodes import Node, write
from .step_options import hdk_options, hdk_package, pip_options, step_options


def test_a_time_limit_ends_the_commands_children_and_nobody_else(tmp_path):
    with subprocess.Popen(["sleep", "60"]) as bystander:
        outcome = run(["sh", "-c", "sleep 60 & echo $!; wait"], 0.5, log=tmp_path / "log")
        assert bystander.poll() is None
        bystander.kill()
    state = subprocess.run(["ps", "-o", "stat=", "-p", outcome.output.strip()], capture_output=True, check=False).stdout
    assert (outcome.rc, state.strip()[:1] in (b"", b"Z")) == (None, True)
    assert (tmp_path / "log").read_text() == outcome.output


def test_root_runs_no_installer_from_a_folder_that_others_can_write(tmp_path):
    write(tmp_path / "cache/a.run")
    (tmp_path / "cache").chmod(0o777)
    with pytest.raises(StepError, match="other users"):
        staged(Stack(tmp_path), "a.run", 0)


@pytest.mark.parametrize("requirement", ["te", "TOPI==0.4.0"])
def test_te_and_topi_are_never_taken_from_an_index(tmp_path, requirement):
    with pytest.raises(StepError, match="stranger's package"):
        install_packages(Run(pip_options(tmp_path, tmp_path, {}, requirements=[requirement])))


def test_activation_predicts_changes_once_and_replaces_nothing_of_the_users(tmp_path):
    def link(path, target):
        return step_options(tmp_path, {}, links=[{"path": str(path), "target": target, "if_present": False}])

    params = link(tmp_path / "current", "releases/9.0.0")
    runs = [Run(params, check_mode=True), Run(params), Run(params)]
    for one in runs:
        activate(one)
    assert [one.result()["changed"] for one in runs] == [True, True, False]
    assert os.readlink(tmp_path / "current") == "releases/9.0.0"
    with pytest.raises(StepError, match="did not create"):
        activate(Run(link(write(tmp_path / "env_setup.sh"), "current/env_setup.sh")))


def test_a_reboot_is_pending_until_the_boot_id_changes_and_the_versions_agree(tmp_path):
    stack, npu = Stack(tmp_path), Node().with_driver().npu
    assert pending_reboot(npu, stack.state()) is None
    note_reboot_due(stack, "25.5.1", "7.8.0.6.201")
    assert pending_reboot(npu, stack.state())["tried"] is False
    stack.remember(reboot={**stack.state()["reboot"], "boot_id": "an earlier boot"})
    assert pending_reboot(npu, stack.state()) is None
    npu["firmware"]["running_version"] = "7.5.0.3.220"
    assert pending_reboot(npu, stack.state())["tried"] is True
    forget_reboot(stack)
    assert pending_reboot(npu, stack.state()) is None


def test_firmware_that_shipped_newer_than_the_default_is_kept(tmp_path, monkeypatch):
    npu = Node().with_driver(firmware="9.0.0.0.205").npu
    monkeypatch.setattr(_hdk_install, "read_npu", lambda: npu)
    monkeypatch.setattr(_hdk_install, "installed_hdk", lambda: (npu["driver"], {"version": None}))
    firmware = hdk_package("7.8.0.6.201", "absent.run")
    default = Run(hdk_options(tmp_path, firmware=firmware))
    _hdk_install.install_hdk(default)
    assert (default.changes, default.findings[0].action) == ([], "kept it")
    with pytest.raises(StepError, match="ascend_allow_irreversible"):
        _hdk_install.install_hdk(Run(hdk_options(tmp_path, firmware={**firmware, "pinned": True})))


def test_a_tools_version_is_not_taken_from_the_loaders_warning(tmp_path, monkeypatch):
    warning = "cmake: /opt/cann-8.5.0/lib64/libcurl.so.4: no version information available"
    write(tmp_path / "cmake", f"#!/bin/sh\necho {warning} >&2; echo cmake version 3.10.2").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert read_tools(None)["cmake"] == "3.10.2"


def test_a_write_that_fails_leaves_no_draft(tmp_path):
    write(tmp_path / "taken/notes")
    for put in (write_text, point_link):
        with pytest.raises(IsADirectoryError):
            put(tmp_path / "taken", "new")
    assert os.listdir(tmp_path) == ["taken"]


def test_a_secret_is_masked_whole_where_a_shorter_one_begins_it():
    urls = [f"https://me:{'x' * length}@mirror.test" for length in range(1, 9)]
    assert set(masked(" ".join(urls)).split()) == {"https://********@mirror.test"}
