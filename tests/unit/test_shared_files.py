"""What a new build may take over from the active one."""

import os

import pytest
from ansible_collections.npuops.ascend.plugins.module_utils._layers.environments import sharing

SITE = "lib/python3.11/site-packages"
MODULES = ("same", "edited", "copied", "recorded_otherwise")


@pytest.fixture
def sites(tmp_path):
    old, new = (tmp_path / name / SITE for name in ("old", "new"))
    for site in (old, new):
        (site / "app/__pycache__").mkdir(parents=True)
        (site / "app-1.0.dist-info").mkdir()
    for name in MODULES:
        (old / f"app/{name}.py").write_text("1")
        (old / f"app/__pycache__/{name}.cpython-311.pyc").touch()
        os.link(old / f"app/{name}.py", new / f"app/{name}.py")
    (new / "app/copied.py").unlink()
    (new / "app/copied.py").write_text("1")
    for site in (old, new):
        rows = [f"app/{name}.py,sha256={'b' if (site, name) == (new, MODULES[-1]) else 'a'},1" for name in MODULES]
        (site / "app-1.0.dist-info/RECORD").write_text("\n".join(rows))
    later = (old / "app-1.0.dist-info/RECORD").stat().st_mtime + 5
    os.utime(old / "app/edited.py", (later, later))
    return old, new


def test_only_the_very_file_that_was_not_written_to_keeps_its_proof_and_its_bytecode(sites, tmp_path):
    proven = sharing.proven_files(*(sharing.installed_in(tmp_path / name) for name in ("new", "old")))
    assert proven == {"app/same.py"}
    sharing.share_bytecode(proven, *map(str, sites))
    assert os.listdir(sites[1] / "app/__pycache__") == ["same.cpython-311.pyc"]
