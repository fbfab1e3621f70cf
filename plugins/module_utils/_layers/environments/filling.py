"""Putting a lock's packages into a new build's venv."""

from __future__ import annotations

import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Sequence

from ..._act.pip import Environment
from ..._base.files import remove
from ..._base.process import run
from ..._model.locks import Locked, lock_text, pins_of, source_builds
from ..._model.packages import file_pin
from ..._model.steps import SourceBuild
from ..._read.distributions import is_module
from ..._read.python_env import ISOLATED
from ..._read.te import needed_repairs
from .pip_settings import compiles
from .sharing import installed_in, proven_files, share_bytecode
from .uv import Uv, forget

_COMPILERS = 16  # jobs may be running beside them


def _is_imported(path: str) -> bool:
    """No job imports a package's own tests, and they are half of the source of numpy, scipy and pandas."""
    return is_module(path) and "/tests/" not in path


def te_wheels(venv: Environment, cann_home: str) -> list[Path]:
    wheels = [one.wheel for one in needed_repairs(installed_in(venv.path).sites, Path(cann_home)) if one.wheel]
    for wheel in wheels:
        venv.refuse_exposed(wheel)
    return wheels


class Filling:
    def __init__(self, uv: Uv, venv: Environment, donor: Path | None) -> None:
        """`donor` is an earlier build's venv, whose untouched files need not be read or compiled again."""
        self._uv, self._shop, self._venv = uv, uv.shop, venv
        self._donor = installed_in(donor) if donor else None
        self._proven: set[str] = set()

    def fill(self, entries: list[Locked], cann_home: str | None) -> None:
        sources = source_builds(self._shop.step["inputs"]["corrections"])
        self._uv.run(["venv", "--no-project", f"--python={self._shop.step['python']}", str(self._venv.path)])
        seeds = [wheel for wheel in self._shop.seeds() if file_pin(wheel)[0] not in pins_of(entries)]
        self._install_locked([one for one in entries if one.name not in {made["package"] for made in sources}], seeds)
        if cann_home:
            self._install_te(cann_home)
        for source in sources:
            self._build_from_source(entries, source)
        if compiles(self._shop.settings):
            self._compile()
        remove(self._venv.path / ".lock")  # uv leaves it writable by everyone

    def _install(self, arguments: list[str], through: Sequence[str] = ()) -> None:
        linking = ["--link-mode=hardlink", "--no-deps", "--verify-hashes", self._uv.build_constraints()]
        self._uv.run(["pip", "install", f"--python={self._venv.python}", *linking, *arguments], through)

    def _install_locked(
        self,
        entries: list[Locked],
        wheels: Sequence[Path] = (),
        options: Sequence[str] = (),
        through: Sequence[str] = (),
    ) -> None:
        listed = [f"--requirements={self._shop.write('locked.txt', lock_text(entries))}", *map(str, wheels), *options]
        self._install(listed, through)
        suspects = self._damaged({**pins_of(entries), **dict(map(file_pin, wheels))})
        if suspects:
            forget(self._shop.stack, *suspects)
            self._install([*listed, *(f"--reinstall-package={name}" for name in suspects)], through)
            found = installed_in(self._venv.path).all
            sound = {one.record: one.written_at for one in found if one.name not in suspects}
            self._venv.correct_records(sound, reinstalled=True)
            self._proven -= {row[0] for one in found if one.name in suspects for row in one.rows}

    def _damaged(self, pins: dict[str, str]) -> list[str]:
        """An edit to one build's file is an edit to the cache's, so what comes from there is read through once."""
        found = installed_in(self._venv.path)
        self._proven = proven_files(found, self._donor) if self._donor else set()
        new = (one for one in found.all if one.name in pins)
        return [one.name for one in new if found.damage(one, one.altered(deep=True, proven=self._proven))]

    def _build_from_source(self, entries: list[Locked], source: SourceBuild) -> None:
        """On the environment itself: an isolated build would fetch the torch that the package names, with CUDA."""
        variables = (f"{name}={value}" for name, value in source["variables"].items())
        through = ["env", *variables, "sh", "-c", '. "$0" && exec "$@"', str(self._venv.path.with_name("env_setup.sh"))]
        options = ["--no-build-isolation", f"--no-binary={source['package']}"]
        self._install_locked([one for one in entries if one.name == source["package"]], (), options, through)

    def _install_te(self, cann_home: str) -> None:
        for wheel in te_wheels(self._venv, cann_home):
            self._install(["--no-index", str(wheel)])

    def _compile(self) -> None:
        """Users cannot write there, so each of their programs would compile it again. A failure costs only that."""
        found, uid = installed_in(self._venv.path), self._shop.uid
        shared = self._proven if uid == os.geteuid() else set()  # root makes no links in a user's folders
        if self._donor and shared:
            share_bytecode(shared, self._donor.sites[0], found.sites[0])
        left = {row[0] for one in found.all for row in one.rows if _is_imported(row[0])} - shared
        files = sorted(f"{found.sites[0]}/{path}" for path in left)
        # Each process gets its share at once: compileall's own workers are started anew for every folder.
        count = min(len(os.sched_getaffinity(0)), _COMPILERS, len(files))
        lists = [self._shop.write(f"compile-{n}.txt", "\n".join(files[n::count])) for n in range(count)]
        with ThreadPoolExecutor(_COMPILERS) as pool:
            list(pool.map(self._compile_listed, lists))

    def _compile_listed(self, listing: str) -> None:
        command = [self._venv.python, "-S", "-m", "compileall", "-qq", "-i", str(self._shop.scratch / listing)]
        run(command, self._shop.stack.timeout, uid=self._shop.uid, env=ISOLATED)
