"""Building PyPTO from a checkout. The build runs on a copy, so the checkout is never cleaned or littered."""

from __future__ import annotations

import contextlib
import os
import shutil
from pathlib import Path

from ..._act.installer import Installer
from ..._act.pip import Environment
from ..._act.step import stack_of
from ..._act.vendor_links import keeping_links, lead_to
from ..._act.withholding import withholding
from ..._base.archives import refuse_escapes
from ..._base.files import NOBODY, acting_uid, make_folder, open_file, reading_uid, write_record
from ..._base.module import NoReturns, Run
from ..._base.process import run as run_command
from ..._base.process import search_path
from ..._base.trust import open_to_others, open_within, pinned
from ..._model.cann import find_release
from ..._model.findings import StepError
from ..._model.paths import BUILD_RECORD
from ..._model.software_facts import Frameworks
from ..._read.cann import read_prefix, with_cann
from ..._read.environment_users import refuse_while_in_use
from ..._read.frameworks import read_frameworks
from ..._read.git import source_files
from ..._read.npu import refuse_while_held
from ..._read.python_env import ISOLATED
from .read import build_state, read_recipe, read_source
from .step import PyptoOptions, build_of
from .vetting import refusal, vet_wheel, vetted_requirements

_BUILD_TIMEOUT = 10800
_CPU_ONLY_BUILD = "auto turn off BUILD_WITH_CANN"
_NAMES_AT_ONCE = 500


class Options(PyptoOptions):
    pip_options: dict[str, str]


def _copy(source: Path, folder: Path) -> Path:
    with open_file(source, "rb") as content, open_file(folder / source.name, "xb") as copy:
        shutil.copyfileobj(content, copy)
    return folder / source.name


class _Build:
    def __init__(self, params: Options) -> None:
        self.params, self.wanted, planned = params, build_of(params), params["stack"]
        self.stack = stack_of(params)
        self.release = planned["release"]
        self.folder = Path(planned["trial"] or self.stack.release(self.release))  # of the record
        self.checkout = Path(self.wanted["checkout"])
        self.environment = Environment(planned["environment"], self.stack, params["pip_options"])
        prefix = self.wanted["cann_prefix"]
        self.prefix = Path(prefix) if prefix else None
        self.cann = find_release(read_prefix(self.prefix), planned["release"]) if self.prefix else None
        self.cann_home: str | None = self.cann["home"] if self.cann else None
        self.recipe = read_recipe(self.checkout, prefix is not None)
        self.path_variable = {"PATH": f"{self.environment.path}/bin{os.pathsep}{search_path()}"}
        # All that the build runs. `opening` says how a user could change it, if one could and this is root.
        tools = [
            self.environment.path,
            Path(self.environment.python),
            *([Path(self.cann["path"])] if self.cann else []),
        ]
        self.opening = (open_within(self.checkout) or open_to_others(*tools)) if os.geteuid() == 0 else None
        self.uid = reading_uid(self.checkout, *tools) or (NOBODY if self.opening else 0)

    def refuse_to_run_as_root(self) -> None:
        if self.opening and self.params["stack"]["user"] == "root":
            raise refusal(self.opening, "check what is built from it, as ascend_user would have it do")
        if self.opening and self.cann and self.recipe["product"] == "run" and not acting_uid(Path(self.cann["path"])):
            raise refusal(self.opening, "run the installer that this revision builds")

    def install_requirements(self) -> None:
        file = self.checkout / "python/requirements.txt"
        wanted = ["--requirement", str(file)]
        if self.opening and not acting_uid(self.environment.path):
            with open_file(file, "rb") as stream:
                text = stream.read().decode("utf-8-sig", errors="replace")
            wanted = [
                "--only-binary=:all:",
                *vetted_requirements(text, self.environment.installed() or {}, self.opening),
            ]
        with self.environment.changing(
            self.params, "install PyPTO's requirements"
        ), self.environment.adding_to_record():
            self.environment.pip(["install", *wanted, "pip", *self.wanted["keep"]])

    def frameworks(self) -> Frameworks:
        return read_frameworks(self.environment.python, self.cann_home)

    def guard(self) -> None:
        # A .run goes into the CANN tree, which jobs use whatever their environment.
        prefix = self.prefix if self.recipe["product"] == "run" else None
        if self.wanted["in_use"] or (prefix and read_prefix(prefix)["home"] == self.cann_home):
            refuse_while_held(self.params, "replace PyPTO")
        refuse_while_in_use(self.environment.path, "replace PyPTO")

    def copy_inputs(self, scratch: Path) -> None:
        """As the builder, who gets nothing through a link in the checkout that they could not read already."""
        places = {name: self.checkout / name for name in source_files(self.checkout)}
        names = [name for name, place in places.items() if place.is_symlink() or place.is_file()]
        copy = [
            "cp",
            "--parents",
            "--no-dereference",
            "--preserve=mode,timestamps",
            "-t",
            str(make_folder(scratch / "source")),
        ]
        for start in range(0, len(names), _NAMES_AT_ONCE):
            outcome = run_command(
                [*copy, "--", *names[start : start + _NAMES_AT_ONCE]], 600, uid=self.uid, cwd=self.checkout
            )
            if outcome.rc != 0:
                cause = f"Copying {self.checkout} for its build {outcome.ending}."
                raise StepError("build-failed", cause, "Make the checkout readable, and run again.", outcome.tail(8))
        for name in [*self.wanted["archives"], *(archive["name"] for archive in self.recipe["archives"])]:
            refuse_escapes(_copy(self.stack.cache / name, scratch / "third_party"), name)

    def compile(self, scratch: Path) -> Path:
        argv = [self.environment.python, *self.recipe["arguments"]]
        env = {**ISOLATED, **self.path_variable, "ASCEND_HOME_PATH": None, "PIP_NO_INDEX": "1", "TMPDIR": str(scratch)}
        env["PYPTO_THIRD_PARTY_PATH"] = str(scratch / "third_party")
        log = self.stack.new_log("pypto-build")
        command = with_cann(self.cann, argv) if self.cann else argv
        outcome = run_command(command, _BUILD_TIMEOUT, uid=self.uid, env=env, cwd=scratch / "source", log=log)
        pattern = "cann-pypto*.run" if self.recipe["product"] == "run" else "pypto-*.whl"
        product = next((scratch / "source/build_out").glob(pattern), None)
        ignored_cann = self.cann is not None and _CPU_ONLY_BUILD in outcome.output
        if outcome.rc != 0 or product is None or ignored_cann:
            fault = "did not find CANN" if ignored_cann else outcome.ending
            raise StepError(
                "build-failed",
                f"The build of {self.checkout} {fault}{'' if product else f', and left no {pattern}'}.",
                f"The installed PyPTO is untouched. The whole log is {log} on the node.",
                outcome.tail(),
            )
        return product

    def _install_wheel(self, product: Path) -> None:
        uid = acting_uid(self.environment.path)
        with self.stack.scratch_folder(uid) as scratch, self.environment.adding_to_record():
            # A copy, which the builder cannot swap once it has been looked at.
            wheel, opening = _copy(product, scratch), self.opening or open_to_others(product)
            if uid == 0 and opening:
                vet_wheel(wheel, opening)
            self.environment.pip(["install", "--force-reinstall", "--no-deps", "--no-index", str(wheel)])

    def installed_files(self) -> object:
        return build_state(None, self.frameworks(), self.cann_home, self.release)["installed"]

    def install(self, product: Path) -> None:
        prefix = self.prefix
        if prefix is None or self.cann is None or self.recipe["product"] == "wheel":
            self._install_wheel(product)
            return
        argv = ["bash", str(product), "--full", "-q", "--pylocal", f"--install-path={prefix}"]
        with keeping_links(self.stack, prefix, self.cann["version"]):
            lead_to(prefix, self.cann)
            uid = acting_uid(Path(self.cann["path"]))
            installer = Installer(self.stack, argv, product.name, uid, self.path_variable)
        installer.require((0,), "PyPTO inside CANN", "pypto" in self.frameworks()["bundled"])


def build_pypto(run: Run[Options, NoReturns]) -> None:
    job = _Build(run.params)
    frameworks = job.frameworks()
    source = read_source(str(job.checkout), job.folder, job.release, frameworks, job.cann_home)
    due = source["differs"] or job.wanted["damaged"]
    if not due or not run.change("PyPTO", source["built"], f"built from {job.checkout}"):
        return
    if source["checkout"] is None:
        fix = "Set ascend_pypto_source to a git checkout of PyPTO, or to its git address."
        raise StepError("checkout-failed", f"git cannot read {job.checkout}.", fix)
    if job.recipe["product"] == "wheel" and "pypto" in frameworks["bundled"]:
        cause = f"This revision builds a wheel, which the PyPTO inside {job.cann_home} would hide."
        raise StepError("framework-cann-mismatch", cause, "Build v9.1.0 or later, which installs into CANN.")
    job.refuse_to_run_as_root()
    job.guard()
    job.install_requirements()
    with job.stack.scratch_folder(job.uid) as scratch:
        job.copy_inputs(scratch)
        product = job.compile(scratch)
        with pinned(scratch) as folder:
            folder.chmod(0o755)  # CANN may be another user's
        job.guard()
        apart = run.params["stack"]["trial"] and job.recipe["product"] == "wheel"
        reason = "PyPTO was replaced, and has not been verified."
        with contextlib.nullcontext() if apart else withholding(run.params["run"], reason, job.installed_files):
            job.install(product)
    state = build_state(source["checkout"], job.frameworks(), job.cann_home, job.release)
    write_record(job.folder / BUILD_RECORD, state)
