"""Removing the parts that the plan named, after looking again at who uses them."""

from __future__ import annotations

import contextlib
import os
from itertools import groupby
from pathlib import Path

from .._act.agents import agents_stopped
from .._act.installer import Installer
from .._act.reboot import forget_reboot
from .._act.vendor_links import keeping_links
from .._base.cache import staged
from .._base.files import acting_uid, children, link_target, remove
from .._base.module import Run
from .._base.stack import Stack
from .._base.trust import open_within, pinned, refuse_to_run
from .._model.findings import Finding, StepError
from .._model.holders import IN_USE_FIX
from .._model.overview import versions_of
from .._model.paths import MANIFESTS
from .._read.cann import read_prefix
from .._read.hdk import installed_hdk
from .._read.npu import refuse_while_held
from .._read.provenance import Provenance, staged_name
from .observe import observe
from .parts import HALF_DRIVER, Part, list_parts, note_users


class _Removal:
    def __init__(self, run: Run) -> None:
        self.run, self.query, self.prefix = run, run.params["query"], run.params["prefix"]
        self.stack = Stack.of({**run.params, "stack_path": self.query["stack_path"]})
        self.removed: list[str] = []

    def parts(self) -> dict[str, Part]:
        return {part.name: part for part in list_parts(self.query, self.prefix)}

    def protected(self) -> set[str | None]:
        targets = filter(None, (link_target(self.stack.path / name) for name in ("current", "previous")))
        return {*(Path(target).name for target in targets), read_prefix(Path(self.prefix))["version"]}

    def remove(self, part: Part) -> None:
        if not self.run.change(part.name, "installed", None):
            return
        if not self.removed:
            Provenance(self.query).remember()
        command, uid = self._uninstaller(part)
        with contextlib.ExitStack() as context:
            for work in part.works[:1] if part.layer != "driver" else []:
                context.enter_context(self.stack.working_on(work, Path(part.paths[0])))
            if command and part.layer == "driver":
                context.enter_context(agents_stopped(self.run, self.stack, f"remove the {part.name}"))
            if command:
                self._uninstall(part, command, uid)
            elif part.layer != "driver":
                for path in part.paths:
                    remove(Path(path))
        self._forget(part)
        self.removed.append(part.name)

    def _uninstaller(self, part: Part) -> tuple[list[str] | None, int]:
        if not part.command:
            return None, os.geteuid()
        if part.name == HALF_DRIVER and not os.path.isfile(part.command[1]):
            return ["bash", str(self._driver_package()), "--nox11", "--uninstall"], 0
        uid = acting_uid(Path(part.paths[0]))
        code = Path(part.command[1]).parent if part.command[0] == "bash" else Path(part.paths[0])
        refuse_to_run(f"the uninstaller of {part.name}", None if uid else open_within(code))
        return part.command, uid

    def _driver_package(self) -> Path:
        """An install that was cut off early has left no script, but any driver's package can clear up after it."""
        packages = [file.name for file in Provenance(self.query).cached if file.match("*driver*.run")]
        if not packages:
            cause = f"The driver is half installed and has no uninstaller, and {self.stack.cache} has no package of it."
            raise StepError("installer-failed", cause, "Run site.yml with --tags download, and then uninstall again.")
        return staged(self.stack, packages[-1], 0)

    def _uninstall(self, part: Part, command: list[str], uid: int) -> None:
        keeper = keeping_links(self.stack, Path(self.prefix), part.release or "")
        with keeper if part.layer == "cann" else contextlib.nullcontext():
            label = f"uninstall-{part.name.replace(',', '').replace(' ', '-')}"
            uninstaller = Installer(self.stack, command, label, uid)
        is_driver = part.name.startswith("driver")
        gone = part.name not in self.parts() and not (is_driver and HALF_DRIVER in self.parts())
        uninstaller.require((0,), f"a node without {part.name}", gone)
        if is_driver and "reboot needed" in uninstaller.outcome.output.lower():
            cause = "The driver is uninstalled, but its modules are still loaded."
            self.run.findings.append(Finding("reboot-pending", cause, "Reboot the node.", "warning"))

    def _forget(self, part: Part) -> None:
        works = part.works
        if part.name.startswith("driver"):
            # Firmware that was owed to this driver is owed no longer.
            kinds = ["driver", *([] if installed_hdk()[1]["version"] else ["firmware"])]
            works = [*kinds, *(work for work in self.stack.state()["installed"] if work.split(" ")[0] in kinds)]
            forget_reboot(self.stack)
            remove(self.stack.path / MANIFESTS["driver"])
        elif part.name.startswith("firmware"):
            works = [*works, "firmware"]
        elif part.layer == "cache":
            files = [Path(path) for path in part.paths]
            self.stack.forget_cached([name for file in files for name in (file.name, staged_name(file))])
        for work in works:
            self.stack.finish(work)
        self.stack.disown(*works)

    def tidy(self) -> None:
        """Drop each folder that we emptied, and the note of whatever has nothing of ours left."""
        holding = {part.release for part in self.parts().values() if part.layer not in ("cann", "cache")}
        done = [release for release in Provenance(self.query).releases if release.name not in holding]
        for folder in (folder for release in done for folder in (release / "bin", release / "lib", release)):
            if not children(folder):
                with contextlib.suppress(OSError), pinned(folder.parent) as parent:
                    (parent / folder.name).rmdir()
        known = [self.stack.path / name for name in self.stack.state()["known"]]
        kept = [path for path in known if os.path.lexists(path) and path not in done]
        self.stack.remember(known=[str(path.relative_to(self.stack.path)) for path in kept])


def _remove_while_unused(job: _Removal, doomed: list[Part], kept: list[Part], guard_chips: bool) -> list[str]:
    """Return the users that stopped it. They are sought in all that is still to go or `kept`, so as to stop early."""
    for index, part in enumerate(doomed):
        # Reading every process is slow, and only a folder can be found in use.
        if index == 0 or part.watched_folders():
            users = {user for other in note_users([*doomed[index:], *kept]) for user in other.users}
            if users:
                return sorted(users)
        # It may have gone along with an earlier part.
        if part.layer == "driver" or any(map(os.path.lexists, part.paths)):
            if guard_chips and part.layer != "cache":
                refuse_while_held(job.run.params, f"remove {part.name}")
            job.remove(part)
    return []


def _prune(job: _Removal, doomed: list[Part], kept: list[Part]) -> None:
    # The plan counted on a switch, which may have been deferred.
    if link_target(job.stack.path / "current") != f"releases/{job.run.params['pruning_under']}":
        return
    for release, parts in groupby(doomed, lambda part: part.release):
        if release not in job.protected():
            rest = [part for part in kept if part.release == release]
            users = _remove_while_unused(job, list(parts), rest, guard_chips=False)
            if users:
                cause = f"Release {release} is kept."
                job.run.findings.append(Finding("release-in-use", cause, IN_USE_FIX, "info", users))


def remove_parts(run: Run) -> None:
    job = _Removal(run)
    run.returns["report"] = {"removed": job.removed}
    others = job.parts()
    doomed = [others.pop(name) for name in run.params["parts"] if name in others]
    if run.params["pruning_under"]:
        _prune(job, doomed, list(others.values()))
    else:
        users = _remove_while_unused(job, doomed, [], guard_chips=True)
        if users:
            raise StepError("release-in-use", "Refusing to remove what is in use.", IN_USE_FIX, users)
    if job.removed:
        job.tidy()


def remove_and_report(run: Run) -> None:
    """Pruning leaves the active release as it was. After an uninstall, even half of one, the node is read again."""
    try:
        remove_parts(run)
    finally:
        if run.changes and not run.check_mode and not run.params["pruning_under"]:
            run.returns["report"]["versions"] = versions_of(observe({**run.params["query"], "active_first": True}))
