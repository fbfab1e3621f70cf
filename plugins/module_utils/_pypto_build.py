"""Building PyPTO from a checkout. The build runs on a copy, so the checkout is never cleaned or littered."""

from __future__ import annotations

import os
import shutil
from pathlib import Path

from ._archives import refuse_escapes
from ._cann import find_release, read_prefix, with_cann
from ._files import acting_uid, adopt, make_folder, write_record
from ._findings import Facts, StepError
from ._frameworks import read_frameworks
from ._git import source_files
from ._installer import Installer
from ._module import Run
from ._npu import refuse_while_held
from ._pip import Environment
from ._process import run as run_command
from ._process import search_path
from ._pypto_source import build_state, read_recipe, read_source
from ._python_env import ISOLATED
from ._stack import BUILD_RECORD, Stack
from ._vendor_links import keeping_links, lead_to

_BUILD_TIMEOUT = 10800
_CPU_ONLY_BUILD = "auto turn off BUILD_WITH_CANN"


class _Build:
    def __init__(self, params: Facts) -> None:
        self.params = params
        self.stack = Stack.of(params)
        self.release = self.stack.release(params["release"])
        self.checkout = Path(params["checkout"])
        self.environment = Environment(params["environment"], self.stack, params["pip_options"])
        prefix = params["cann_prefix"]
        self.cann = find_release(read_prefix(Path(prefix)), params["release"]) if prefix else None
        self.cann_home: str | None = self.cann["home"] if self.cann else None
        self.recipe = read_recipe(self.checkout, prefix is not None)
        self.path_variable = {"PATH": f"{self.environment.path}/bin{os.pathsep}{search_path()}"}

    def frameworks(self) -> Facts:
        return read_frameworks(self.environment.python, self.cann_home)

    def guard(self) -> None:
        # A .run goes into the CANN tree, which jobs use whatever their environment.
        active = self.recipe["product"] == "run" and read_prefix(Path(self.params["cann_prefix"]))["home"]
        if self.params["in_use"] or active == self.cann_home:
            refuse_while_held(self.params, "replace PyPTO")

    def copy_inputs(self, scratch: Path) -> None:
        for name in source_files(self.checkout):
            source, copy = self.checkout / name, scratch / "source" / name
            if source.is_symlink() or source.is_file():
                make_folder(copy.parent)
                shutil.copy2(source, copy, follow_symlinks=False)
                adopt(copy)
        for name in [*self.params["archives"], *(archive["name"] for archive in self.recipe["archives"])]:
            refuse_escapes(self.stack.cache / name, name)
            adopt(Path(shutil.copy(self.stack.cache / name, make_folder(scratch / "third_party"))))

    def compile(self, scratch: Path, uid: int) -> Path:
        argv = [self.environment.python, *self.recipe["arguments"]]
        env = {**ISOLATED, **self.path_variable, "ASCEND_HOME_PATH": None, "PIP_NO_INDEX": "1", "TMPDIR": str(scratch)}
        env["PYPTO_THIRD_PARTY_PATH"] = str(scratch / "third_party")
        log = self.stack.new_log("pypto-build")
        command = with_cann(self.cann, argv) if self.cann else argv
        outcome = run_command(command, _BUILD_TIMEOUT, uid=uid, env=env, cwd=scratch / "source", log=log)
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

    def install(self, product: Path) -> None:
        if self.cann is None or self.recipe["product"] == "wheel":
            self.environment.pip(["install", "--force-reinstall", "--no-deps", "--no-index", str(product)])
            return
        prefix = Path(self.params["cann_prefix"])
        argv = ["bash", str(product), "--full", "-q", "--pylocal", f"--install-path={prefix}"]
        with keeping_links(self.stack, prefix, self.cann["version"]):
            lead_to(prefix, self.cann)
            uid = acting_uid(Path(self.cann["path"]))
            installer = Installer(self.stack, argv, product.name, uid, self.path_variable)
        installer.require((0,), "PyPTO inside CANN", "pypto" in self.frameworks()["bundled"])


def build_pypto(run: Run) -> None:
    job = _Build(run.params)
    frameworks = job.frameworks()
    source = read_source(str(job.checkout), job.release, frameworks, job.cann_home)
    if not source["differs"] or not run.change("PyPTO", source["built"], f"built from {job.checkout}"):
        return
    if source["checkout"] is None:
        raise StepError("checkout-failed", f"git cannot read {job.checkout}.", "Name a git checkout of PyPTO.")
    if job.recipe["product"] == "wheel" and "pypto" in frameworks["bundled"]:
        cause = f"This revision builds a wheel, which the PyPTO inside {job.cann_home} would hide."
        raise StepError("framework-cann-mismatch", cause, "Build v9.1.0 or later.")
    job.guard()
    job.environment.pip(["install", "--requirement", f"{job.checkout}/python/requirements.txt", *run.params["keep"]])
    uid = acting_uid(job.checkout)
    with job.stack.scratch_folder(uid) as scratch:
        job.copy_inputs(scratch)
        product = job.compile(scratch, uid)
        scratch.chmod(0o755)  # the environment may be another user's
        job.guard()
        job.install(product)
    state = build_state(source["checkout"], job.frameworks(), job.cann_home, job.release.name)
    write_record(job.release / BUILD_RECORD, state)
