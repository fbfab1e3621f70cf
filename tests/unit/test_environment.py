"""Damage to a real venv is seen and repaired, and never under a running program."""

import contextlib
import os
import shutil
import subprocess

import pytest
from ansible_collections.npuops.ascend.plugins.module_utils._act.pip import Environment, pip_variables
from ansible_collections.npuops.ascend.plugins.module_utils._base.stack import Stack
from ansible_collections.npuops.ascend.plugins.module_utils._model.findings import StepError
from ansible_collections.npuops.ascend.plugins.module_utils._model.markers import holds, marker_values
from ansible_collections.npuops.ascend.plugins.module_utils._model.packages import VENV
from ansible_collections.npuops.ascend.plugins.module_utils._read.python_env import read_interpreter
from ansible_collections.npuops.ascend.plugins.plugin_utils._plan.requirements import is_met
from packaging.markers import Marker

from .environments import BASE, Venv, wheel
from .nodes import write


@pytest.fixture(scope="module")
def blank(tmp_path_factory):
    folder = tmp_path_factory.mktemp("blank") / "venv"
    Environment(str(folder), Stack(folder.parent)).create(BASE)
    return folder


def filled(venv, blank):
    shutil.copytree(blank, venv.path, symlinks=True)
    wheel(venv.index, "torch", requires=["helper>=1", "absent; python_version < '3'", "bonus; extra == 'more'"])
    for name in ("helper", "mine", "bonus"):
        wheel(venv.index, name)
    venv.pip("torch", "mine")
    for name in ("torch", "helper", "mine"):
        wheel(venv.index, name, "2.0")
    return venv


@pytest.fixture
def venv(tmp_path, blank):
    return filled(Venv(tmp_path), blank)


@pytest.fixture
def theirs(tmp_path, blank):
    return filled(Venv(tmp_path, ours=False), blank)


def edit(file, text, later=1):
    before = file.stat().st_mtime_ns
    file.write_text(text)
    os.utime(file, ns=(before, before + later * 60 * 10**9))


def test_each_kind_of_damage_is_named_and_the_same_versions_come_back(venv):
    whole = venv.health()
    assert whole["damaged"] == {}
    (venv.site / "torch/core.py").unlink()
    (venv.site / "torch-1.0.dist-info/METADATA").unlink()
    edit(venv.site / "mine/core.py", "answer = 43\n")
    (venv.site / "helper-1.0.dist-info/RECORD").write_text("")
    damaged = venv.health()["damaged"]
    assert (damaged.keys(), damaged["mine"]) == ({"torch", "mine", "helper"}, [f"{venv.site}/mine/core.py was altered"])
    assert f"{venv.site}/torch/core.py is missing" in damaged["torch"]
    assert len(venv.install("torch", check=True).changes) == 3
    assert venv.health()["damaged"] == damaged
    assert {finding.id for finding in venv.install("torch").findings} == {"files-damaged"}
    assert venv.health(deep=True) == whole
    assert venv.install("torch").changes == []


def test_an_edit_that_keeps_size_and_time_takes_a_deep_look(venv):
    edit(venv.site / "torch/core.py", "answer = 43\n", later=0)
    assert (list(venv.health()["damaged"]), list(venv.health(deep=True)["damaged"])) == ([], ["torch"])


def test_a_dependency_that_is_gone_altogether_comes_back(venv):
    for folder in venv.site.glob("helper*"):
        shutil.rmtree(folder)
    assert venv.health()["damaged"] == {"helper": ["torch needs helper>=1, which is gone"]}
    venv.install("torch")
    assert (venv.health()["damaged"], venv.says("torch.version")) == ({}, "1.0")


def test_what_only_a_package_that_is_replaced_needed_is_not_fetched(venv):
    for folder in venv.site.glob("helper*"):
        shutil.rmtree(folder)
    venv.install("torch==2.0")
    assert (venv.health()["damaged"], venv.says("helper.version")) == ({}, "")


def test_shared_files_bytecode_and_a_wheels_own_wrong_record_cause_no_endless_repair(venv):
    wheel(venv.index, "one", files={"common/x.py": "1\n", "one/old.pyc": "a"})
    wheel(venv.index, "two", files={"common/x.py": "22\n"})
    wheel(venv.index, "wrong", recorded={"wrong/core.py": "before it was stripped", "wrong/never.py": "x"})
    venv.install("one", "two", "wrong")
    (venv.site / "one/old.pyc").unlink()
    assert venv.health(deep=True)["damaged"] == {}
    edit(venv.site / "common/x.py", "333\n")
    assert venv.health()["damaged"].keys() == {"one", "two"}


def test_content_follows_edits_and_strays_but_not_times_or_pyptos_own_product(venv):
    whole = venv.health()["content"]
    for stray in ("hook.pth", "numpy.py", "numpy/__init__.py", "torch/core.so", "torch/core/__init__.py"):
        file = write(venv.site / stray, "\n")
        assert venv.health()["content"] != whole, stray
        shutil.rmtree(file.parent) if file.name == "__init__.py" else file.unlink()
    venv.pip("torch==2.0")
    assert venv.health()["content"] != whole
    venv.pip("torch==1.0")
    write(venv.site / "torch/pypto_impl.cpython-311-x86_64-linux-gnu.so")
    assert venv.health()["content"] == whole
    edit(venv.site / "torch/core.py", "answer = 43\n")
    assert venv.health()["content"] != whole


@pytest.mark.parametrize("lost", ["bin/python3", "pyvenv.cfg", "pip/__main__.py"])
def test_a_venv_without_its_interpreter_or_its_pip_is_damaged(venv, lost):
    ((venv.site if lost.startswith("pip") else venv.path) / lost).unlink()
    assert list(venv.health()["damaged"]) == ["pip" if lost.startswith("pip") else VENV]


def test_a_users_own_wheel_is_never_taken_from_the_index_by_name(venv, tmp_path):
    own = wheel(tmp_path / "private", "secret", files={"secret/core.py": "answer = 'ours'\n"})
    wheel(venv.index, "secret")
    venv.pip(own)
    (venv.site / "secret/core.py").unlink()
    venv.install("torch")
    assert venv.says("secret.core.answer") == "ours"
    (venv.site / "secret/core.py").unlink()
    own.unlink()
    with pytest.raises(StepError, match=r"files-damaged.*secret"):
        venv.install("torch")


def test_in_anothers_environment_only_what_the_check_imports_is_judged(theirs):
    for name in ("helper", "mine"):
        (theirs.site / name / "core.py").unlink()
    assert list(theirs.health()["damaged"]) == ["helper"]
    (theirs.site / "helper-1.0.dist-info/INSTALLER").write_text("conda\n")
    assert theirs.health()["installed_by"] == {"helper": "conda"}


def test_in_anothers_environment_only_a_pin_moves_an_installed_package(theirs):
    wheel(theirs.index, "scipy", "1.0", requires=["helper"])
    wheel(theirs.index, "scipy", "2.0", requires=["helper>=2"])
    theirs.install("scipy")
    assert (theirs.says("scipy.version"), theirs.says("helper.version")) == ("1.0", "1.0")
    theirs.install("scipy==2.0")
    assert theirs.says("helper.version") == "2.0"


@contextlib.contextmanager
def running(command, venv):
    env = {"PATH": f"{venv.path}/bin:/usr/bin:/bin", "VIRTUAL_ENV": str(venv.path)}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(["bash", "-c", f"exec {command}"], env=env, cwd=venv.path.parent, **pipes) as process:
        process.stdout.readline()
        yield process


@pytest.mark.parametrize(
    ("program", "counts"), [("python", True), ("venv/bin/python3", True), (BASE, False), ("bash", False)]
)
def test_who_runs_from_the_environment(venv, program, counts):
    script = "echo; read" if program == "bash" else "import sys; print(flush=True); sys.stdin.read()"
    with running(f"{program} -c '{script}'", venv) as process:
        assert [line.split()[1] for line in venv.health()["users"]] == ([str(process.pid)] if counts else [])


def test_pip_waits_for_a_program_and_the_release_is_withheld_only_once_it_changed(venv):
    withheld = write(venv.path.parent / "env_setup.sh").with_name("withheld")
    job = running("python -c 'import sys; print(flush=True); sys.stdin.read()'", venv)
    with job, pytest.raises(StepError, match="environment-held"):
        venv.install("torch==2.0")
    with pytest.raises(StepError, match="pip-failed"):
        venv.install("mine==3.0")
    assert (venv.says("torch.version"), withheld.exists()) == ("1.0", False)
    venv.install("torch==2.0")
    assert withheld.exists()


REQUIREMENTS = {
    **dict.fromkeys(("Scipy", "scipy>1.20", "scipy<=1.26", "scipy!=1.25", "scipy~=1.24", "scipy == 1.26.*"), True),
    **dict.fromkeys(("scipy==1.26", "scipy (>=1.20,<2)", "torch==2.8.0", "odd"), True),
    **dict.fromkeys(("scipy>1.26", "scipy!=1.26.*", "scipy~=1.24.0", "scipy<1.9", "torch==2.8.0+cpu", "other"), False),
}


def test_the_controller_and_the_node_read_requirements_as_pip_does(venv):
    installed = {"scipy": "1.26.0", "torch": "2.8.0+cu128", "odd": "not a version"}
    assert {one: is_met(one, installed) for one in REQUIREMENTS} == REQUIREMENTS
    unmet = Environment(str(venv.path), Stack(venv.stack)).unmet(list(REQUIREMENTS), installed)
    assert unmet == [one for one, met in REQUIREMENTS.items() if not met]
    wanted = ("torch[more]", "absent; sys_platform == 'win32'")
    assert (len(venv.install(*wanted).changes), venv.says("bonus.version")) == (1, "1.0")
    assert venv.install(*wanted).changes == []


@pytest.mark.parametrize(
    "marker",
    [
        'python_version >= "3.9"',
        'python_version < "3.12" and (sys_platform == "win32" or platform_machine == "aarch64")',
        'python_full_version <= "3.10.2"',
        'platform_system != "Linux"',
        '"arch" in platform_machine',
        'extra == "test"',
    ],
)
def test_markers_hold_where_packaging_says_so(marker):
    values = marker_values("3.10.12", "aarch64")
    assert holds(marker, values) == Marker(marker).evaluate(values)


def test_pips_settings_may_be_empty_or_numbers():
    assert pip_variables({"index-url": None, "trusted-host": ["a", 10], "retries": 0}) == {
        "PIP_TRUSTED_HOST": "a 10",
        "PIP_RETRIES": "0",
    }


@pytest.mark.needs_root(reason="only root has anything to lose")
def test_root_runs_nothing_from_an_environment_that_a_user_can_write(venv, tmp_path):
    witness = tmp_path / "ran"
    hook = write(venv.site / "hook.pth", f"import os; os.geteuid() or open({str(witness)!r}, 'w')\n")
    os.chown(hook, 12345, 12345)
    read_interpreter(str(venv.python))
    with pytest.raises(StepError, match="prefix-permissions"):
        Environment(str(venv.path), Stack(venv.stack)).pip(["install", "torch"])
    assert not witness.exists()
