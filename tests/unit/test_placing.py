import os

import pytest
from ansible_collections.npuops.ascend.plugins.module_utils._act.placing import place_files
from ansible_collections.npuops.ascend.plugins.module_utils._base.module import Run
from ansible_collections.npuops.ascend.plugins.module_utils._model.findings import StepError

from .nodes import write


def place(*files, check_mode=False):
    run = Run({"files": [{"content": None, "source": None, "mode": "0644", **file} for file in files]}, check_mode)
    place_files(run)
    return run.result()


def test_files_are_written_once_with_their_modes(tmp_path):
    tool = {"path": str(tmp_path / "bin/tool"), "content": "é\r\n", "mode": "0755"}
    archive = {"path": str(tmp_path / "a.tgz"), "source": str(write(tmp_path / "cache/a.tgz", "packed"))}
    assert len(place(tool, archive)["diff"]) == 2
    assert ((tmp_path / "bin/tool").read_bytes(), (tmp_path / "a.tgz").read_text()) == ("é\r\n".encode(), "packed")
    assert not place(tool, archive)["changed"]
    (tmp_path / "bin/tool").chmod(0o644)
    assert place(tool)["changed"]
    assert (tmp_path / "bin/tool").stat().st_mode & 0o777 == 0o755


def test_a_dry_run_shows_the_text_and_needs_no_staged_source(tmp_path):
    script = {"path": str(write(tmp_path / "a.sh", "edited\n")), "content": "true\n"}
    result = place(script, {"path": str(tmp_path / "a.tgz"), "source": "/not/staged"}, check_mode=True)
    assert (result["diff"][0]["before"], result["diff"][0]["after"]) == ("edited\n", "true\n")
    assert result["diff"][1] == {"prepared": f"{tmp_path}/a.tgz: absent -> a copy of /not/staged\n"}
    assert {file.name: file.read_text() for file in tmp_path.iterdir()} == {"a.sh": "edited\n"}


def test_a_broken_script_stops_all_writing(tmp_path):
    with pytest.raises(StepError, match="not a valid shell script"):
        place({"path": str(tmp_path / "a.sh"), "content": "true"}, {"path": str(tmp_path / "b.sh"), "content": "if"})
    assert not list(tmp_path.iterdir())


def test_a_link_in_a_files_place_is_replaced_and_not_followed(tmp_path):
    (tmp_path / "a.sh").symlink_to(write(tmp_path / "theirs", "kept"))
    place({"path": str(tmp_path / "a.sh"), "content": "true"})
    assert ((tmp_path / "theirs").read_text(), (tmp_path / "a.sh").read_text()) == ("kept", "true")


@pytest.mark.needs_root(reason="only root can give a file away")
def test_a_users_stack_stays_theirs(tmp_path):
    os.chown(tmp_path, 4242, 4242)
    place({"path": str(tmp_path / "lib/a.py"), "content": "pass"})
    assert {path.stat().st_uid for path in tmp_path.rglob("*")} == {4242}


def test_a_diff_holds_no_source_of_a_helper_or_of_a_new_script(tmp_path):
    paths = (tmp_path / "new.sh", tmp_path / "new.py", write(tmp_path / "old.py", "earlier_source"))
    diffs = place(*({"path": str(path), "content": "our_source"} for path in paths), check_mode=True)["diff"]
    assert len(diffs) == 3 and "_source" not in str(diffs).replace(str(tmp_path), "")


@pytest.mark.needs_root(reason="only root reads what a user cannot")
def test_a_users_link_gets_no_file_of_roots_shown_or_copied(tmp_path):
    secret = write(tmp_path / "secret", "hunter2")
    for name in ("a.sh", "staged.tgz"):
        (tmp_path / name).symlink_to(secret)
        os.chown(tmp_path / name, 4242, 4242, follow_symlinks=False)
    assert "hunter2" not in str(place({"path": str(tmp_path / "a.sh"), "content": "true"})["diff"])
    with pytest.raises(StepError, match="untrusted-link"):
        place({"path": str(tmp_path / "copy.tgz"), "source": str(tmp_path / "staged.tgz")})
    assert not (tmp_path / "copy.tgz").exists()
