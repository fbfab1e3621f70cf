"""Putting a lock's packages into a new build's venv."""

from __future__ import annotations

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Sequence

from ..._act.pip import Environment
from ..._base.files import remove
from ..._model.locks import Locked, lock_text, pins_of, source_builds
from ..._model.packages import file_pin
from ..._model.steps import SourceBuild
from ..._read.distributions import Distribution
from ..._read.te import needed_repairs
from .bytecode import Bytecode
from .sharing import as_shipped, installed_in, proven_files
from .uv import Uv, forget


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
        self._bytecode = Bytecode(self._shop, venv.python)

    def fill(self, entries: list[Locked], cann_home: str | None) -> None:
        sources = source_builds(self._shop.step["inputs"]["corrections"])
        self._uv.run(["venv", "--no-project", f"--python={self._shop.step['python']}", str(self._venv.path)])
        seeds = [wheel for wheel in self._shop.seeds() if file_pin(wheel)[0] not in pins_of(entries)]
        self._install_locked([one for one in entries if one.name not in {made["package"] for made in sources}], seeds)
        if cann_home:
            self._install_te(cann_home)
        for source in sources:
            self._build_from_source(entries, source)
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
        listing = self._shop.write("locked.txt", lock_text(entries))
        listed = [f"--requirements={listing}", *map(str, wheels), *options]
        self._install(listed, through)
        faulty = self._faulty({**pins_of(entries), **dict(map(file_pin, wheels))})
        started = (self._shop.scratch / listing).stat().st_mtime_ns
        suspects = [one.name for one, faults in faulty.items() if not as_shipped(one, faults, self._donor, started)]
        if suspects:
            forget(self._shop.stack, *suspects)
            self._install([*listed, *(f"--reinstall-package={name}" for name in suspects)], through)
            self._bytecode.compile(installed_in(self._venv.path), again=suspects)
        if faulty:
            names = {one.name for one in faulty}
            sound = {one.record: one.written_at for one in installed_in(self._venv.path).all if one.name not in names}
            self._venv.correct_records(sound, reinstalled=True)

    def _faulty(self, pins: dict[str, str]) -> dict[Distribution, dict[str, str]]:
        """An edit to one build's file is an edit to the cache's, so what comes from there is read through once."""
        found = installed_in(self._venv.path)
        proven = proven_files(found, self._donor) if self._donor else set()
        if self._donor:
            self._bytecode.share(proven, self._donor, found)
        with ThreadPoolExecutor() as pool:  # reading takes one core, and compiling the others
            compiling = pool.submit(self._bytecode.compile, found)
            altered = {one: one.altered(deep=True, proven=proven) for one in found.all if one.name in pins}
        compiling.result()
        return {one: found.faults(files, one) for one, files in altered.items() if found.damage(one, files)}

    def _build_from_source(self, entries: list[Locked], source: SourceBuild) -> None:
        """On the environment itself: an isolated build would fetch the torch that the package names, with CUDA."""
        variables = (f"{name}={value}" for name, value in source["variables"].items())
        through = ["env", *variables, "sh", "-c", '. "$0" && exec "$@"', str(self._venv.path.with_name("env_setup.sh"))]
        options = ["--no-build-isolation", f"--no-binary={source['package']}"]
        self._install_locked([one for one in entries if one.name == source["package"]], (), options, through)

    def _install_te(self, cann_home: str) -> None:
        wheels = te_wheels(self._venv, cann_home)
        for wheel in wheels:
            self._install(["--no-index", str(wheel)])
        if wheels:
            self._bytecode.compile(installed_in(self._venv.path))
