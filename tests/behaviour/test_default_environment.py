"""The default environment: locked, replaced whole, and at the paths that it always had. uv is the real one."""

import shutil
import subprocess
import zipfile

import pytest

from tests.folder_node.index import Index
from tests.lab.build import wheels
from tests.unit.nodes import CANN_NEEDS

HOST = "node"
RELEASE = "ascend-stack/releases/9.0.0"
PYTHON = f"{RELEASE}/venv/bin/python"
slow = pytest.mark.slow


@pytest.fixture
def index(verified):
    index = Index(verified)
    index.add("app", "1.0", "dep>=1")
    index.add("dep", "1.0")
    index.add("dep", "2.0")
    return index


def version_of(node, package):
    """As env_setup.sh gives it."""
    script = f"python -c 'import importlib.metadata as m; print(m.version(\"{package}\"))'"
    return node.in_stack(script, check=False).stdout.strip() or None


def builds(node):
    return sorted(folder.name for folder in (node.home / RELEASE / "builds").glob("[0-9]*"))


def locks(node):
    return {file.name: file.read_text() for file in node.controller.glob("ascend.lock.d/*")}


def test_a_running_program_keeps_its_build_and_going_back_is_a_switch(verified, index):
    assert verified.site(python_packages=["dep<2"]).status(HOST) == "verified"
    late_import = "print(flush=True); input(); import dep; print(dep.version)"
    argv, pipes = [verified.home / PYTHON, "-c", late_import], {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(argv, **pipes, **verified.login) as job:
        job.stdout.readline()
        assert verified.site(python_packages=["dep>=2"]).status(HOST) == "verified"
        assert verified.run(f"{PYTHON} -c 'import dep; print(dep.version)'").stdout == "2.0\n"
        assert job.communicate(b"\n")[0] == b"1.0\n"

    verified.forget_logs()
    back = {"python_packages": ["dep<2"], "pip_options": {"find-links": str(verified.root / "nowhere")}}
    assert (verified.site(**back).status(HOST), version_of(verified, "dep")) == ("verified", "1.0")
    assert (verified.computations(), builds(verified), verified.site(**back).changed(HOST)) == ([], ["2", "3"], 0)


@slow
def test_builds_share_their_bytecode_even_beside_a_wheel_whose_record_is_wrong(verified, index):
    index.add("patched", "1.0")
    with zipfile.ZipFile(next(index.folder.glob("patched-*"))) as wheel:
        files = {name: wheel.read(name) for name in wheel.namelist()}
    with zipfile.ZipFile(wheel.filename, "w") as wheel:
        for name, content in {**files, "patched/__init__.py": "version = 'patched by a distribution'"}.items():
            wheel.writestr(name, content)
    verified.pins["pip_options"]["compile"] = True
    for packages in (["dep", "patched"], ["dep", "patched", "app"]):
        assert verified.site(python_packages=packages).status(HOST) == "verified"

    def inodes(package):
        return [file.stat().st_ino for file in (verified.home / RELEASE).glob(f"builds/[23]/**/{package}/*/*.pyc")]

    assert [(len(found), len(set(found))) for found in map(inodes, ("dep", "patched", "app"))] == [
        (2, 1),
        (2, 2),
        (1, 1),
    ]


@slow
def test_a_build_that_fails_its_check_leaves_jobs_what_they_had(verified, index):
    wheels.write(index.folder, "saboteur", "1.0", {"saboteur.pth": "import sys; sys.modules['torch_npu'] = None\n"})
    failed = verified.site(python_packages=["saboteur"])
    assert "what jobs get is unchanged" in failed.findings(HOST, "error")["verification-failed"]["cause"]
    assert (verified.computes(), version_of(verified, "saboteur")) == ("9.0.0", None)
    verified.forget_logs()
    assert (verified.site().status(HOST), builds(verified), verified.computations()) == ("verified", ["1"], [])


@slow
def test_a_node_with_one_idle_chip_takes_a_change_and_one_with_none_keeps_it_ready(verified, index):
    def holding(chips):
        return verified.job("; ".join(f'exec {10 + chip}<"$FOLDER_NODE/dev/davinci{chip}"' for chip in range(chips)))

    with holding(8):
        assert "environment-staged" in verified.site(torch_version="2.9.0").findings(HOST, "warning")
        assert (verified.site(torch_version="2.9.0").changed(HOST), version_of(verified, "torch")) == (0, "2.8.0+cpu")
    with holding(7):
        assert verified.site("--tags", "frameworks", torch_version="2.9.0").status(HOST) == "partial"
    assert (version_of(verified, "torch"), builds(verified)) == ("2.9.0+cpu", ["1", "2"])


@slow
def test_a_lost_lock_comes_back_from_the_node_and_a_renewed_one_is_drift(verified, index):
    (index.folder / "dep-2.0-py3-none-any.whl").unlink()
    verified.pins["python_packages"] = ["app"]
    assert verified.site().rc == 0
    ((name, text),) = (lock for lock in locks(verified).items() if "app==" in lock[1])
    index.add("dep", "2.0")
    shutil.rmtree(verified.controller / "ascend.lock.d")
    assert (verified.site().status(HOST), locks(verified), builds(verified)) == ("verified", {name: text}, ["1", "2"])

    assert verified.playbook("lock").rc == 0
    assert "dep: found 1.0; wanted 2.0" in str(verified.playbook("audit").hosts[HOST]["findings"])
    assert (verified.site().status(HOST), version_of(verified, "dep")) == ("verified", "2.0")


@pytest.fixture
def unlocked(verified, index):
    """Its venv was made in place, by pip, and someone has added a package to it."""
    frozen = verified.run(f"{PYTHON} -m pip freeze").stdout.splitlines()
    asked = [one for one in frozen if one.lower().startswith(("torch", "pypto", "protobuf"))]
    asked += [*CANN_NEEDS, "numpy"]
    install = f"{PYTHON} -m pip install -q -f ascend-stack/cache -f {index.folder} {' '.join(asked)} dep==1.0"
    verified.run(
        f"rm -r {RELEASE}/venv {RELEASE}/builds ascend-stack/envs && python3 -m venv {RELEASE}/venv && {install}"
    )
    verified.run(f"sed -i 's|/builds/1/venv|/venv|g' {RELEASE}/env_setup.sh")
    shutil.rmtree(verified.controller / "ascend.lock.d")
    return verified


@slow
def test_a_venv_without_a_lock_is_locked_as_it_stands_and_loses_no_package(unlocked, index):
    def files():
        return unlocked.run(f"find {RELEASE}/venv/ -type f ! -name '*.pyc' -printf '%i %C@ %p\\n'").stdout

    before, offline = files(), {"pip_options": {"find-links": str(unlocked.root / "nowhere")}}
    without_index = unlocked.site(**offline)
    assert (without_index.status(HOST), "environment-unlocked" in without_index.findings(HOST)) == ("verified", True)
    index.add("attrs", "100.0")
    adopted = unlocked.site()
    assert (adopted.status(HOST), files(), unlocked.site().changed(HOST)) == ("verified", before, 0)
    assert f"attrs=={version_of(unlocked, 'attrs')} " in str(locks(unlocked))
    assert "dep 1.0" in adopted.findings(HOST, "warning")["unlisted-package"]["cause"]
    assert list(unlocked.site(torch_version="2.9.0").findings(HOST, "error")) == ["unlisted-package"]

    unlocked.pins.update(torch_version="2.9.0", python_packages=["dep"])
    with unlocked.job(f". {unlocked.stack}/env_setup.sh"):
        assert unlocked.site().status(HOST) == "verified"
        assert (version_of(unlocked, "torch"), version_of(unlocked, "dep"), files()) == ("2.9.0+cpu", "1.0", before)
    assert unlocked.site().status(HOST) == "verified"
    assert str((unlocked.home / RELEASE / "venv").readlink()) == "builds/1/venv"

    unlocked.pins.update(torch_version=None, python_packages=None)
    assert (unlocked.site(**offline).status(HOST), version_of(unlocked, "torch")) == ("verified", "2.8.0+cpu")
    assert (unlocked.computes(), builds(unlocked), unlocked.site().changed(HOST)) == ("9.0.0", ["0", "1"], 0)


@slow
def test_sources_without_uv_serve_too_with_digests_enforced(bare):
    index = Index(bare)
    for wheel in (wheel for wheel in bare.kit.wheelhouse.iterdir() if not wheel.name.startswith(("uv-", "pip-"))):
        shutil.copy(wheel, index.folder)
    index.add("app", "1.0", "dep>=1")
    index.add("dep", "1.0")
    bare.pins.update(pip_options={"find-links": str(index.folder)}, python_packages=["app"])
    assert (bare.site().status(HOST), version_of(bare, "dep")) == ("verified", "1.0")
    assert "dep==1.0 \\\n    --hash=sha256:" in next(iter(locks(bare).values()))
    assert not list(bare.stack.glob("logs/*-uv.log"))

    index.add("dep", "1.0", code="# swapped after it was locked\n")
    bare.run(f"rm {RELEASE}/venv/lib/*/site-packages/dep/__init__.py")
    assert "digest-mismatch" in bare.site().findings(HOST, "error")


@slow
def test_roles_may_each_be_given_their_own_pin(verified, tmp_path):
    roles = "[{role: npuops.ascend.frameworks, ascend_torch_version: '2.9.0'}, npuops.ascend.pypto]"
    (tmp_path / "own.yml").write_text(f"- {{hosts: all, gather_facts: false, roles: {roles}}}")
    first, again = (verified.site(playbook=tmp_path / "own.yml") for _run in range(2))
    assert (first.rc, version_of(verified, "torch"), again.changed(HOST)) == (0, "2.9.0+cpu", 0)
