"""Having the controller's pip resolve and download wheels for another machine."""

from __future__ import annotations

import json
import re
import sys
from dataclasses import dataclass
from pathlib import Path

from ....module_utils._act.pip import pip_variables
from ....module_utils._base.process import Outcome, run
from ....module_utils._model.findings import StepError
from ....module_utils._model.markers import marker_values
from ....module_utils._model.secrets import discreet, secrets_in
from ....module_utils._model.versions import minor_of
from ..._config.python_packages import read_wheel

_TIMEOUT = 7200
_LEGACY_TAGS = {17: "manylinux2014", 12: "manylinux2010", 5: "manylinux1"}
_CUDA = re.compile(r"(nvidia|cuda|cupy)(_.*)?|(pytorch_)?triton")
_CUDA_BUILD = re.compile(r"cu[0-9]")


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
    return bool(_CUDA.fullmatch(wheel.name) or _CUDA_BUILD.match(wheel.version.local or ""))


def _refuse_cuda(wheels: list[Path], whom: str) -> None:
    cuda = [wheel.name for wheel in wheels if _needs_cuda(wheel.name)]
    if cuda:
        cause = f"For {whom}, pip's index offers only a build that needs CUDA. A bundle takes no CUDA package."
        fix = "Offer pip PyTorch's CPU index: set extra-index-url in ascend_pip_options."
        raise StepError("bundle-cuda", cause, fix, cuda)


def download_wheels(
    targets: list[str], platform: Platform | None, options: dict[str, str], folder: Path, at_hand: Path
) -> list[Path]:
    """Without a platform, for this machine. `at_hand` is a page of links to wheels that need no download."""
    pip = [str(Path(__file__).with_name("pip_as_node.py")), json.dumps(platform.markers() if platform else {})]
    arguments = ["download", "--no-input", "--disable-pip-version-check", "--only-binary=:all:", f"--dest={folder}"]
    arguments.append(f"--find-links={at_hand.as_uri()}")
    argv = [sys.executable, *pip, *arguments, *(platform.options() if platform else []), *targets]
    outcome = run(argv, _TIMEOUT, env={**pip_variables(options), "TMPDIR": str(folder)}, cwd=Path.cwd())
    whom = str(platform or "this controller")
    if outcome.rc != 0:
        evidence = Outcome(outcome.rc, discreet(outcome.output, secrets_in(options))).tail()
        if "No space left on device" in outcome.output:
            fix = "Free some room there, or move ascend_bundle_path, and run again."
            raise StepError("disk-space", f"The disk under {folder.parent} is full.", fix, evidence)
        raise StepError(
            "pip-conflict" if "ResolutionImpossible" in outcome.output else "pip-failed",
            f"pip {outcome.ending} while collecting wheels for {whom}.",
            f"Check the pins and declarations, that {sys.executable} has pip, and that it reaches an index with "
            "wheels for that platform (ascend_pip_options).",
            evidence,
        )
    wheels = sorted(folder.glob("*.whl"))
    _refuse_cuda(wheels, whom)
    return wheels
