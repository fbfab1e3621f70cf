"""Where an environment is resolved and built: a scratch folder, the node's pip, and the wheels that no index has."""

from __future__ import annotations

import contextlib
import zipfile
from pathlib import Path
from typing import Collection, Iterator

from ..._act.pip import Environment, with_wheelhouse
from ..._act.step import StepOptions, stack_of
from ..._base.cache import staged, staged_folder
from ..._base.files import acting_uid, children, make_folder, open_file, sha256_of, write_bytes
from ..._base.process import run
from ..._base.stack import Stack
from ..._base.trust import pinned, refuse_to_run
from ..._model.findings import StepError
from ..._model.packages import file_pin, name_of
from ..._model.paths import SHARED, SHARED_PACKAGES, environment_work
from ..._model.steps import EnvironmentStep, WheelOffer
from ..._read.python_env import python_exposure
from .pip_settings import read_listing
from .read import own_names

_SEEDS = ("pip", "setuptools")
# A distribution keeps them in a folder of its own, and Debian's older Pythons do not say which.
_SEED_FOLDERS = """
import ensurepip, sysconfig
print(sysconfig.get_config_var("WHEEL_PKG_DIR") or "/usr/share/python-wheels")
print(ensurepip.__path__[0] + "/_bundled")
"""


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


def wrong_file(environment: str, evidence: list[str]) -> StepError:
    cause = f"A package of {environment} is not the file that was locked. What jobs get is unchanged."
    fix = "Find out why the index serves another file. If that one is right, run lock.yml, and review the new lock."
    return StepError("digest-mismatch", cause, fix, evidence)


def _is_whole_pip(wheel: Path) -> bool:
    """Older Debians and Ubuntus take pip's libraries out of its wheel."""
    with zipfile.ZipFile(wheel) as archive:
        return "pip/_vendor/packaging/__init__.py" in archive.namelist()


class Shared:
    """What every build is made from."""

    def __init__(self, stack: Stack) -> None:
        self.path = stack.environments / SHARED
        # uv knows a wheel by its path, so builds share torch's files only if that stays the same.
        self.wheels, self.cache = (self.path / name for name in SHARED_PACKAGES)
        self.tools = self.path / "tools"
        self.uv = self.tools / "bin/uv"


class Workshop:
    def __init__(self, params: Options, scratch: Path, uid: int) -> None:
        self.stack, self.step, self.scratch, self.uid = stack_of(params), params["step"], scratch, uid
        self.shared, wheelhouse = Shared(self.stack), self.step["wheelhouse"]
        self.wheels = make_folder(self.shared.wheels)
        self.bundled = staged_folder(self.stack, wheelhouse, uid) if wheelhouse else []
        self.pip_options = with_wheelhouse(params["pip_options"], self.stack, wheelhouse)
        self.tools = Environment(str(self.shared.tools), self.stack, self.pip_options)
        installed = self.tools.installed()
        if installed is None or self.tools.health()["damaged"]:
            self.tools.create(self.step["python"], next(filter(_is_whole_pip, self.seeds()), None))
            installed = {}
        self.uv_version = installed.get("uv")
        self.settings = read_listing(self.tools.settings())
        self.settings.update({"find-links": ""} if wheelhouse else {})  # its wheels are offered among ours

    def write(self, name: str, text: str) -> str:
        """A file in the scratch folder, which only the stack's owner can enter."""
        write_bytes(self.scratch / name, text.encode())
        return name

    def seeds(self) -> list[Path]:
        """The wheels of the pip and setuptools that `python -m venv` would install."""
        answer = run([self.step["python"], "-BIc", _SEED_FOLDERS], 60, uid=self.uid)
        found = (sorted(Path(folder).glob(f"{name}-*.whl")) for folder in answer.output.splitlines() for name in _SEEDS)
        return list({file_pin(wheels[-1])[0]: wheels[-1] for wheels in found if wheels}.values())

    def _keep(self, wheel: Path) -> None:
        kept = sha256_of(self.wheels / wheel.name)
        if kept is None or kept != sha256_of(wheel):
            with open_file(wheel, "rb") as stream:
                write_bytes(self.wheels / wheel.name, stream.read())

    def kept_wheels(self, pins: Collection[tuple[str, str]]) -> list[Path]:
        """Those of these packages and versions that were built for the environment's Python."""
        tag = f"-cp{self.step['python_line'].replace('.', '')}-"
        return [wheel for wheel in self.wheels.glob("*.whl") if file_pin(wheel) in pins and tag in wheel.name]

    def _has_one_of(self, offers: list[WheelOffer]) -> bool:
        pins = {(name_of(one["requirement"]), one["requirement"].rpartition("=")[2]) for one in offers}
        return bool(self.kept_wheels(pins))

    def gather_wheels(self) -> None:
        """Those that no index of the node's may have: a bundle's, the catalog's, and the builds without CUDA."""
        for file in (*self.bundled, *(staged(self.stack, name, self.uid) for name in self.step["wheels"])):
            self._keep(file)
        lacking = {name: offers for name, offers in self.step["cpu_builds"].items() if not self._has_one_of(offers)}
        with self.tools.cpu_builds(lacking, self.step["python_line"]) as found:
            for wheel in found.values():
                self._keep(Path(wheel))


@contextlib.contextmanager
def workshop(params: Options) -> Iterator[Workshop]:
    stack, python = stack_of(params), params["step"]["python"]
    shared = claim_folder(stack, SHARED)
    with pinned(shared) as folder:
        folder.chmod(0o700)  # uv's lock files are writable by everyone, and whoever held one would stall every build
    uid = acting_uid(shared)
    refuse_to_run(python, None if uid else python_exposure(python))
    with stack.scratch_folder(uid) as scratch:
        yield Workshop(params, scratch, uid)
