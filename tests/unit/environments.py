"""A real venv with its real pip, and an index of small wheels in a folder."""

import base64
import hashlib
import subprocess
import sys
import zipfile
from pathlib import Path

from ansible_collections.npuops.ascend.plugins.module_utils._base.module import Run
from ansible_collections.npuops.ascend.plugins.module_utils._layers.frameworks.apply import install_packages
from ansible_collections.npuops.ascend.plugins.module_utils._read.environment_health import read_environment_health
from ansible_collections.npuops.ascend.plugins.module_utils._read.frameworks import read_frameworks

from .queries import query_for
from .step_options import pip_options

BASE = str(Path(sys.base_prefix, "bin/python3"))


def wheel(folder, name, version="1.0", files=None, requires=(), recorded=None):
    """`recorded` is what its RECORD claims, where that is not what it holds."""
    info = f"{name}-{version}.dist-info"
    lines = ["Metadata-Version: 2.1", f"Name: {name}", f"Version: {version}", "Provides-Extra: more"]
    files = {
        f"{name}/__init__.py": f"version = {version!r}\n",
        f"{name}/core.py": "answer = 42\n",
        **(files or {}),
        f"{info}/METADATA": "\n".join([*lines, *(f"Requires-Dist: {one}" for one in requires), ""]),
        f"{info}/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    }
    rows = [f"{info}/RECORD,,"]
    for path, text in {**files, **(recorded or {})}.items():
        digest = base64.urlsafe_b64encode(hashlib.sha256(text.encode()).digest()).decode().rstrip("=")
        rows.append(f"{path},sha256={digest},{len(text)}")
    folder.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(folder / f"{name}-{version}-py3-none-any.whl", "w") as archive:
        for path, text in {**files, f"{info}/RECORD": "\n".join(rows)}.items():
            archive.writestr(path, text)
        return Path(archive.filename)


class Venv:
    def __init__(self, folder, ours=True):
        self.stack, self.index, self.ours = folder / "stack", folder / "index", ours
        self.path = self.stack / "releases/cpu/venv" if ours else folder / "theirs"
        self.python = self.path / "bin/python"
        self.site = self.path / f"lib/python3.{sys.version_info.minor}/site-packages"
        self.index.mkdir()

    def pip(self, *arguments):
        argv = [self.python, "-m", "pip", "--isolated", "install", "-q", "--no-index", "-f", self.index, *arguments]
        subprocess.run(argv, check=True)

    def health(self, deep=False):
        query = query_for(self.stack.parent, python_env=None if self.ours else str(self.path), deep=deep)
        return read_environment_health(query, self.path, read_frameworks(str(self.python), None))

    def install(self, *requirements, check=False):
        """As site.yml would: whatever is seen to be damaged is named for repair."""
        step = {"requirements": list(requirements), "repairs": list(self.health(deep=True)["damaged"])}
        settings = {"no-index": "true", "find-links": str(self.index)}
        run = Run(pip_options(self.stack, self.path, settings, **step), check)
        install_packages(run)
        return run

    def says(self, expression):
        argv = [self.python, "-Bc", f"import {expression.rpartition('.')[0]}; print({expression})"]
        return subprocess.run(argv, capture_output=True, text=True, check=False).stdout.strip()
