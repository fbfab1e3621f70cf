import subprocess

import pytest
from ansible_collections.npuops.ascend.plugins.module_utils._base.files import write_record
from ansible_collections.npuops.ascend.plugins.module_utils._layers.pypto.clone import move_clone
from ansible_collections.npuops.ascend.plugins.module_utils._layers.pypto.read import (
    build_state,
    read_recipe,
    read_source,
)
from ansible_collections.npuops.ascend.plugins.module_utils._model.findings import StepError
from ansible_collections.npuops.ascend.plugins.module_utils._model.paths import BUILD_RECORD
from ansible_collections.npuops.ascend.plugins.module_utils._read.git import (
    read_checkout,
    remote_commit,
    source_files,
)

from .nodes import write


def git(folder, *arguments):
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.com"]
    return subprocess.check_output(["git", *identity, *arguments], cwd=folder, text=True).strip()


def commit(folder, text):
    write(folder / "code.py", text)
    git(folder, "add", "--all")
    git(folder, "commit", "--quiet", "--message", text)
    return git(folder, "rev-parse", "HEAD")


@pytest.fixture
def origin(tmp_path):
    write(tmp_path / "origin/.gitignore", "build_out\n")
    git(tmp_path / "origin", "init", "--quiet", "--initial-branch=master")
    commit(tmp_path / "origin", "first")
    git(tmp_path / "origin", "tag", "--annotate", "v1", "--message", "v1")
    return tmp_path / "origin"


def test_a_rebuild_is_called_for_by_the_commit_edits_cann_or_python_alone(tmp_path, origin):
    frameworks = {"python": {"version": "3.11.2", "path": [str(tmp_path / "site")]}}
    write(tmp_path / "site/pypto/__init__.py")
    release = tmp_path / "9.0.0"
    write_record(release / BUILD_RECORD, build_state(read_checkout(origin), frameworks, "/cann", "9.0.0"))

    def differs(home="/cann"):
        return read_source(str(origin), release, release.name, frameworks, home)["differs"]

    write(origin / "build_out/ignored")
    (origin / "code.py").touch()
    assert differs() == []
    assert differs("/other") == ["cann"]
    write(origin / "new file.py")
    assert differs() == ["edits"]
    commit(origin, "second")
    frameworks["python"]["version"] = "3.11.9"
    assert differs() == ["commit", "python"]


def test_a_second_edit_of_the_same_file_counts(origin):
    edits = []
    for text in ("one", "two"):
        write(origin / "code.py", text)
        edits.append(read_checkout(origin)["edits"])
    assert edits[0] != edits[1]


def test_refs_resolve_to_commits(origin):
    first, second = git(origin, "rev-parse", "HEAD"), commit(origin, "second")
    found = [remote_commit(origin, f"file://{origin}", ref, None) for ref in ("v1", "master", "HEAD", "absent")]
    assert found == [first, second, second, None]


def test_moving_the_clone_never_loses_an_edit(tmp_path, origin):
    move_clone(tmp_path / "clone", f"file://{origin}", "v1", None)
    edited = write(tmp_path / "clone/code.py", "mine")
    commit(origin, "second")
    with pytest.raises(StepError, match="none was touched"):
        move_clone(tmp_path / "clone", f"file://{origin}", "master", None)
    assert edited.read_text() == "mine"


@pytest.mark.parametrize(
    ("flag", "with_cann", "product", "last"),
    [
        ("--clean", True, "wheel", "--wheel-dir=build_out"),
        ("--whl_into_run", True, "run", "--whl_into_run"),
        ("--whl_into_run", False, "wheel", "--plat_name=manylinux2014"),
        ("--just_build_whl", True, "run", "--no_isolation"),
        ("--just_build_whl", False, "wheel", "--just_build_whl"),
    ],
)
def test_the_recipe_is_the_revisions_own(tmp_path, flag, with_cann, product, last):
    write(tmp_path / "build_ci.py", f'parser.add_argument("{flag}")')
    recipe = read_recipe(tmp_path, with_cann)
    assert (recipe["product"], recipe["arguments"][-1]) == (product, last)


def test_a_warning_from_git_is_neither_an_edit_nor_a_file(origin):
    (origin / ".git/info/attributes").symlink_to("attributes")
    (origin / ".git/info/exclude").unlink()
    (origin / ".git/info/exclude").symlink_to("exclude")
    (origin / "code.py").touch()
    assert (read_checkout(origin)["edits"], source_files(origin)) == (None, [".gitignore", "code.py"])
