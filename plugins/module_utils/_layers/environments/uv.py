"""Running uv for the named environments. The node's pip fetches it, so it comes from wherever the packages do."""

from __future__ import annotations

import contextlib
import os
from pathlib import Path
from typing import Iterator, Sequence

from ..._act.pip import Environment
from ..._act.step import StepOptions, stack_of
from ..._base.cache import staged, staged_folder
from ..._base.files import acting_uid, children, make_folder, open_file, remove, sha256_of, write_bytes
from ..._base.process import Outcome, run
from ..._base.stack import Stack
from ..._base.trust import pinned, refuse_to_run
from ..._model.findings import StepError
from ..._model.packages import canonical, name_of
from ..._model.paths import SHARED, environment_work
from ..._model.steps import EnvironmentStep, WheelOffer
from ..._read.python_env import ISOLATED, python_exposure
from .corrections import uv_tables
from .pip_settings import constraint_files, read_listing, uv_config, uv_variables
from .read import own_names


class Options(StepOptions):
    step: EnvironmentStep
    pip_options: dict[str, str]
    lock: str


def claim_folder(stack: Stack, name: str) -> Path:
    folder = stack.environments / name
    if name not in own_names(stack.state()):
        if children(folder):
            cause = f"{folder} is there already, and the collection did not make it."
            raise StepError("path-in-use", cause, "Move it away, or give the environment another name.")
        stack.own(environment_work(name))
    return make_folder(folder)


def wheel_pin(wheel: Path) -> tuple[str, str]:
    name, version = wheel.name.split("-")[:2]
    return canonical(name), version


class Uv:
    def __init__(self, params: Options, scratch: Path, uid: int) -> None:
        self.stack, self.step, self.scratch, self.uid = stack_of(params), params["step"], scratch, uid
        shared = self.stack.environments / SHARED
        # uv knows a wheel by its path, so builds share torch's files only if that stays the same.
        self.wheels, self._cache = make_folder(shared / "wheels"), make_folder(shared / "cache")
        wheelhouse, options = self.step["wheelhouse"], params["pip_options"]
        self.bundled = staged_folder(self.stack, wheelhouse, uid) if wheelhouse else []
        if wheelhouse:
            options = {**options, "no-index": "true", "find-links": (self.stack.cache / wheelhouse).as_uri()}
        self._tools = Environment(str(shared / "tools"), self.stack, options)
        self._provide()
        settings = read_listing(self._tools.settings())
        settings.update({"find-links": ""} if wheelhouse else {})  # its wheels are offered among ours
        self.constraints = constraint_files(settings)
        self._variables = uv_variables(settings)
        corrections = uv_tables(self.step["inputs"]["corrections"])
        self._config = self.write("uv.toml", uv_config(settings, str(self.wheels)) + corrections)

    def write(self, name: str, text: str) -> str:
        """A file in the scratch folder, which only the stack's owner can enter."""
        write_bytes(self.scratch / name, text.encode())
        return name

    def _provide(self) -> None:
        installed, wanted = self._tools.installed(), self.step["uv"]
        if installed is None or self._tools.health()["damaged"]:
            remove(self._tools.path)
            self._tools.create(self.step["python"])
        elif installed.get("uv") == wanted["version"]:
            return
        line = " --hash=sha256:".join([f"uv=={wanted['version']}", *wanted["sha256"]])
        listed = self.scratch / self.write("uv.txt", line)
        self._tools.pip(["install", "--only-binary=:all:", f"--requirement={listed}"])

    def _keep(self, wheel: Path) -> None:
        if sha256_of(self.wheels / wheel.name) != sha256_of(wheel):
            with open_file(wheel, "rb") as stream:
                write_bytes(self.wheels / wheel.name, stream.read())

    def _has_one_of(self, offers: list[WheelOffer]) -> bool:
        pins = {(name_of(one["requirement"]), one["requirement"].rpartition("=")[2]) for one in offers}
        return any(wheel_pin(wheel) in pins and self._tag in wheel.name for wheel in self.wheels.glob("*.whl"))

    @property
    def _tag(self) -> str:
        return f"-cp{self.step['python_line'].replace('.', '')}-"

    def gather_wheels(self) -> None:
        """Those that no index of the node's may have: a bundle's, the catalog's, and the builds without CUDA."""
        for file in (*self.bundled, *(staged(self.stack, name, self.uid) for name in self.step["wheels"])):
            self._keep(file)
        lacking = {name: offers for name, offers in self.step["cpu_builds"].items() if not self._has_one_of(offers)}
        with self._tools.cpu_builds(lacking, self.step["python_line"]) as found:
            for wheel in found.values():
                self._keep(Path(wheel))

    def build_constraints(self) -> str:
        """A source package that builds against torch must get this one, and not the index's, with CUDA."""
        torch = [one for one in self.step["inputs"]["frameworks"] if name_of(one) == "torch"]
        return f"--build-constraints={self.write('building.txt', ''.join(torch))}"

    def run(self, arguments: Sequence[str], through: Sequence[str] = ()) -> None:
        """`through` is the start of a command that runs the rest."""
        theirs = dict.fromkeys(name for name in os.environ if name.startswith("UV_") or name == "VIRTUAL_ENV")
        env = {**theirs, **ISOLATED, **self._variables, "TMPDIR": str(self.scratch)}
        usual = [f"--config-file={self._config}", f"--cache-dir={self._cache}", "--no-python-downloads"]
        argv, log = [*through, str(self._tools.path / "bin/uv"), *arguments, *usual], self.stack.new_log("uv")
        outcome = run(argv, self.stack.timeout, uid=self.uid, env=env, cwd=self.scratch, log=log)
        if outcome.rc != 0:
            raise _failure(self.step["name"], outcome, log)

    def forget(self, *packages: str) -> None:
        """Take these out of the cache, or everything if none is named. No build loses a file by it."""
        self.run(["cache", "clean", *packages])


def _failure(name: str, outcome: Outcome, log: Path) -> StepError:
    said, kept = " ".join(outcome.output.split()), "What jobs get is unchanged."
    if "No space left on device" in said:
        cause = f"Building the environment {name} ran out of room. {kept}"
        return StepError("disk-space", cause, "Make room under ascend_stack_path and run again.", outcome.tail(3))
    if "Hash mismatch" in said:
        cause = f"A package of the environment {name} is not the file that was locked. {kept}"
        fix = "Find out why the index serves another file. If that one is right, run lock.yml, and review the new lock."
        return StepError("digest-mismatch", cause, fix, outcome.tail())
    if "No solution found" in said:
        cause = f"The packages of the environment {name} cannot be had together. {kept}"
        fix = "Change the packages or pins that are named above, or offer a missing one in ascend_pip_options."
        return StepError("pip-conflict", cause, fix, outcome.tail())
    fix = f"Check the packages, and that the node reaches an index (ascend_pip_options). The whole log is {log}."
    return StepError("pip-failed", f"uv {outcome.ending} for the environment {name}. {kept}", fix, outcome.tail())


@contextlib.contextmanager
def using_uv(params: Options) -> Iterator[Uv]:
    stack, python = stack_of(params), params["step"]["python"]
    shared = claim_folder(stack, SHARED)
    with pinned(shared) as folder:
        folder.chmod(0o700)  # uv's lock files are writable by everyone, and whoever held one would stall every build
    uid = acting_uid(shared)
    refuse_to_run(python, None if uid else python_exposure(python))
    with stack.scratch_folder(uid) as scratch:
        yield Uv(params, scratch, uid)
