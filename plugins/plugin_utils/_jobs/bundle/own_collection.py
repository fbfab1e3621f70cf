"""This collection, packed for the controller on the far side."""

from __future__ import annotations

import json
import shutil
import sys
from pathlib import Path

import yaml
from ansible.release import __version__ as ansible_version

from ....module_utils._base.files import sha256_of
from ....module_utils._base.process import run
from ....module_utils._model.findings import StepError
from ....module_utils._model.sources import key_of
from ....module_utils._model.typing_forms import Json
from ....module_utils._model.versions import minor_of

_ROOT = Path(__file__).resolve().parents[4]
# By name: a clone may also hold inventories with passwords, and bundles.
_PARTS = ("meta", "playbooks", "plugins", "roles", "docs", "changelogs")
_FILES = ("README.md", "CHANGELOG.md", "LICENSE", "requirements.txt")


def _description() -> Json:
    """An installed collection has MANIFEST.json in place of galaxy.yml."""
    if (_ROOT / "galaxy.yml").is_file():
        return dict(yaml.safe_load((_ROOT / "galaxy.yml").read_text()))
    info = json.loads((_ROOT / "MANIFEST.json").read_text())["collection_info"]
    return {key: value for key, value in info.items() if value}


def _sources() -> list[Path]:
    folders = [_ROOT / part for part in _PARTS]
    found = [*(_ROOT / name for name in _FILES), *(file for folder in folders for file in folder.rglob("*"))]
    return sorted(file.relative_to(_ROOT) for file in found if file.is_file() and "__pycache__" not in file.parts)


def tarball_name() -> str:
    return "{namespace}-{name}-{version}.tar.gz".format(**_description())


def sources_digest() -> str:
    """Two builds of the same files differ, so the files are compared."""
    return key_of({str(file): sha256_of(_ROOT / file) for file in _sources()})


def build_tarball(scratch: Path) -> Path:
    tree = scratch / "tree"
    for file in _sources():
        (tree / file).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(_ROOT / file, tree / file)
    (tree / "galaxy.yml").write_text(yaml.safe_dump(_description()))
    galaxy = [sys.executable, "-m", "ansible.cli.galaxy"]
    outcome = run([*galaxy, "collection", "build", f"--output-path={scratch}", str(tree)], 600)
    if outcome.rc != 0:
        cause = f"ansible-galaxy {outcome.ending} while packing {_ROOT}."
        raise StepError("build-failed", cause, "Restore the collection's files, and run again.", outcome.tail())
    return scratch / tarball_name()


def controller_requirements() -> list[str]:
    """With the line of ansible-core in use here, which may have been chosen for the nodes' Python."""
    lines = (line.partition("#")[0].strip() for line in (_ROOT / "requirements.txt").read_text().splitlines())
    return [*filter(None, lines), f"ansible-core=={minor_of(ansible_version)}.*"]
