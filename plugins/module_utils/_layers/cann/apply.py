"""Installing CANN's packages: the toolkit, a chip's operators and NNAL."""

from __future__ import annotations

import os
import pwd
from pathlib import Path

from ..._act.installer import Installer
from ..._act.recording import note_install
from ..._act.step import StepOptions, stack_of
from ..._act.vendor_links import keeping_links, lead_to
from ..._act.withholding import withholding
from ..._base.cache import staged
from ..._base.files import make_folder
from ..._base.module import NoReturns, Run
from ..._base.process import search_path, which
from ..._base.trust import open_to_others, refuse_to_run
from ..._model.cann import UNKNOWN_CHIP, describe, find_release, rewrites_active, wanted_state, work_name
from ..._model.findings import StepError, repaired
from ..._model.software_facts import Cann, CannRelease, Component
from ..._model.steps import CannStep
from ..._model.versions import has_old_layout
from ..._read.cann import read_prefix, uninstall_script, with_cann
from ..._read.manifest import Tree, cann_trees, inspect
from ..._read.npu import refuse_while_held

_COMPONENTS: tuple[Component, ...] = ("toolkit", "ops", "nnal")


class Options(StepOptions):
    step: CannStep


class _Install:
    def __init__(self, component: Component, params: Options) -> None:
        step = params["step"]
        self.component = component
        self.version = params["stack"]["release"]
        self.file = step["packages"][component]
        self.prefix = Path(step["prefix"])
        self.stack = stack_of(params)
        self.uid = pwd.getpwnam(step["user"]).pw_uid if step["user"] else os.geteuid()
        self.flags = ["--install-for-all"] if step["for_all"] else []
        self.wanted = wanted_state(self.component, self.version, step["chip"])
        # The installer looks for a supported python3 and its pip3 on PATH.
        python = which(step["python"])
        folder = os.path.dirname(python) if python and (self.uid or not open_to_others(Path(python))) else None
        self.env = {"PATH": os.pathsep.join(filter(None, [folder, search_path()]))}

    def found(self) -> str | None:
        return describe(self.component, read_prefix(self.prefix), self.version)

    def trees(self) -> list[Tree]:
        """The one that this component lies in, once it is there."""
        found = cann_trees(self.stack, read_prefix(self.prefix), self.version)
        return [tree for tree in found if self.component in tree.packages]

    def _require_trusted(self, path: Path) -> None:
        refuse_to_run(str(path), None if self.uid else open_to_others(path))

    def _toolkit(self, cann: Cann) -> CannRelease:
        release = find_release(cann, self.version)
        if release is None:
            cause = f"{self.file} needs the CANN {self.version} toolkit in {self.prefix}, which is not there."
            raise StepError("installer-failed", cause, "Run site.yml again, which installs the toolkit first.")
        return release

    def install(self) -> None:
        file = str(staged(self.stack, self.file, self.uid))
        cann = read_prefix(self.prefix)
        crossing = cann["layout"] == "ascend-toolkit" and not has_old_layout(self.version)
        action = "--upgrade" if crossing and self.component == "toolkit" else "--install"
        argv = ["bash", file, "--nox11", action, "--quiet", f"--install-path={self.prefix}", *self.flags]
        if self.component != "toolkit":
            release = self._toolkit(cann)
            if self.component == "nnal":
                self._require_trusted(Path(release["path"]))
                argv = with_cann(release, argv)
            elif release["layout"] == "nnae":
                argv.append("--type=nnae")
        make_folder(self.prefix)
        installer = Installer(self.stack, argv, self.file, self.uid, self.env)
        # The old layout may name no chip at all.
        installer.require((0,), f"{self.component} {self.wanted}", self.found() in (self.wanted, UNKNOWN_CHIP))

    def remove_ops(self) -> None:
        script = uninstall_script(self._toolkit(read_prefix(self.prefix)), "ops")
        self._require_trusted(script)
        uninstaller = Installer(self.stack, ["bash", str(script)], script.name, self.uid, self.env)
        uninstaller.require((0,), "a tree without operators", self.found() is None)


def install_cann_packages(run: Run[Options, NoReturns]) -> None:
    # Settled once: on a bare node, the toolkit that this call installs is not a running job's.
    cann = read_prefix(Path(run.params["step"]["prefix"]))
    for component in _COMPONENTS:
        if component in run.params["step"]["packages"]:
            _ensure(run, _Install(component, run.params), cann)


def _ensure(run: Run[Options, NoReturns], job: _Install, cann: Cann) -> None:
    work = work_name(job.component, str(job.prefix), job.version)
    found = job.found()
    unfinished = work in job.stack.state()["unfinished"]
    damaged = job.component in run.params["step"]["damaged"] and found == job.wanted
    if found == job.wanted and not unfinished and not damaged:
        return
    before = f"{found}, {'unfinished' if unfinished else 'damaged'}" if found == job.wanted else found
    if not run.change(f"CANN {job.component}", before, job.wanted):
        return
    if rewrites_active(job.component, cann, job.version):
        refuse_while_held(run.params, f"install {job.file} into the active CANN")
    wrong_ops = job.component == "ops" and found not in (None, job.wanted)
    release = find_release(read_prefix(job.prefix), job.version)
    if found is None or (job.component != "toolkit" and found != job.wanted):
        job.stack.own(work)
    listing = {name: status for tree in job.trees() for name, status in tree.listing().items()}
    reason = f"The {job.component} of its CANN was being installed again."
    withheld = withholding(run.params["run"], reason, lambda: inspect(job.trees()).stamp)
    with withheld, job.stack.working_on(work, job.prefix), keeping_links(job.stack, job.prefix, job.version):
        lead_to(job.prefix, release)
        if wrong_ops:
            # Two chips' operators cannot share a tree, and whether the installer refuses or mixes them is unknown.
            job.remove_ops()
        job.install()
        for tree in job.trees():
            note_install(tree, job.component, listing)
    earlier = find_release(cann, job.version)
    if wrong_ops:
        cause = f"CANN {job.version} held operators {found}, not {job.wanted}."
        run.findings.append(repaired("ops-package-missing", cause, f"replaced them with {job.file}"))
    elif damaged and not unfinished:
        cause = f"Files of the {job.component} of CANN {job.version} were damaged."
        run.findings.append(repaired("files-damaged", cause, f"installed {job.file} again"))
    elif unfinished or (job.component == "toolkit" and found):
        cause = f"The {job.component} install of CANN {job.version} was left unfinished."
        run.findings.append(repaired("installer-failed", cause, f"installed {job.file} again"))
    elif job.component == "ops" and earlier and not earlier["ops"]:
        cause = f"CANN {job.version} had no operators."
        run.findings.append(repaired("ops-package-missing", cause, f"installed {job.file}"))
