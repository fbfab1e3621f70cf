"""Which Python the stack provides, and what it will not do to provide one."""

import hashlib
import io
import json
import subprocess
import tarfile

import pytest
from ansible_collections.npuops.ascend.plugins.module_utils._base.module import Run
from ansible_collections.npuops.ascend.plugins.module_utils._base.stack import Stack
from ansible_collections.npuops.ascend.plugins.module_utils._layers.python.apply import provide_python
from ansible_collections.npuops.ascend.plugins.module_utils._layers.python.read import read_own_python
from ansible_collections.npuops.ascend.plugins.module_utils._model.findings import StepError
from ansible_collections.npuops.ascend.plugins.plugin_utils._config.catalog import Catalog
from ansible_collections.npuops.ascend.plugins.plugin_utils._jobs.bundle.declared import Need, declared_need

from .nodes import Node, files, findings, interpreter, settings, write
from .step_options import step_options
from .test_bundle import DECLARED, collected, fill, wheel

STACK = "/opt/ascend-stack"


def provided(plan):
    assert not plan["blockers"]
    return plan["steps"].get("python", {}).get("version")


@pytest.mark.parametrize(
    ("python", "pins", "expected"),
    [
        ("3.11.2", {}, None),
        ("3.7.9", {}, "3.11.18"),
        ("3.14.0", {}, "3.11.18"),
        ("3.10.4", {"python_version": "3.10"}, None),
        ("3.10.4", {"python_version": "3.10.2"}, None),
        ("3.10.4", {"python_version": "3.10.9"}, "3.10.22"),
        ("3.11.2", {"python_version": "3.10"}, "3.10.22"),
        ("3.7.9", {"catalog": {"pypto": {"python": ["3.9", "3.10"]}}}, "3.10.22"),
    ],
)
def test_one_is_provided_where_the_nodes_does_not_suit_the_stack_or_the_pin(python, pins, expected):
    assert provided(Node(python=python).plan(**pins)) == expected


@pytest.mark.parametrize("arch", ["x86_64", "aarch64"])
def test_every_later_layer_is_planned_for_it(arch):
    node = Node(arch=arch, python="3.7.9")
    node.stack["tools"].update(dict.fromkeys(("python-venv", "python-headers", "pip3"), False))
    plan = node.plan()
    steps, artifact = plan["steps"], plan["artifacts"][files(plan).index(plan["steps"]["python"]["file"])]
    assert (
        steps["cann"]["python"] == steps["frameworks"]["environment"]["python"] == f"{STACK}/python-3.11.18/bin/python3"
    )
    assert (arch in artifact["name"], len(artifact["sha256"]), "os_packages" in steps) == (True, 64, False)
    assert any("cp311" in name for name in files(plan)) == (arch == "x86_64")


def test_the_catalog_has_a_digest_for_each_build_on_both_architectures():
    catalog = Catalog()
    builds = [(one, arch) for one in catalog.data["python"]["builds"] for arch in ("x86_64", "aarch64")]
    assert all(
        catalog.python(one, arch).sha256 and f"-{one}+" in catalog.python(one, arch).name for one, arch in builds
    )


@pytest.mark.parametrize(
    ("python", "pins", "text"),
    [
        ("3.7.9", {"base_python": "/usr/bin/python3.7"}, "does not suit"),
        ("3.11.2", {"base_python": "/usr/bin/python3", "python_version": "3.10"}, "change ascend_base_python"),
        ("3.11.2", {"python_version": "3.11.99"}, "no build of it, only 3.11.18, 3.10.22"),
        ("3.11.2", {"python_version": "3.14"}, "Set ascend_python_version to a Python 3.9 or"),
        ("3.7.9", {"scope": ["frameworks"]}, "the tag or the role `python`"),
    ],
)
def test_a_named_interpreter_is_never_replaced_and_a_pin_is_never_ignored(python, pins, text):
    assert text in Node(python=python).plan(**pins)["blockers"]


def with_own(damage=()):
    node, own = Node().converged(), {**interpreter("3.11.18"), "home": f"{STACK}/python-3.11.18"}
    node.frameworks["python"], node.stack["base_python"] = own, interpreter("3.7.9")
    node.stack["own_pythons"] = {"3.11.18": {"interpreter": own, "damage": list(damage), "in_venv": True}}
    return node


def test_a_venv_that_was_made_from_it_is_left_alone():
    plan = with_own().plan()
    assert (plan["steps"], [one for one in plan["findings"] if one["id"] == "python-unsupported"]) == ({}, [])


def test_it_is_not_repaired_under_a_running_program():
    node = with_own(["os.py is missing"])
    assert node.plan()["steps"]["python"]["repairs"]
    node.stack["environment_health"]["users"] = ["process 7 (train)"]
    assert list(findings(node.plan())) == ["environment-held"]


def test_a_new_pin_makes_a_new_build_beside_the_active_one():
    plan = Node().converged().plan(python_version="3.10")
    assert plan["steps"]["frameworks"]["environment"]["python"] == f"{STACK}/python-3.10.22/bin/python3"
    assert plan["verify"]["trial"]["number"] == 1


def test_a_bundle_carries_it_if_the_source_has_it(tmp_path):
    assert declared_need(settings(**DECLARED, base_python="/usr/bin/python3")).python is None
    build = declared_need(settings(**DECLARED)).python
    need, digest = (
        Need([], ["app"], {}, {}, [], python=build),
        {build.name: hashlib.sha256(archive("3.11.18")).hexdigest()},
    )
    wheel(tmp_path / "index", "app")
    write(tmp_path / "source/other")
    assert [note.id for note in collected(tmp_path, need, checksums=digest).notes] == ["bundle-incomplete"]
    write(tmp_path / "source" / build.name).write_bytes(b"another file")
    with pytest.raises(StepError, match="digest-mismatch"):
        fill(tmp_path, need, checksums=digest)
    (tmp_path / "source" / build.name).write_bytes(archive("3.11.18"))
    assert fill(tmp_path, need, checksums=digest) == [build.name]


def archive(version):
    """Its python3 answers whatever it is asked as the probe would be answered."""
    answer = json.dumps({"version": version, "path": []})
    content, stream = f"#!/bin/sh\necho '{answer}'\n".encode(), io.BytesIO()
    member = tarfile.TarInfo("python/bin/python3")
    member.size, member.mode = len(content), 0o777
    with tarfile.open(fileobj=stream, mode="w") as packed:
        packed.addfile(member, io.BytesIO(content))
    return subprocess.run(["gzip", "-n"], input=stream.getvalue(), capture_output=True, check=True).stdout


def provide(stack, holds="3.11.18", check=False):
    write(stack / "cache/python.tar.gz").write_bytes(archive(holds))
    run = Run(step_options(stack, {"version": "3.11.18", "file": "python.tar.gz", "repairs": False}), check)
    provide_python(run)
    return run


def test_a_dry_run_writes_nothing_and_a_second_run_changes_nothing(tmp_path):
    home = tmp_path / "python-3.11.18"
    assert (len(provide(tmp_path, check=True).changes), home.exists()) == (1, False)
    assert [len(provide(tmp_path).changes) for _run in range(2)] == [1, 0]
    assert (home / "bin/python3").stat().st_mode & 0o022 == 0


def test_a_wrong_build_and_a_strangers_folder_are_refused(tmp_path):
    with pytest.raises(StepError, match=r"is Python 3\.12\.1; Python 3\.11\.18 was wanted"):
        provide(tmp_path, holds="3.12.1")
    assert list(tmp_path.glob("python*")) == []
    theirs = write(tmp_path / "python-3.11.18/notes")
    with pytest.raises(StepError, match="path-in-use"):
        provide(tmp_path)
    assert theirs.exists()


def test_one_that_was_not_finished_is_replaced_once_nothing_uses_it(tmp_path):
    provide(tmp_path)
    Stack(tmp_path).begin("python 3.11.18")
    job = subprocess.Popen(["sleep", "60"], cwd=tmp_path / "python-3.11.18")
    try:
        with pytest.raises(StepError, match=f"(?s)environment-held.*process {job.pid}"):
            provide(tmp_path)
    finally:
        job.kill()
        job.wait()
    assert [finding.id for finding in provide(tmp_path).findings] == ["files-damaged"]
    assert read_own_python(Stack(tmp_path), "3.11.18", tmp_path / "venv", deep=True)["damage"] == []
