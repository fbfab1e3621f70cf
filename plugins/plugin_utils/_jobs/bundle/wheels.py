"""Having the controller's pip resolve and download wheels for another machine."""

from __future__ import annotations

import json
import sys
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from ....module_utils._act.cpu_builds import find_cpu_build
from ....module_utils._act.pip import pip_variables
from ....module_utils._base.process import Outcome, run
from ....module_utils._model.findings import StepError
from ....module_utils._model.markers import marker_values
from ....module_utils._model.packages import is_cuda
from ....module_utils._model.secrets import discreet, secrets_in
from ....module_utils._model.steps import WheelOffer
from ....module_utils._model.versions import minor_of
from ..._config.python_packages import read_wheel, required_name

_TIMEOUT = 7200
_LEGACY_TAGS = {17: "manylinux2014", 12: "manylinux2010", 5: "manylinux1"}


@dataclass
class Platform:
    arch: str
    python: str
    glibc: str

    def __str__(self) -> str:
        return f"{self.arch}, Python {self.python}, glibc {self.glibc}"

    def options(self) -> list[str]:
        """pip takes each platform tag literally, so every older one is spelt out, the best first."""
        tags: list[str] = []
        for minor in range(int(self.glibc.split(".")[1]), 4, -1):
            tags += filter(None, [f"manylinux_2_{minor}", _LEGACY_TAGS.get(minor)])
        abi = f"cp{minor_of(self.python).replace('.', '')}".replace("cp37", "cp37m")
        platforms = [f"--platform={tag}_{self.arch}" for tag in (*tags, "linux")]
        return [f"--python-version={self.python}", "--implementation=cp", f"--abi={abi}", *platforms]

    def markers(self) -> dict[str, str]:
        """Which extra is asked for is pip's own business."""
        return {name: value for name, value in marker_values(self.python, self.arch).items() if name != "extra"}


def _needs_cuda(file: str) -> bool:
    wheel = read_wheel(file)
    if wheel is None:
        cause = f"pip downloaded {file}, which is not a valid name for a wheel."
        fix = "Correct its name on the index, or upgrade the controller's pip, which then passes over such files."
        raise StepError("pip-failed", cause, fix)
    return is_cuda(wheel.name, str(wheel.version))


def refuse_cuda(wheels: list[Path], whom: str) -> None:
    cuda = [wheel.name for wheel in wheels if _needs_cuda(wheel.name)]
    if cuda:
        cause = f"For {whom}, pip's sources offer only a build that needs CUDA, and no pin asks for one."
        fix = "Give pip a source of the CPU build, as find-links or extra-index-url in ascend_pip_options."
        raise StepError("bundle-cuda", cause, fix, cuda)


@dataclass
class Downloader:
    platform: Platform | None  # without one, for this machine
    options: dict[str, str]
    folder: Path
    at_hand: Path  # a page of links to wheels that need no download

    def __str__(self) -> str:
        return str(self.platform or "this controller")

    def wheels(self, targets: list[str], cpu_builds: Mapping[str, list[WheelOffer]]) -> list[Path]:
        self._pip([f"--dest={self.folder}", *(self._cpu_build(one, cpu_builds) or one for one in targets)])
        return sorted(self.folder.glob("*.whl"))

    def _cpu_build(self, target: str, cpu_builds: Mapping[str, list[WheelOffer]]) -> str | None:
        offers = cpu_builds.get(required_name(target) or "")
        if not (offers and self.platform):
            return None
        markers = marker_values(self.platform.python, self.platform.arch)
        return str(find_cpu_build(offers, self._pip, self.folder, markers))

    def _pip(self, arguments: list[str]) -> None:
        platform = self.platform
        pip = [str(Path(__file__).with_name("pip_as_node.py")), json.dumps(platform.markers() if platform else {})]
        usual = ["download", "--no-input", "--disable-pip-version-check", "--only-binary=:all:"]
        usual += [f"--find-links={self.at_hand.as_uri()}", *(platform.options() if platform else [])]
        env = {**pip_variables(self.options), "TMPDIR": str(self.folder)}
        outcome = run([sys.executable, *pip, *usual, *arguments], _TIMEOUT, env=env, cwd=Path.cwd())
        if outcome.rc == 0:
            return
        evidence = Outcome(outcome.rc, discreet(outcome.output, secrets_in(self.options))).tail()
        if "No space left on device" in outcome.output:
            fix = "Free some room there, or move ascend_bundle_path, and run again."
            raise StepError("disk-space", f"The disk under {self.folder.parent} is full.", fix, evidence)
        raise StepError(
            "pip-conflict" if "ResolutionImpossible" in outcome.output else "pip-failed",
            f"pip {outcome.ending} while collecting wheels for {self}.",
            f"Check the pins and declarations, that {sys.executable} has pip, and that it reaches an index with "
            "wheels for that platform (ascend_pip_options).",
            evidence,
        )
