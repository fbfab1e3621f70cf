"""What the folder nodes of one test run share, where their user can read it."""

import shlex
import shutil
from pathlib import Path

import ansible

from tests.lab import paths
from tests.lab.build import published_checksums, wheels

from . import account, mirror

HERE = Path(__file__).parent
REAL_PROGRAMS = """
    awk basename bash cat chmod cmp cp cut dd dirname echo env find git grep gzip head id ln ls mkdir mktemp mv paste
    readlink rm sed setsid sh sha256sum sleep sort stat tar touch tr true uname
"""
# Program: its answer. No stand-in compiles anything, so the node needs these only to be there.
HOLLOW_PROGRAMS = {
    **dict.fromkeys(("gcc", "g++"), "echo 12.2.0"),
    **dict.fromkeys(("make", "ninja", "apt-get"), "exit 1"),
    "cmake": "echo cmake version 3.25.1",
    "ldconfig": "echo libgomp.so.1",
}
# Where the stand-ins' shell scripts, which no view reaches, look for the driver.
_DRIVER_PLACES = ("/usr/local/Ascend", "/etc/ascend_install.info")
_NO_BYTECODE = shutil.ignore_patterns("__pycache__")


def write_script(path, body):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)


class Kit:
    def __init__(self, folder, downloads):
        self.folder = folder
        self.share, self.programs = folder / "share", folder / "programs"
        self.mirror, self.wheelhouse = folder / "mirror", folder / "wheelhouse"
        self.leftovers, self.pypto_repository = folder / "leftovers", folder / "pypto.git"
        self.python = self.share / "bin/python"
        mirror.build_mirror(self.mirror)
        mirror.build_wheelhouse(self.wheelhouse, downloads)
        mirror.build_pypto_repository(self.pypto_repository, self.mirror)
        self.checksums = published_checksums(self.mirror)
        self.leftovers.mkdir()
        wheels.build_leftovers(self.leftovers)
        self._copy_stand_ins()
        self._copy_modules()
        self._gather_programs()
        # The controller may be root, so the folders that it keeps its own files in stay its own.
        account.hand_over(self.share, self.pypto_repository, folder / "pip")

    def _copy_stand_ins(self):
        source = paths.STANDINS / "node"
        for file in (*source.glob("labnode/**/*.py"), *source.glob("scripts/*")):
            text = file.read_text().replace("/opt/lab", str(self.share))
            for place in _DRIVER_PLACES if file.suffix == ".sh" else ():
                text = text.replace(place, f"$FOLDER_NODE{place}")
            target = self.share / file.relative_to(source)
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_text(text)
        shutil.copytree(HERE / "on_node", self.share, ignore=_NO_BYTECODE, dirs_exist_ok=True)
        (self.share / "labnode_init.py").replace(self.share / "labnode/__init__.py")
        python, share = shlex.quote(account.python()), str(self.share)
        write_script(self.python, f'PYTHONPATH={shlex.quote(share)} exec {python} -s "$@"')
        start = (
            f"import sys; sys.path.insert(0, {share!r}); from labnode.cli import main; sys.exit(main(*sys.argv[1:]))"
        )
        # It is started as `SHELL -l -c COMMAND`, and leaves out this machine's /etc/profile.
        write_script(self.share / "bin/login-shell", '[ ! -e ~/.profile ] || . ~/.profile; exec sh -c "$3"')
        write_script(self.share / "bin/labnode", f'exec {python} -ISc {shlex.quote(start)} "$@"')

    def _copy_modules(self):
        """Unlike Ansible's own payload, these are compiled only once."""
        core = Path(ansible.__file__).parent
        shutil.copytree(core / "module_utils", self.share / "ansible/module_utils")
        shutil.copy(core / "release.py", self.share / "ansible")
        (self.share / "ansible/__init__.py").touch()
        plugins = self.share / "ansible_collections/npuops/ascend/plugins"
        for name in ("modules", "module_utils"):
            shutil.copytree(paths.CLONE / "plugins" / name, plugins / name, ignore=_NO_BYTECODE)

    def _gather_programs(self):
        """Each node gets a copy as its /usr, so that a test can take a program away."""
        for name, answer in HOLLOW_PROGRAMS.items():
            write_script(self.programs / "bin" / name, answer)
        for name in REAL_PROGRAMS.split():
            (self.programs / "bin" / name).symlink_to(shutil.which(name))
        for name in ("python3", "python3.11"):
            (self.programs / "bin" / name).symlink_to(account.python())
        # PyPTO wants a cmake somewhere on PATH that is no script.
        (self.programs / "sbin").mkdir()
        (self.programs / "sbin/cmake").symlink_to(shutil.which("true"))
        pip = next(self.wheelhouse.glob("pip-*.whl"))
        shutil.unpack_archive(pip, self.folder / "pip", "zip")
        write_script(self.programs / "bin/pip3", f'exec python3 {shlex.quote(str(self.folder / "pip/pip"))} "$@"')
