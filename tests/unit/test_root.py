"""Root in a stack that a user owns: which links it follows, what it runs, and what it makes of damaged records."""

import json
import os
import pwd
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest
from ansible_collections.npuops.ascend.plugins.module_utils._base import files as _files
from ansible_collections.npuops.ascend.plugins.module_utils._base.cache import staged
from ansible_collections.npuops.ascend.plugins.module_utils._base.module import Run
from ansible_collections.npuops.ascend.plugins.module_utils._base.process import run
from ansible_collections.npuops.ascend.plugins.module_utils._base.stack import Stack
from ansible_collections.npuops.ascend.plugins.module_utils._layers.pypto.build import build_pypto
from ansible_collections.npuops.ascend.plugins.module_utils._model.findings import StepError
from ansible_collections.npuops.ascend.plugins.module_utils._read.host import read_host
from ansible_collections.npuops.ascend.plugins.modules.user_folder import give_folder

from .nodes import Node, write
from .step_options import build_options
from .test_pypto_source import commit, git

USER = pwd.getpwnam("daemon").pw_uid
as_root = pytest.mark.needs_root(reason="only root can act for another user")


@pytest.fixture
def place(monkeypatch):
    """Unlike pytest's own folder, one that other users can enter."""
    monkeypatch.delenv("SUDO_UID", raising=False)
    folder = Path(tempfile.mkdtemp())
    folder.chmod(0o755)
    yield folder
    shutil.rmtree(folder)


def folder_of(uid, path):
    path.mkdir(parents=True)
    os.chown(path, uid, uid)
    return path


def link_of(uid, link, target):
    _files.make_folder(link.parent)
    link.symlink_to(target)
    os.lchown(link, uid, uid)


def contents(folder):
    return {path: (path.lstat().st_uid, path.is_file() and path.read_text()) for path in folder.rglob("*")}


def take_lock(stack):
    with _files.locked(stack.cache / ".lock"):
        pass


def use_scratch(stack):
    with stack.scratch_folder(USER) as folder:
        assert folder.stat().st_uid == USER


WORK = {
    "cache/.lock": take_lock,
    "cache": take_lock,
    "logs": lambda stack: stack.new_log("pip"),
    "logs/pip.log": lambda stack: run(["echo", "words"], 5, log=stack.path / "logs/pip.log"),
    "tmp": lambda stack: (stack.clear_scratch(), use_scratch(stack)),
    "releases": lambda stack: _files.write_text(stack.release("cpu") / "env_setup.sh", "words"),
    "sources": lambda stack: _files.point_link(stack.sources / "kept.json", "elsewhere"),
    "third_party": lambda stack: give_folder(Run({"path": stack.third_party, "owner": "daemon"})),
    "state.json": lambda stack: stack.state(),
}


@as_root
@pytest.mark.parametrize("name", WORK)
@pytest.mark.parametrize("dangling", [False, True])
def test_root_follows_no_link_that_a_user_left(place, name, dangling):
    stack, roots = Stack(folder_of(USER, place / "stack")), folder_of(0, place / "roots")
    (roots / "npuops-kept").mkdir()
    (roots / "kept.json").write_text('{"format": 1}')
    link_of(USER, stack.path / name, roots / ("new" if dangling else "kept.json" if "." in name else ""))
    before = contents(roots)
    with pytest.raises(StepError, match=f"untrusted-link.*{stack.path / name} is a link that daemon made"):
        WORK[name](stack)
    assert contents(roots) == before


@as_root
@pytest.mark.parametrize("name", [name for name in WORK if "." not in name and name != "third_party"])
@pytest.mark.parametrize(("maker", "owner", "login"), [(0, 0, 0), (USER, 0, USER), (USER, USER, 0)])
def test_a_folder_that_root_the_operator_or_its_owner_moved_keeps_working(
    place, monkeypatch, name, maker, owner, login
):
    monkeypatch.setenv("SUDO_UID", str(login))
    link_of(0, place / "stack", folder_of(USER, place / "real"))
    link_of(maker, place / "stack" / name, folder_of(owner, place / "disk"))
    WORK[name](Stack(place / "stack"))
    assert {uid for uid, _text in contents(place / "disk").values()} == (set() if name == "tmp" else {owner})


@as_root
def test_a_pipe_or_a_hard_link_in_a_locks_place_is_refused(place):
    lock = folder_of(USER, place / "cache") / ".lock"
    os.mkfifo(lock)
    with pytest.raises(StepError, match="should be a plain file"):
        take_lock(Stack(place))
    lock.unlink()
    (place / "roots").touch()
    os.link(place / "roots", lock)
    with pytest.raises(StepError, match="is a hard link"):
        take_lock(Stack(place))
    assert lock.stat().st_uid == 0


@as_root
def test_root_runs_an_installer_and_unpacks_it_only_where_no_user_can_swap_it(place):
    stack = Stack(folder_of(USER, place / "stack"))
    link_of(0, stack.cache, folder_of(0, place / "disk"))
    (stack.cache / "driver.run").touch()
    assert staged(stack, "driver.run", 0) == place / "disk/driver.run"
    with stack.scratch_folder(0) as scratch:
        assert stack.path not in scratch.parents


@as_root
def test_roots_folder_inside_a_users_is_not_worked_in_as_root(place):
    venv = folder_of(0, folder_of(USER, place / "home") / "venv")
    assert (_files.reading_uid(venv), _files.reading_uid(place)) == (USER, 0)
    with pytest.raises(StepError, match=f"{place}/home can be written by other users"):
        _files.acting_uid(venv)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("", "is empty"),
        (" \r\n", "is empty"),
        ("[" * 200_000, "nested too deeply"),
        ('{"format": 1, "reboot": ' + '{"a":' * 400 + "1" + "}" * 401, "nested too deeply"),
        (json.dumps({"format": 1, "unfinished": None}), '"unfinished" is null, where a list of names'),
        (json.dumps({"format": 1, "installed": [7]}), '"installed" is [7]'),
        (json.dumps({"format": 1, "pip_periods": {"/venv": [1]}}), '"pip_periods" is'),
    ],
    ids=range(7),
)
def test_a_damaged_record_is_named_with_its_fault(tmp_path, text, fault):
    (tmp_path / "state.json").write_text(text)
    with pytest.raises(StepError) as error:
        Stack(tmp_path).state()
    assert f"{tmp_path}/state.json" in error.value.finding.cause
    assert fault in error.value.finding.cause


@pytest.mark.parametrize(
    ("name", "fault"),
    [
        ("file", "file is a file"),
        ("file/stack", "file is a file"),
        ("dangling", "which leads nowhere"),
        ("top", "it leads to /"),
        ("~/..", "~"),
        ("moved", None),
    ],
)
def test_a_stack_path_is_judged_by_where_it_leads(tmp_path, name, fault):
    write(tmp_path / "file")
    for link, target in (("dangling", "absent"), ("top", "/"), ("moved", ".")):
        (tmp_path / link).symlink_to(target)
    node, path = Node(None), name if name.startswith("~") else str(tmp_path / name)
    node.host["path_faults"] = read_host([path], False)["path_faults"]
    if fault is None:
        assert node.inputs(stack_path=path)[2]["query"]["stack_path"] == path
    else:
        with pytest.raises(Exception, match=f"ascend_stack_path.*{fault}"):
            node.inputs(stack_path=path)


BUILD = """# --just_build_whl
import os, zipfile
os.mkdir("build_out")
with zipfile.ZipFile("build_out/pypto-1-py3-none-any.whl", "w") as wheel:
    for name in open("code.py").read().split():
        wheel.writestr(name, f"BUILDER = {os.getuid()}")
    wheel.writestr("pypto-1.dist-info/METADATA", "Metadata-Version: 2.1\\nName: pypto\\nVersion: 1\\n")
    wheel.writestr("pypto-1.dist-info/WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\n")
    wheel.writestr("pypto-1.dist-info/RECORD", "")
"""


@as_root
def test_root_installs_a_users_build_only_as_far_as_it_runs_none_of_it(place):
    checkout, venv = place / "checkout", place / "stack/releases/cpu/venv"
    subprocess.run(["/usr/bin/python3", "-m", "venv", venv], check=True)
    write(venv.parent / "env_setup.sh")
    write(checkout / "build_ci.py", BUILD)
    git(checkout, "init", "--quiet")
    commit(checkout, "first")

    def build(requirements="pip >= 20  # usual", files="pypto/__init__.py", user="daemon"):
        write(checkout / "python/requirements.txt", requirements)
        write(checkout / "code.py", files)
        subprocess.run(["chown", "-R", str(USER), checkout], check=True)
        build_pypto(Run(build_options(place / "stack", checkout, user, {"no-index": "1"})))

    for line in ("-e .", "./mine", "mine", "pip @ file:///mine", "pip>1.tar.gz"):
        with pytest.raises(StepError, match="root will not install these of the checkout's requirements"):
            build(requirements=line)
    with pytest.raises(StepError, match="root will not check"):
        build(user="root")
    with pytest.raises(StepError, match=r"holds more than PyPTO\.\s+\| start\.pth"):
        build(files="pypto/__init__.py start.pth")
    with subprocess.Popen([venv / "bin/python", "-c", "input()"], stdin=subprocess.PIPE) as job:
        with pytest.raises(StepError, match="environment-held"):
            build()
        job.communicate(b"\n")
    assert not (venv.parent / "withheld").exists()
    build()
    assert next(venv.glob("lib/*/site-packages/pypto/__init__.py")).read_text() == f"BUILDER = {USER}"
    assert "PyPTO was replaced" in (venv.parent / "withheld").read_text()
