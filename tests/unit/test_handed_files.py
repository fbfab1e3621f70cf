"""Our block in a file of the site's."""

import os
import pwd

import pytest
from ansible_collections.npuops.ascend.plugins.module_utils._act.handing import hand_over
from ansible_collections.npuops.ascend.plugins.module_utils._base.module import Run
from ansible_collections.npuops.ascend.plugins.module_utils._model.findings import StepError
from ansible_collections.npuops.ascend.plugins.module_utils._model.tcl import tcl_word
from ansible_collections.npuops.ascend.plugins.module_utils._read.handed import Handed

from .nodes import write

BLOCK = "# BEGIN npuops.ascend\nours\n# END npuops.ascend\n"


def handed(folder, path, content="ours\n"):
    run = Run({"run": {"timeout": 9}, "stack": {"path": str(folder / "stack")}})
    hand_over(run, "slurm", [Handed(path, content, block=True)])
    return bool(run.changes)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("theirs", f"theirs\n{BLOCK}"),
        (f"a\n{BLOCK.replace('ours', 'old')}b\n", f"a\n{BLOCK}b\n"),
        (f"a\n{BLOCK}".replace("\n", "\r\n"), f"a\n{BLOCK}".replace("\n", "\r\n")),
    ],
)
def test_the_block_is_set_once_through_the_sites_link_and_its_mode_stays(tmp_path, before, after):
    shared, link = tmp_path / "shared.conf", tmp_path / "gres.conf"
    shared.write_bytes(before.encode())
    shared.chmod(0o640)
    link.symlink_to(shared)
    assert (handed(tmp_path, link), handed(tmp_path, link)) == (before != after, False)
    assert (shared.read_bytes(), link.is_symlink(), shared.stat().st_mode & 0o777) == (after.encode(), True, 0o640)


@pytest.mark.parametrize("was_there", [True, False])
def test_only_a_file_that_we_began_goes_with_our_block(tmp_path, was_there):
    file = write(tmp_path / "gres.conf") if was_there else tmp_path / "gres.conf"
    assert handed(tmp_path, file) and handed(tmp_path, file, None)
    assert file.exists() == was_there


@pytest.mark.needs_root
def test_root_keeps_a_files_owner_and_follows_no_link_of_a_users(tmp_path):
    user, folder, secret = pwd.getpwnam("nobody").pw_uid, tmp_path / "slurm", write(tmp_path / "secret", "kept")
    theirs = write(tmp_path / "gres.conf", "a\n")
    os.chown(theirs, user, -1)
    assert handed(tmp_path, theirs) and theirs.stat().st_uid == user

    folder.mkdir()
    (folder / "gres.conf").symlink_to(secret)
    for path in (folder, folder / "gres.conf"):
        os.chown(path, user, -1, follow_symlinks=False)
    with pytest.raises(StepError, match="untrusted-link"):
        handed(tmp_path, folder / "gres.conf")
    assert secret.read_text() == "kept"


def test_a_path_stays_one_word_of_tcl():
    assert tcl_word('/a b/[x]$y"\u00e9') == "/a\\u0020b/\\u005bx\\u005d\\u0024y\\u0022\u00e9"
