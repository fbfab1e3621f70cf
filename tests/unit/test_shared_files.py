"""What a new build may take over from the active one."""

import os

import pytest
from ansible_collections.npuops.ascend.plugins.module_utils._layers.environments import bytecode, sharing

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
    bytecode.share_bytecode(proven, *map(str, sites))
    assert os.listdir(sites[1] / "app/__pycache__") == ["same.cpython-311.pyc"]


@pytest.mark.parametrize(
    ("faults", "unpacked", "shipped"),
    [
        ({"app/same.py": "sha256=a"}, False, True),  # the donor's corrected RECORD has it
        ({"app/same.py": "sha256=other"}, True, True),
        ({"app/same.py": "sha256=other"}, False, False),
        ({"app/same.py": "sha256=a", "app/edited.py": "sha256=other"}, False, False),
        ({"app/gone.py": sharing.MISSING}, True, False),
        ({}, True, False),  # its RECORD is lost
    ],
)
def test_a_wrong_record_is_told_from_a_damaged_cache(sites, tmp_path, faults, unpacked, shipped):
    new, old = (sharing.installed_in(tmp_path / name) for name in ("new", "old"))
    started = 0 if unpacked else (sites[0] / "app/edited.py").stat().st_mtime_ns
    assert sharing.as_shipped(new.by_name["app"], faults, old, started) is shipped


def test_what_every_job_imports_is_compiled_and_tests_and_catalogues_are_not():
    usual = ["torch/testing/_comparison.py", "transformers/models/__init__.py", "transformers/models/auto/x.py"]
    usual += ["pygments/lexers/__init__.py", "pipx/main.py", "vllm/pip/x.py"]
    seldom = ["numpy/lib/tests/test_io.py", "torch/testing/_internal/x.py", "transformers/models/llama/x.py"]
    seldom += ["pygments/lexers/lisp.py", "pip/__main__.py", "../../bin/tool.py", "torch/_C.so"]
    assert list(filter(bytecode.is_worth_compiling, [*usual, *seldom])) == usual
