"""Finding the build of a package that needs no CUDA, before pip downloads anything of NVIDIA's for it."""

from __future__ import annotations

from pathlib import Path
from typing import Callable

from .._base.files import children
from .._model.findings import StepError
from .._model.markers import holds
from .._model.packages import is_cuda, name_of
from .._model.steps import WheelOffer
from .._read.distributions import wheel_requires

_FIX = (
    "Give pip a source of the +cpu build, as find-links or extra-index-url in ascend_pip_options. "
    "To have the CUDA build on a CPU-only node, end ascend_torch_version in +cuda."
)
# PyTorch's index is out of reach at many sites, and pip would otherwise wait for it for minutes.
_BRIEFLY = ["--retries=1", "--timeout=30"]


def _cuda_needs(wheel: Path, markers: dict[str, str]) -> list[str]:
    lines = (line.partition(";") for line in wheel_requires(wheel))
    needs = (name_of(wanted) for wanted, _semicolon, marker in lines if holds(marker, markers))
    return [*filter(is_cuda, needs), *(["CUDA"] if is_cuda(*wheel.name.split("-")[:2]) else [])]


def find_cpu_build(
    offers: list[WheelOffer], download: Callable[[list[str]], object], folder: Path, markers: dict[str, str]
) -> Path:
    """`download` runs `pip download` with these arguments, and must be able to write in `folder`.

    Another index is asked for this one package alone, and not at all where pip's settings say no-index.
    """
    refusals = []
    for number, offer in enumerate(offers):
        place, index = folder / f"{name_of(offer['requirement'])}-{number}", offer["index"]
        source = [f"--extra-index-url={index}", *_BRIEFLY] if index else []
        subject = f"{offer['requirement']} from {index or 'the sources of pip'}"
        try:
            download(["--no-deps", "--only-binary=:all:", f"--dest={place}", *source, offer["requirement"]])
        except StepError as error:
            if error.finding.id not in ("pip-failed", "pip-conflict"):
                raise
            refusals.append(f"{subject}: {' '.join(error.finding.evidence[-1:])}")
            continue
        wheel = children(place)[0]
        needs = _cuda_needs(wheel, markers)
        if not needs:
            return wheel
        refusals.append(f"{subject}: {wheel.name} needs {', '.join(needs)}")
    cause = f"No build of {name_of(offers[0]['requirement'])} without CUDA was found."
    raise StepError("no-cpu-build", cause, _FIX, refusals)
