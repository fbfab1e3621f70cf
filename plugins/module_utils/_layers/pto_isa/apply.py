"""Pointing a release at PTO-ISA headers that suit its PyPTO."""

from __future__ import annotations

import os
from pathlib import Path

from ..._act.installer import Installer
from ..._act.step import StepOptions, cann_home_of, stack_of
from ..._base.archives import unpack_files
from ..._base.cache import staged
from ..._base.files import acting_uid, link_target, make_folder, point_link
from ..._base.module import Run
from ..._base.stack import Stack
from ..._model.findings import StepError, repaired
from ..._model.sources import source_name
from ..._model.steps import PtoIsaStep
from ..._model.typing_forms import TypedDict
from ..._read.frameworks import read_frameworks
from ..._read.npu import refuse_while_held
from ..._read.pto_isa import cann_headers, missing_names, origin_of, required_names


class Options(StepOptions):
    step: PtoIsaStep


class Returns(TypedDict, total=False):
    needs_sources: bool


def _header_root(folder: Path) -> Path | None:
    roots = [Path(parent).parent for parent, folders, _files in os.walk(folder) if "pto" in folders]
    return min((root for root in roots if (root / "include/pto").is_dir()), key=lambda root: root.parts, default=None)


def _provide(stack: Stack, file: str, names: set[str]) -> Path:
    """The headers of a staged file, unpacked or installed unless they are already there and whole."""
    folder = stack.sources / source_name(file)
    root = _header_root(folder)
    if root and not missing_names(names, root):
        return root
    if file.endswith(".run"):
        uid = acting_uid(make_folder(folder))
        # A prefix of its own: CANN's headers stay as the vendor installed them.
        flags = ["--full", "--quiet", "--install-for-all", f"--install-path={folder}"]
        installer = Installer(stack, ["bash", str(staged(stack, file, uid)), *flags], file, uid)
        installer.require((0,), "include/pto", _header_root(folder) is not None)
    else:
        unpack_files(stack.cache / file, folder)
    return _header_root(folder) or folder


def _first_that_suits(stack: Stack, files: list[str], names: set[str], faults: list[str]) -> Path:
    for file in files:
        root = _provide(stack, file, names)
        missing = missing_names(names, root)
        if not missing:
            return root
        faults.append(f"{file} lacks {_some(missing)}")
    raise StepError(
        "pto-isa-mismatch",
        f"No PTO-ISA at hand suits the installed PyPTO: {'; '.join(faults)}.",
        "Set ascend_pto_isa_source to a revision of the same date as PyPTO; it can be too new as well as too old.",
    )


def _some(names: list[str]) -> str:
    return ", ".join(names[:8]) + (" and more" if names[8:] else "")


def select_headers(run: Run[Options, Returns]) -> None:
    step, planned, stack = run.params["step"], run.params["stack"], stack_of(run.params)
    files, home = [source["name"] for source in step["sources"]], cann_home_of(run.params)
    link = stack.release(planned["release"]) / "pto-isa"
    names = required_names(read_frameworks(f"{planned['environment']}/bin/python", home), home)
    origin = origin_of(link, stack.sources)
    run.returns["needs_sources"] = False
    allowed = step["use_cann"] or origin in [source_name(file) for file in files]
    if names is not None and allowed and not missing_names(names, link):
        return
    if run.check_mode:
        run.change("PTO-ISA", origin, "headers that suit PyPTO")
        return
    if names is None:
        cause = f"Neither {planned['environment']} nor {home} holds PyPTO, so there is nothing to match."
        raise StepError("pto-isa-mismatch", cause, "Run the pypto role first, or set ascend_pypto_version: none.")
    lacking = missing_names(names, cann_headers(home)) if step["use_cann"] else None
    if lacking != [] and not all((stack.cache / file).is_file() for file in files):
        run.returns["needs_sources"] = True
        return
    if planned["in_use"] and link_target(link):
        refuse_while_held(run.params, "replace the PTO-ISA headers")
    faults = [f"CANN's headers lack {_some(lacking)}"] if lacking else []
    root = cann_headers(home) if lacking == [] else _first_that_suits(stack, files, names, faults)
    point_link(link, str(root))
    chosen = origin_of(link, stack.sources)
    run.change("PTO-ISA", origin, chosen)
    if lacking:
        run.findings.append(repaired("pto-isa-mismatch", f"{faults[0]}.", f"used {chosen} instead"))
