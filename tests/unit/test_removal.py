"""Pruning and uninstalling: the plan on the parts that a real folder holds, and the module on that plan."""

import contextlib
import getpass
import os
import subprocess
import sys

import pytest
from ansible_collections.npuops.ascend.plugins.module_utils._base.module import Run
from ansible_collections.npuops.ascend.plugins.module_utils._base.stack import Stack
from ansible_collections.npuops.ascend.plugins.module_utils._layers.cann.apply import install_cann_packages
from ansible_collections.npuops.ascend.plugins.module_utils._layers.driver import parts as _parts
from ansible_collections.npuops.ascend.plugins.module_utils._layers.pypto.clone import move_clone
from ansible_collections.npuops.ascend.plugins.module_utils._model.findings import StepError
from ansible_collections.npuops.ascend.plugins.module_utils._node import removal as _removal
from ansible_collections.npuops.ascend.plugins.module_utils._node.parts import read_parts
from ansible_collections.npuops.ascend.plugins.module_utils._node.removal import remove_parts
from ansible_collections.npuops.ascend.plugins.module_utils._read.cann import read_prefix
from ansible_collections.npuops.ascend.plugins.module_utils._read.hdk import installed_hdk
from ansible_collections.npuops.ascend.plugins.plugin_utils._plan import make_uninstall_plan

from .nodes import Node, chip, findings, write
from .processes import idling
from .step_options import cann_options, step_options
from .test_pypto_source import git, origin  # noqa: F401
from .vendor import Vendor

RELEASES = ("8.5.0", "8.5.1", "8.5.2", "9.0.0")


@pytest.fixture
def vendor(tmp_path, monkeypatch):
    """9.0.0 is active, and 8.5.0 was before it."""
    monkeypatch.setenv("SUDO_UID", str(os.geteuid()))
    vendor = Vendor(tmp_path)
    for version in reversed(RELEASES):
        install_cann_packages(Run(cann_options(vendor, version, ("toolkit", "ops"))))
        write(vendor.stack / f"releases/{version}/venv/pyvenv.cfg")
        write(vendor.stack / f"releases/{version}/env_setup.sh")
    (vendor.stack / "current").symlink_to("releases/9.0.0")
    (vendor.stack / "previous").symlink_to("releases/8.5.0")
    return vendor


def query(vendor):
    return {"stack_path": str(vendor.stack), "files": [], "python_env": None, "vsix": None}


def node_of(vendor, previous="8.5.0", passed=None):
    node = Node().converged()
    parts = [part.facts() for part in read_parts(query(vendor), str(vendor.prefix))]
    node.stack["removable"] = {"previous": previous, "releases": {**dict.fromkeys(RELEASES), **(passed or {})}}
    node.stack["removable"]["parts"] = parts
    return node


def removal_options(found, prefix, parts, pruning=False):
    return step_options(
        found["stack_path"], {"prefix": str(prefix), "parts": parts}, "9.0.0", query=found, pruning=pruning
    )


def remove(vendor, step, pruning, check_mode=False):
    run = Run(removal_options(query(vendor), vendor.prefix, step["parts"], pruning), check_mode)
    remove_parts(run)
    return run


def left(vendor):
    return [folder.name for folder in Stack(vendor.stack).releases()], read_prefix(vendor.prefix)["installed"]


def uninstall_plan(node, layers, **values):
    return make_uninstall_plan(*node.inputs(uninstall=layers, **values))


@pytest.mark.parametrize(("keep", "kept"), [(1, ["8.5.0", "9.0.0"]), (3, ["8.5.0", "8.5.2", "9.0.0"])])
def test_pruning_takes_the_oldest_but_never_the_previous_and_keeps_the_vendors_link(vendor, keep, kept):
    plan = node_of(vendor).plan(keep_releases=keep)
    assert list(plan["steps"]) == ["prune"]
    assert remove(vendor, plan["steps"]["prune"], True, check_mode=True).changes
    assert left(vendor) == (list(RELEASES), list(RELEASES))
    remove(vendor, plan["steps"]["prune"], True)
    assert (left(vendor), read_prefix(vendor.prefix)["version"]) == ((kept, kept), "9.0.0")


def test_nothing_is_pruned_unasked_and_without_the_link_the_last_that_passed_is_the_previous(vendor):
    assert node_of(vendor).plan()["steps"] == {}
    node = node_of(vendor, None, {"8.5.0": "2026-01-01", "8.5.1": "2026-03-01"})
    remove(vendor, node.plan(keep_releases=1)["steps"]["prune"], True)
    assert left(vendor)[0] == ["8.5.0", "8.5.1", "9.0.0"]  # the module also heeds the link


@pytest.mark.parametrize("how", ["cwd", "env"])
def test_a_release_that_a_process_began_to_use_after_the_plan_is_kept_whole(vendor, how):
    step, tree = node_of(vendor).plan(keep_releases=1)["steps"]["prune"], vendor.prefix / "cann-8.5.1"
    with idling(**{how: tree if how == "cwd" else {"HOME": tree}}) as user:
        (finding,) = remove(vendor, step, True).findings
        assert "release-in-use" in findings(node_of(vendor).plan(keep_releases=1), "info")
        with pytest.raises(StepError, match="release-in-use"):
            remove(vendor, {"parts": ["venv of 9.0.0", "CANN toolkit 8.5.1"]}, False)
    assert f"process {user.pid} (cat)" in finding.evidence[0]
    assert left(vendor) == (["8.5.0", "8.5.1", "9.0.0"],) * 2
    assert (vendor.stack / "releases/9.0.0/venv").exists()


def test_only_what_we_installed_goes_unless_told_otherwise(vendor):
    Stack(vendor.stack).disown(f"toolkit 8.5.1 in {vendor.prefix}")
    plan = node_of(vendor).plan(keep_releases=1)
    assert "CANN toolkit 8.5.1" in findings(plan, "warning")["not-ours"]["cause"]
    remove(vendor, plan["steps"]["prune"], True)
    assert [release["ops"] is not None for release in read_prefix(vendor.prefix)["releases"]] == [True] * 3
    plan = uninstall_plan(node_of(vendor), "all")
    assert "CANN toolkit 8.5.1" in findings(plan, "warning")["not-ours"]["cause"]
    notes = write(vendor.stack / "releases/9.0.0/notes")
    remove(vendor, plan["steps"]["uninstall"], False)
    assert (left(vendor), list(notes.parent.iterdir())) == ((["9.0.0"], ["8.5.1"]), [notes])
    remove(vendor, uninstall_plan(node_of(vendor), "CANN", uninstall_foreign="yes")["steps"]["uninstall"], False)
    assert (left(vendor)[1], Stack(vendor.stack).state()["installed"]) == ([], [])


def test_an_uninstaller_that_does_nothing_fails_and_half_an_install_can_be_removed(vendor):
    write(next(vendor.prefix.glob("cann-8.5.1/*/script/uninstall.sh")), "exit 0")
    with pytest.raises(StepError, match="exited with 0"):
        remove(vendor, {"parts": ["CANN toolkit 8.5.1"]}, False)
    vendor.fault("toolkit:fail")
    with pytest.raises(StepError):
        install_cann_packages(Run(cann_options(vendor, "9.1.0")))
    remove(vendor, {"parts": ["remains of CANN 9.1.0"]}, False)
    assert not (vendor.prefix / "cann-9.1.0").exists()


def test_the_driver_goes_only_by_name_and_never_under_a_job():
    node = Node().converged()
    part = {"name": "driver 25.5.1", "layer": "driver", "release": None, "ours": True, "users": []}
    node.stack["removable"]["parts"] = [{**part, "disturbs_jobs": True, "in_release_folder": False, "needs_host": True}]
    assert uninstall_plan(node, "all")["steps"] == {}
    assert uninstall_plan(node, "all, driver")["needs_consent"] == ["driver 25.5.1: installed -> removed"]
    node.npu["chips"][1] = chip(1, busy=True)
    assert list(findings(uninstall_plan(node, "driver"))) == ["chips-held"]
    assert list(findings(uninstall_plan(node, []))) == ["invalid-setting"]


def test_nothing_is_pruned_while_the_switch_that_the_plan_counted_on_is_owed(vendor):
    step = node_of(vendor).plan(keep_releases=1)["steps"]["prune"]
    (vendor.stack / "current").unlink()
    (vendor.stack / "current").symlink_to("releases/8.5.0")
    assert remove(vendor, step, True).changes == []


def test_what_people_keep_among_our_sources_and_downloads_stays(vendor):
    theirs = [write(vendor.stack / name) for name in ("sources/pto-isa-mine/a", "cache/models/b.zip", "cache/c.txt")]
    theirs.append(write(vendor.stack / "sources/pypto/.git/logs/HEAD", "0 1 A <a@b.test> 1 +0000\tcommit: wip\n"))
    ours = write(vendor.stack / f"sources/pto-isa-{'a' * 40}/include/pto/x.hpp")
    wheel = write(vendor.cache / f"wheels-{'b' * 12}/numpy.whl")
    remove(vendor, uninstall_plan(node_of(vendor), "all")["steps"]["uninstall"], False)
    assert [file.exists() for file in (*theirs, ours, wheel)] == [True] * 4 + [False] * 2


@pytest.mark.parametrize("work", [None, "stash", "revert", "unreadable"])
def test_the_clone_is_ours_only_while_it_is_known_to_hold_nobodys_work(tmp_path, origin, work):  # noqa: F811
    clone = tmp_path / "stack/sources/pypto"
    for ref in ("v1", "master"):
        move_clone(clone, f"file://{origin}", ref, None)
    if work == "revert":
        git(clone, "revert", "--no-edit", "HEAD")
    elif work:
        write(clone / "code.py", "mine")
        git(clone, "stash") if work == "stash" else write(clone / ".git/index", "damaged")
    parts = read_parts({"stack_path": tmp_path / "stack", "files": [], "python_env": None, "vsix": None}, str(tmp_path))
    assert [part.ours for part in parts if part.layer == "pypto"] == [work is None]


def test_what_we_installed_is_known_under_the_vendors_spelling_of_its_version(vendor, monkeypatch):
    def hdk():
        return [{**part, "prefix": vendor.prefix} for part in installed_hdk(vendor.root)]

    options = cann_options(vendor, "9.1.0-beta.1", ("toolkit",))
    options["stack"]["release"] = "9.1.0.beta1"
    install_cann_packages(Run(options))
    write(vendor.prefix / "driver/version.info", "Version=25.3.RC1")
    write(vendor.prefix / "driver/script/uninstall.sh", f"rm -r {vendor.prefix}/driver")
    monkeypatch.setattr(_parts, "installed_hdk", hdk)
    Stack(vendor.stack).own("driver 25.3.rc1")
    names = ["CANN toolkit 9.1.0-beta.1", "driver 25.3.RC1"]
    assert [part.ours for part in read_parts(query(vendor), str(vendor.prefix)) if part.name in names] == [True] * 2
    remove(vendor, {"parts": names}, False)
    assert [work for work in Stack(vendor.stack).state()["installed"] if "beta" in work or "driver" in work] == []


def test_a_process_that_starts_between_two_removals_stops_the_second(vendor, monkeypatch):
    venv = vendor.stack / "releases/8.5.2/venv"
    with contextlib.ExitStack() as running:

        def start_a_job(*_):
            running.enter_context(idling(cwd=venv))

        monkeypatch.setattr(_removal, "refuse_while_held", start_a_job)
        with pytest.raises(StepError, match="release-in-use"):
            remove(vendor, {"parts": ["venv of 8.5.1", "venv of 8.5.2"]}, False)
    assert (venv.exists(), (vendor.stack / "releases/8.5.1/venv").exists()) == (True, False)


def uninstall_all(stack, layers="all"):
    """Return what is left in the stack, but for our records of it."""
    node, found = Node().converged(), {"stack_path": str(stack), "files": [], "python_env": None, "vsix": None}
    node.stack["removable"]["parts"] = [part.facts() for part in read_parts(found, str(stack / "none"))]
    step = uninstall_plan(node, layers, uninstall_foreign=True)["steps"].get("uninstall", {"parts": []})
    remove_parts(Run(removal_options(found, stack / "none", step["parts"])))
    files = (path for path in stack.rglob("[!.]*") if path.is_symlink() or path.is_file())
    return {str(path.relative_to(stack)) for path in files if path.parent.name != "logs"} - {"state.json"}


THEIRS = {
    "cache/model.zip",
    "cache/mine-1.0-cp311-cp311-linux_x86_64.whl",
    "cache/mine.tar.gz",
    "sources/mine/data",
    "sources/pypto/notes",
    "sources/mpich-4.1/configure",
    "releases/2024-06/venv/pyvenv.cfg",
    "releases/2024-06/env_setup.sh",
    "releases/1.2.3/pto-isa/a.h",
}
INSTALLER = "cache/Ascend-cann-toolkit_9.0.0_linux-aarch64.run"


def test_nothing_goes_from_a_folder_that_we_never_provisioned(tmp_path):
    for name in (*THEIRS, INSTALLER):
        write(tmp_path / name)
    (tmp_path / "current").symlink_to("releases/2024-06")
    assert uninstall_all(tmp_path) == {*THEIRS, INSTALLER, "current"}


def test_a_stack_without_a_record_of_its_files_goes_by_its_evidence_and_layer_by_layer(tmp_path):
    for name in (*THEIRS, INSTALLER, "cache/.lock", "releases/9.0.0/venv/pyvenv.cfg", "releases/9.0.0/withheld"):
        write(tmp_path / name)
    write(tmp_path / "releases/9.0.0/set_env.sh", "# Written by npuops.ascend for release 9.0.0")
    # A release whose pip failed has only its venv, and the log of that.
    write(tmp_path / "logs/20260101T000000-venv.log")
    write(tmp_path / "releases/cpu/venv/pyvenv.cfg")
    (tmp_path / "current").symlink_to("releases/9.0.0")
    (tmp_path / "set_env.sh").symlink_to("current/set_env.sh")
    assert "releases/9.0.0/venv/pyvenv.cfg" in uninstall_all(tmp_path, "env_scripts")
    os.utime(tmp_path / "releases/9.0.0/venv/pyvenv.cfg", (0, 0))
    assert uninstall_all(tmp_path) == THEIRS


def test_only_what_we_staged_leaves_a_cache_that_has_its_record(tmp_path):
    write(tmp_path / INSTALLER)
    Stack(tmp_path).note_cached("headers.tar.gz")
    for name in ("headers.tar.gz", "headers.tar.gz.part"):
        write(tmp_path / "cache" / name)
    assert uninstall_all(tmp_path) == {INSTALLER}
    write(tmp_path / "cache/headers.tar.gz")
    assert uninstall_all(tmp_path) == {INSTALLER, "cache/headers.tar.gz"}


def test_a_folder_of_someone_elses_is_neither_pruned_nor_counted(vendor):
    theirs = write(vendor.stack / "releases/2024-06/venv/pyvenv.cfg")
    plan = node_of(vendor, passed={"2024-06": None}).plan(keep_releases=3)
    remove(vendor, plan["steps"]["prune"], True)
    assert (theirs.exists(), left(vendor)[1]) == (True, ["8.5.0", "8.5.2", "9.0.0"])


@pytest.mark.parametrize("left_behind", ["script", "record", "nothing"])
def test_half_a_driver_is_uninstalled_and_no_longer_unfinished(vendor, monkeypatch, left_behind):
    def hdk():
        return [{**part, "prefix": vendor.prefix} for part in installed_hdk(vendor.root)]

    record, stack = vendor.root / "etc/ascend_install.info", Stack(vendor.stack)
    words = "[WARNING]Kernel modules can not be removed, reboot needed for uninstallation to take effect!"
    script = f"rm -rf {record} {vendor.prefix}/driver; echo '{words}'"
    if left_behind != "nothing":
        write(record, "Driver_Install_Path_Param=/usr/local/Ascend")
    if left_behind == "script":
        write(vendor.prefix / "driver/script/uninstall.sh", script)
    else:
        stack.note_cached("npu-driver.run")
        write(vendor.cache / "npu-driver.run", f'[ "$*" = "--nox11 --uninstall" ] || exit 1; {script}')
    monkeypatch.setattr(_parts, "installed_hdk", hdk)
    stack.own("driver 25.5.1")
    stack.remember(unfinished=["driver", "firmware"])
    run = remove(vendor, uninstall_plan(node_of(vendor), "driver")["steps"]["uninstall"], False)
    assert (record.exists(), stack.state()["unfinished"]) == (False, [])
    assert [finding.id for finding in run.findings] == ["reboot-pending"] * (left_behind != "nothing")
    assert uninstall_plan(node_of(vendor), "driver")["steps"] == {}


@pytest.mark.needs_root(reason="only root refuses")
def test_root_runs_no_uninstaller_that_a_user_can_write(vendor):
    next(vendor.prefix.glob("cann-8.5.1/*/script/uninstall.sh")).chmod(0o666)
    with pytest.raises(StepError, match=r"uninstall\.sh can be written by other users"):
        remove(vendor, {"parts": ["CANN toolkit 8.5.1"]}, False)
    assert (left(vendor)[1], Stack(vendor.stack).state()["unfinished"]) == (list(RELEASES), [])


def test_an_uninstall_reports_what_it_removed_and_what_is_left(tmp_path):
    found = Node(None).inputs(chip="none", stack_path=str(tmp_path))[2]["query"]
    found.update(user=getpass.getuser(), home=str(tmp_path))
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / "releases/cpu/venv"], check=True)
    write(tmp_path / "releases/cpu/verification.json", '{"format": 1, "passed": true}')
    site = next(tmp_path.glob("releases/cpu/venv/lib/*/site-packages"))
    write(site / "torch-2.8.0.dist-info/METADATA", "Name: torch\nVersion: 2.8.0\n")
    for part, torch in (("scripts of cpu", "2.8.0"), ("venv of cpu", None)):
        run = Run(removal_options(found, tmp_path / "none", [part]))
        _removal.remove_and_report(run)
        assert (run.returns["report"]["removed"], run.returns["report"]["versions"]["torch"]) == ([part], torch)


def test_each_part_says_how_it_may_be_removed_and_comes_before_what_it_needs(vendor, monkeypatch):
    write(vendor.prefix / "driver/version.info", "Version=25.5.1")
    found = [{**part, "prefix": vendor.prefix} for part in installed_hdk(vendor.root)]
    monkeypatch.setattr(_parts, "installed_hdk", lambda: found)
    Stack(vendor.stack).note_cached("toolkit-9.0.0.run")
    keys = ("layer", "disturbs_jobs", "in_release_folder", "needs_host")
    parts = node_of(vendor).stack["removable"]["parts"]
    assert list(dict.fromkeys(tuple(part[key] for key in keys) for part in parts)) == [
        ("env_scripts", True, True, False),
        ("frameworks", True, True, False),
        ("cann", True, False, False),
        ("driver", True, True, True),
        ("cache", False, False, False),
    ]
