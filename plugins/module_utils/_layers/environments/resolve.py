"""Resolving a named environment's packages on one node, for the lock of every node that is like it."""

from __future__ import annotations

from typing import Iterator

from ..._base.files import read_text
from ..._base.module import Run
from ..._model.findings import StepError
from ..._model.locks import Locked, chain_to, lock_text, read_lock
from ..._model.packages import CANN_PACKAGES, is_cuda, name_of
from ..._model.paths import ENVIRONMENT_LOCK
from ..._model.steps import EnvironmentStep, LockInputs
from ..._model.typing_forms import TypedDict
from .corrections import source_builds, with_source
from .read import ACTIVE, linked
from .uv import Options, Uv, using_uv, wheel_pin

_CHAINS_SHOWN = 5


class Returns(TypedDict, total=False):
    lock: str


def _unwanted(entries: list[Locked], inputs: LockInputs) -> Iterator[tuple[str, str]]:
    """Each package that would break the stack, and what it is."""
    names, pinned = {entry.name for entry in entries}, set(map(name_of, inputs["frameworks"]))
    for entry in entries:
        if entry.name in CANN_PACKAGES:
            yield entry.name, "a stranger's package that has the name of one of CANN's"
        elif entry.name in ("triton", "pytorch_triton"):
            if "triton_ascend" in names:
                yield entry.name, "mainline Triton, which overwrites triton-ascend's files"
        elif entry.name in ("torch", "torch_npu") and entry.name not in pinned:
            yield entry.name, "a torch that the environment's pins leave out"
        elif is_cuda(entry.name, entry.pin) and not inputs["allows_cuda"]:
            yield entry.name, "CUDA"


def refuse_unwanted(name: str, entries: list[Locked], inputs: LockInputs) -> None:
    found = dict(_unwanted(entries, inputs))
    if found:
        asked = list(map(name_of, inputs["requirements"]))
        chains = sorted((chain_to(package, entries, asked) for package in found), key=len)
        what = " and ".join(dict.fromkeys(found.values()))
        cause = f"The packages of the environment {name} would bring {what}. What jobs get is unchanged."
        fix = "Leave out the package that starts each line above, or choose a version that does without."
        raise StepError("unwanted-package", cause, fix, [" -> ".join(chain) for chain in chains[:_CHAINS_SHOWN]])


def _compile(uv: Uv, step: EnvironmentStep, preferred: str, options: list[str]) -> list[Locked]:
    """uv keeps the versions that it finds in its output file, wherever they still fit."""
    inputs, output = step["inputs"], uv.write("resolved.txt", preferred)
    constraints = [uv.write("constraints.txt", "\n".join(inputs["constraints"])), *uv.constraints]
    arguments = ["pip", "compile", uv.write("requirements.in", "\n".join(inputs["requirements"])), "--quiet"]
    arguments += [f"--python={step['python']}", f"--output-file={output}", "--no-header", "--annotation-style=line"]
    arguments += [f"--no-binary={one['package']}" for one in source_builds(inputs["corrections"])]
    uv.run([*arguments, *(f"--constraints={file}" for file in constraints), uv.build_constraints(), *options])
    return read_lock(read_text(uv.scratch / output))


def resolve(run: Run[Options, Returns]) -> None:
    """`lock` is an earlier one, to stay close to if this node has no build of its own."""
    step, preferred = run.params["step"], run.params["lock"]
    if run.check_mode:
        return
    with using_uv(run.params) as uv:
        active = linked(uv.stack, step["name"], ACTIVE)
        if active:
            preferred = read_text(uv.stack.build(step["name"], active) / ENVIRONMENT_LOCK) or preferred
        preferred, fresh = ("", ["--refresh"]) if step["only_lock"] else (preferred, [])
        if uv.bundled:  # the node may hold other versions too, which the nodes that share this lock do not
            preferred = "".join(f"{name}=={version}\n" for name, version in map(wheel_pin, uv.bundled))
        uv.gather_wheels()
        # First without digests, for which uv may have to download the very packages that are to be refused.
        refuse_unwanted(step["name"], _compile(uv, step, preferred, fresh), step["inputs"])
        entries = _compile(uv, step, preferred, ["--generate-hashes"])
    given = step["inputs"]["digests"]
    entries = [entry._replace(digests=given.get(entry.name, entry.digests)) for entry in entries]
    entries = [with_source(entry, step["inputs"]["corrections"]) for entry in entries]
    loose = [entry.requirement for entry in entries if not entry.is_exact]
    if loose:
        cause = f"These packages of the environment {step['name']} have neither a digest nor a commit to be locked by."
        raise StepError("invalid-setting", cause, "Give a wheel, a source archive or a git address for each.", loose)
    run.returns["lock"] = lock_text(entries)
