"""Run this Python's `ansible-test sanity` on the collection's tarball. Other arguments go to ansible-test."""

import argparse
import ast
import configparser
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from ansible.release import __version__ as ansible_version
from ansible_test._internal.constants import SUPPORTED_PYTHON_VERSIONS
from ansible_test._internal.host_configs import NativePythonConfig
from ansible_test._internal.python_requirements import get_venv_packages

from tests.pythons import find_python

HERE = Path(__file__).resolve().parent
CLONE = HERE.parents[1]
BIN = Path(sys.executable).parent
# ansible-test keeps a venv per test under its HOME. With one of our own, the user's never gets our get_pip.py.
HOME = CLONE / ".sanity"
OWN_PYTHON = "{}.{}".format(*sys.version_info)
OLDEST_NODE_PYTHON = (3, 7)


def output_of(*command):
    return subprocess.run(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True, check=True).stdout


def lay_out(folder):
    """ansible-test wants real files in ansible_collections/, and its settings in tests/, which does not ship."""
    tree = folder / "ansible_collections/npuops/ascend"
    output_of(BIN / "ansible-galaxy", "collection", "build", CLONE, "--output-path", folder)
    (tree / "tests/sanity").mkdir(parents=True)
    output_of("tar", "-xf", next(folder.glob("*.tar.gz")), "-C", tree)
    shutil.copy(CLONE / "galaxy.yml", tree)
    shutil.copy(CLONE / "tests/config.yml", tree / "tests")
    release = ".".join(ansible_version.split(".")[:2])
    (tree / f"tests/sanity/ignore-{release}.txt").write_text((HERE / "ignore.txt").read_text())
    return tree


def supply_get_pip():
    """ansible-test would download it from a host that is no package index, unless it is in this cache."""
    pip_version = get_venv_packages(NativePythonConfig(version=OWN_PYTHON))["pip"]
    cache = HOME / ".ansible/test/cache"
    cache.mkdir(parents=True, exist_ok=True)
    shutil.copy(HERE / "get_pip.py", cache / f"get_pip_{pip_version.replace('.', '_')}.py")


def write_pip_settings(file):
    """ansible-test hides the environment from pip, and our HOME hides the user's pip.conf."""
    listed = dict(line.split("=", 1) for line in output_of(sys.executable, "-m", "pip", "config", "list").splitlines())
    settings = configparser.RawConfigParser()
    settings["install"] = {"quiet": "1", "compile": "false"}
    for section in ("global.", "install.", ":env:."):
        own = {key.removeprefix(section): value for key, value in listed.items() if key.startswith(section)}
        settings["install"].update({name: ast.literal_eval(value) for name, value in own.items()})
    file.parent.mkdir(parents=True, exist_ok=True)
    file.touch(mode=0o600)
    with file.open("w") as stream:
        settings.write(stream)


def other_pythons():
    versions = [v for v in SUPPORTED_PYTHON_VERSIONS if tuple(map(int, v.split("."))) >= OLDEST_NODE_PYTHON]
    return {version: path for version in versions if version != OWN_PYTHON and (path := find_python(version))}


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.sanity", description=__doc__, allow_abbrev=False)
    parser.add_argument("--every-python", action="store_true", help="also compile and import with the other Pythons")
    options, passed_on = parser.parse_known_args()
    pythons = {OWN_PYTHON: sys.executable, **(other_pythons() if options.every_python else {})}
    print(f"ansible-core {ansible_version}, Python {', '.join(pythons)}", flush=True)
    targets = [f"--target-python={version}@{path}" for version, path in pythons.items()]
    # ansible-test also looks for each Python on PATH, and get_pip.py for our pip.
    search_path = os.pathsep.join([*map(os.path.dirname, pythons.values()), os.environ["PATH"]])
    environment = {**os.environ, "HOME": str(HOME), "PATH": search_path}

    supply_get_pip()
    pip_conf = HOME / ".config/pip/pip.conf"
    try:
        write_pip_settings(pip_conf)
        # Inside the clone, ansible-test would ask git for the files, and pass on none.
        with tempfile.TemporaryDirectory(prefix="ascend-sanity-") as folder:
            command = [BIN / "ansible-test", "sanity", *targets, *passed_on]
            return subprocess.run(command, cwd=lay_out(Path(folder)), env=environment, check=False).returncode
    finally:
        # An index's address may hold a password.
        pip_conf.unlink(missing_ok=True)


if __name__ == "__main__":
    sys.exit(main())
