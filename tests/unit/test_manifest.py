"""Damage to the vendor's trees: found, named, and repaired by the installer alone."""

import os

import pytest
from ansible_collections.npuops.ascend.plugins.module_utils._act.recording import adopt_trees, note_install
from ansible_collections.npuops.ascend.plugins.module_utils._base.files import remove
from ansible_collections.npuops.ascend.plugins.module_utils._base.module import Run
from ansible_collections.npuops.ascend.plugins.module_utils._base.stack import Stack
from ansible_collections.npuops.ascend.plugins.module_utils._layers.cann.apply import install_cann_packages
from ansible_collections.npuops.ascend.plugins.module_utils._layers.env_scripts.apply import reopen
from ansible_collections.npuops.ascend.plugins.module_utils._model.findings import StepError
from ansible_collections.npuops.ascend.plugins.module_utils._read.access import closed_devices, closed_in_stack
from ansible_collections.npuops.ascend.plugins.module_utils._read.manifest import Tree, inspect

from .nodes import Node, files, findings, write
from .step_options import cann_options
from .vendor import Vendor

FILES = {"toolkit": ("lib64/libascendcl.so", "python/site-packages/pypto/op.py"), "ops": ("opp/kernel.o",)}


def install(tree, package, names=None):
    before = tree.listing()
    for name in FILES[package] if names is None else names:
        remove(tree.folder / name)
        write(tree.folder / name, "whole")
        while name_of(tree, name) in before and unmoved(tree.folder / name, before[name_of(tree, name)]):
            (tree.folder / name).touch()
    note_install(tree, package, before)


def name_of(tree, name):
    return f"{tree.folder.name}/{name}"


def unmoved(path, before):
    """File times come from a coarse clock."""
    return path.stat().st_ctime_ns == before.st_ctime_ns


@pytest.fixture
def tree(tmp_path):
    made = Tree(tmp_path / "files.json", tmp_path / "Ascend", tmp_path / "Ascend/cann-9", "9", ("toolkit", "ops"))
    install(made, "toolkit")
    install(made, "ops")
    (made.folder / "latest").symlink_to("lib64")
    return made


def overwrite_unseen(path):
    status = path.stat()
    path.write_text("WHOLE")
    os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))


def overwrite(path):
    path.write_text("WHOLE")
    os.utime(path, (1, 1))


@pytest.mark.parametrize("package", FILES)
@pytest.mark.parametrize(
    "harm, words",
    [
        (os.unlink, "is missing"),
        (lambda path: path.write_text(""), "has 0 bytes, not 5"),
        (overwrite, "has other content"),
    ],
)
def test_damage_is_named_for_its_own_package_and_ends_with_a_reinstall(tree, package, harm, words):
    path = tree.folder / FILES[package][0]
    harm(path)
    assert inspect([tree]).damage == {package: [f"{path} {words}"]}
    install(tree, package)
    assert inspect([tree], deep=True).damage == {}


def test_damage_that_keeps_size_and_time_takes_a_deep_look(tree):
    overwrite_unseen(tree.folder / "opp/kernel.o")
    assert (inspect([tree]).damage, list(inspect([tree], deep=True).damage)) == ({}, ["ops"])


@pytest.mark.parametrize("name", ["opp/kernel.o", "opp/vendors/mine/op.so"])
def test_a_touched_or_added_file_is_no_damage_but_ends_the_verdict(tree, name):
    before = inspect([tree]).stamp
    os.utime(write(tree.folder / name, "whole"), (1, 1))
    assert (inspect([tree]).damage, inspect([tree]).stamp == before) == ({}, False)


def test_what_running_programs_write_changes_nothing(tree):
    before = inspect([tree])
    for name in ("lib64/__pycache__/a.pyc", "var/run.log", "opp/kernel_meta/a.o"):
        write(tree.folder / name)
    assert inspect([tree]) == before


def test_an_installer_that_skips_the_damage_does_not_make_it_the_truth(tree):
    (tree.folder / "lib64/libascendcl.so").write_text("")
    with pytest.raises(StepError, match=r"libascendcl.so has 0 bytes"):
        install(tree, "toolkit", FILES["toolkit"][1:])
    assert list(inspect([tree]).damage) == ["toolkit"]


def test_a_tree_that_we_did_not_install_is_recorded_as_it_stands(tree):
    tree.record.unlink()
    notes = write(tree.folder / "notes.txt")
    adopt_trees([tree])
    notes.unlink()
    (tree.folder / "latest").unlink()
    (tree.folder / "latest").symlink_to("elsewhere")
    assert {package: len(lines) for package, lines in inspect([tree]).damage.items()} == {"toolkit": 2, "ops": 2}
    with pytest.raises(StepError, match="files-damaged"):
        install(tree, "ops", [])
    install(tree, "toolkit")
    install(tree, "ops")
    assert inspect([tree]).damage == {}


@pytest.mark.parametrize("text", ["", "[]", '{"format": 1, "folder": "x"}'])
def test_a_damaged_record_is_made_again(tree, text):
    tree.record.write_text(text)
    adopt_trees([tree])
    (tree.folder / "opp/kernel.o").unlink()
    assert "ops" in inspect([tree]).damage


@pytest.mark.parametrize("name", ["..", ".", "opp", "opp/kernel.o"])
def test_lost_permissions_in_cann_are_given_back_without_an_installer(tree, name):
    path = (tree.folder / name).resolve()
    mode = path.stat().st_mode
    path.chmod(mode & 0o700)
    found = inspect([tree])
    assert (found.damage, list(found.closed)) == ({}, [str(path)])
    reopen(found.closed)
    assert path.stat().st_mode == mode


@pytest.fixture
def release(tmp_path):
    folder = tmp_path / "stack/releases/cpu"
    write(folder / "venv/lib/numpy/core.py")
    write(folder / "venv/pip.conf").chmod(0o600)
    return folder


@pytest.mark.parametrize("name", ["../..", ".", "venv", "venv/lib/numpy/core.py"])
def test_a_closed_part_of_the_stack_is_opened_and_a_private_file_is_not(release, name):
    path, stack = (release / name).resolve(), Stack(release.parents[1])
    mode = path.stat().st_mode
    path.chmod(mode & 0o700)
    closed = closed_in_stack(stack, release, release / "venv", {"ops"}, "root")
    assert list(closed) == [str(path)]
    reopen(closed)
    assert (path.stat().st_mode, (release / "venv/pip.conf").stat().st_mode & 0o777) == (mode, 0o600)


def test_a_users_stack_may_be_private_unless_others_are_to_use_it(release):
    stack = Stack(release.parents[1])
    stack.path.chmod(0o700)
    assert closed_in_stack(stack, release, release / "venv", {"alice"}, "alice") == {}
    assert list(closed_in_stack(stack, release, release / "venv", {"alice", "bob"}, "alice")) == [str(stack.path)]


def test_a_device_node_that_only_root_can_open_is_closed(tmp_path):
    nodes = [write(tmp_path / f"davinci{number}") for number in range(3)]
    for node, mode in zip(nodes, (0o600, 0o660, 0o666)):
        node.chmod(mode)
    assert closed_devices(nodes) == {str(nodes[0]): 0o060}


@pytest.mark.parametrize("package, installers", [("toolkit", ["toolkit", "910b-ops"]), ("ops", ["910b-ops"])])
def test_the_audit_names_damage_and_the_plan_reinstalls_its_package(package, installers):
    node = Node().converged()
    node.stack["damage"][package] = ["/a/file is missing"]
    audited, plan = node.audit(), node.plan()
    assert "/a/file is missing" in findings(audited)["files-damaged"]["cause"]
    assert (plan["report"]["status"], plan["report"]["verification"]["verified"]) == ("unverified", [])
    assert files(plan) == [f"Ascend-cann-{name}_9.0.0_linux-aarch64.run" for name in installers]
    assert (plan["steps"]["cann"]["damaged"], plan["verify"]["due"]) == ([package], True)


def test_the_audit_names_closed_paths_and_the_plan_opens_them():
    node = Node().converged()
    node.stack["closed"] = ["/a/venv has mode 700"]
    assert "/a/venv has mode 700" in findings(node.audit())["access-closed"]["cause"]
    assert (node.plan()["report"]["status"], node.plan()["steps"]["env_scripts"]["reopen"]) == ("unverified", True)


def test_a_repair_of_cann_that_fails_half_way_withholds_the_stack(tmp_path):
    vendor = Vendor(tmp_path)
    install_cann_packages(Run(cann_options(vendor, "9.0.0", ["toolkit"])))
    withheld = write(vendor.stack / "releases/9.0.0/env_setup.sh").with_name("withheld")
    os.utime(vendor.prefix / "cann-9.0.0/set_env.sh", (1, 1))
    vendor.fault("toolkit:fail")
    with pytest.raises(StepError, match="installer-failed"):
        install_cann_packages(Run(cann_options(vendor, "9.0.0", ["toolkit"], damaged=["toolkit"])))
    assert "toolkit of its CANN" in withheld.read_text()
