"""Resolving an environment's packages on one node, for the lock of every node that is like it."""

from __future__ import annotations

from concurrent.futures import ThreadPoolExecutor
from typing import Iterator

from ..._act.step import stack_of
from ..._base.files import read_text, sha256_of
from ..._base.module import Run
from ..._model.findings import StepError
from ..._model.locks import Locked, chain_to, lock_text, read_lock, source_builds
from ..._model.packages import CANN_PACKAGES, file_pin, is_cuda, name_of
from ..._model.paths import ENVIRONMENT_LOCK, IN_PLACE
from ..._model.steps import LockInputs
from ..._model.typing_forms import TypedDict
from ..._model.wording import the_environment
from ..._read.builds import Builds
from ..._read.python_env import distributions, site_folders
from .corrections import with_source
from .pip_settings import constraint_files
from .uv import Uv, fetch_uv
from .with_pip import resolve_with_pip
from .workshop import Options, Workshop, workshop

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
        cause = f"The packages of {the_environment(name)} would bring {what}. What jobs get is unchanged."
        fix = "Leave out the package that starts each line above, or choose a version that does without."
        raise StepError("unwanted-package", cause, fix, [" -> ".join(chain) for chain in chains[:_CHAINS_SHOWN]])


def _compile(uv: Uv, requirements: list[str], preferred: list[Locked], options: list[str]) -> list[Locked]:
    """uv keeps the versions that it finds in its output file, wherever they still fit."""
    shop = uv.shop
    inputs, output = shop.step["inputs"], shop.write("resolved.txt", lock_text(preferred))
    constraints = [shop.write("constraints.txt", "\n".join(inputs["constraints"])), *constraint_files(shop.settings)]
    arguments = ["pip", "compile", shop.write("requirements.in", "\n".join(requirements)), "--quiet"]
    arguments += [
        f"--python={shop.step['python']}",
        f"--output-file={output}",
        "--no-header",
        "--annotation-style=line",
    ]
    arguments += [f"--no-binary={one['package']}" for one in source_builds(inputs["corrections"])]
    uv.run([*arguments, *(f"--constraints={file}" for file in constraints), uv.build_constraints(), *options])
    return read_lock(read_text(shop.scratch / output))


def _with_digests(uv: Uv, entries: list[Locked], earlier: list[Locked]) -> list[Locked]:
    """Only what is new is asked of the index. For a digest, uv would unpack a wheel that we hold."""
    shop = uv.shop
    known = {(one.name, one.pin): one.digests for one in earlier if one.digests}
    cpu_builds = [(one.name, one.pin) for one in entries if one.name in shop.step["cpu_builds"]]
    for wheel in shop.kept_wheels(cpu_builds):
        known.setdefault(file_pin(wheel), []).append(sha256_of(wheel) or "")
    entries = [one._replace(digests=known.get((one.name, one.pin), [])) for one in entries]
    new = [one.requirement for one in entries if not one.digests]
    # With their dependencies: under --no-deps, uv opens no file, and gives only the digests that an index lists.
    hashed = _compile(uv, new, entries, ["--generate-hashes"]) if new else []
    found = {(one.name, one.pin): one.digests for one in hashed}
    return [one._replace(digests=one.digests or found.get((one.name, one.pin), [])) for one in entries]


def _preferred(shop: Workshop, builds: Builds, nearest: str) -> list[Locked]:
    """The versions to stay with: those that jobs get, or else those of the `nearest` lock."""
    if shop.bundled:  # the node may hold other versions too, which the nodes that share this lock do not
        return [Locked(name, version, [], []) for name, version in map(file_pin, shop.bundled)]
    if shop.step["only_lock"]:
        return []
    if builds.active == IN_PLACE:
        found = distributions(list(map(str, site_folders(builds.active_venv)[:1])))
        return [Locked(name, version, [], []) for name, version in found.items()]
    own = "" if builds.active is None else read_text(builds.folder(builds.active) / ENVIRONMENT_LOCK)
    try:
        return read_lock(own or nearest)
    except ValueError:
        return []


def _resolve(shop: Workshop, preferred: list[Locked]) -> list[Locked]:
    with ThreadPoolExecutor() as pool:  # both wait for pip
        gathering = pool.submit(shop.gather_wheels)
        step, uv = shop.step, fetch_uv(shop)
    gathering.result()
    # The Python's own setuptools comes first, as in any venv: the newest has dropped pkg_resources.
    seeds = (Locked(name, version, [], []) for name, version in map(file_pin, shop.seeds()))
    # An installed build for CUDA must not win over the one without it.
    preferred = list({one.name: one for one in (*seeds, *preferred) if one.name not in step["cpu_builds"]}.values())
    # First without digests, for which uv may have to download the very packages that are to be refused.
    asked, fresh = step["inputs"]["requirements"], ["--refresh"] if step["only_lock"] else []
    entries = _compile(uv, asked, preferred, fresh) if uv else resolve_with_pip(shop, preferred)
    refuse_unwanted(step["name"], entries, step["inputs"])
    return _with_digests(uv, entries, preferred) if uv else entries


def resolve(run: Run[Options, Returns]) -> None:
    """`lock` is an earlier one, to stay close to if this node has no build of its own."""
    step = run.params["step"]
    builds = Builds(stack_of(run.params).home(step["name"], run.params["stack"]["release"]))
    record, copy = builds.record(step["number"]), read_text(builds.folder(step["number"]) / ENVIRONMENT_LOCK)
    if run.check_mode:
        return
    if record and record["file"] == step["lock"] and copy and not step["only_lock"]:  # the controller has lost it
        run.returns["lock"] = copy
        return
    with workshop(run.params) as shop:
        entries = _resolve(shop, _preferred(shop, builds, run.params["lock"]))
    given = step["inputs"]["digests"]
    entries = [entry._replace(digests=given.get(entry.name, entry.digests)) for entry in entries]
    entries = [with_source(entry, step["inputs"]["corrections"]) for entry in entries]
    loose = [entry.requirement for entry in entries if not entry.is_exact]
    if loose:
        cause = f"These packages of {the_environment(step['name'])} have neither a digest nor a commit to be locked by."
        raise StepError("invalid-setting", cause, "Give a wheel, a source archive or a git address for each.", loose)
    run.returns["lock"] = lock_text(entries)
