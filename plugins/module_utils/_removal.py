"""Removing the parts that the plan named, after looking again at who uses them."""

from __future__ import annotations

import contextlib
import os
import shutil
from itertools import groupby
from pathlib import Path

from ._cann import read_prefix
from ._files import acting_uid, is_real_folder, link_target
from ._findings import Finding, StepError
from ._installer import Installer
from ._module import Run
from ._npu import refuse_while_held
from ._parts import Part, list_parts, note_users
from ._reboot import forget_reboot
from ._stack import Stack
from ._vendor_links import keeping_links

IN_USE_FIX = "Stop these yourself, and run again. Nothing is ever killed for you."


class _Removal:
    def __init__(self, run: Run) -> None:
        self.run, self.query, self.prefix = run, run.params["query"], run.params["prefix"]
        self.stack = Stack.of({**run.params, "stack_path": self.query["stack_path"]})

    def parts(self) -> dict[str, Part]:
        return {part.name: part for part in list_parts(self.query, self.prefix)}

    def protected(self) -> set[str | None]:
        targets = filter(None, (link_target(self.stack.path / name) for name in ("current", "previous")))
        return {*(Path(target).name for target in targets), read_prefix(Path(self.prefix))["version"]}

    def remove(self, part: Part) -> None:
        if not self.run.change(part.name, "installed", None):
            return
        with contextlib.ExitStack() as context:
            for work in part.works[:1] if part.layer != "driver" else []:
                context.enter_context(self.stack.working_on(work, Path(part.paths[0])))
            if part.command:
                self._uninstall(part, part.command)
            else:
                _delete(part.paths)
        for work in part.works:
            self.stack.finish(work)
        self.stack.disown(*part.works)

    def _uninstall(self, part: Part, command: list[str]) -> None:
        keeper = keeping_links(self.stack, Path(self.prefix), part.release or "")
        with keeper if part.layer == "cann" else contextlib.nullcontext():
            label = f"uninstall-{part.name.replace(' ', '-')}"
            uninstaller = Installer(self.stack, command, label, acting_uid(Path(part.paths[0])))
        uninstaller.require((0,), f"a node without {part.name}", part.name not in self.parts())
        if part.name.startswith("driver"):
            forget_reboot(self.stack)
            if "Reboot needed" in uninstaller.outcome.output:
                cause = "The driver is uninstalled, but its modules are still loaded."
                self.run.findings.append(Finding("reboot-pending", cause, "Reboot the node.", "warning"))

    def drop_empty_folders(self) -> None:
        for release in [] if self.run.check_mode else self.stack.releases():
            for folder in (release / "bin", release / "lib", release):
                with contextlib.suppress(OSError):
                    folder.rmdir()


def _delete(paths: list[str]) -> None:
    for path in paths:
        if is_real_folder(path):
            shutil.rmtree(path)
        elif os.path.lexists(path):
            os.unlink(path)


def _remove_while_unused(job: _Removal, doomed: list[Part], kept: list[Part], guard_chips: bool) -> list[str]:
    """Return the users that stopped it. They are sought in all that is still to go or `kept`, so as to stop early."""
    for index, part in enumerate(doomed):
        # Reading every process is slow, and only a folder can be found in use.
        if index == 0 or part.watched_folders():
            users = {user for other in note_users([*doomed[index:], *kept]) for user in other.users}
            if users:
                return sorted(users)
        # It may have gone along with an earlier part.
        if any(map(os.path.lexists, part.paths)):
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
    others = job.parts()
    doomed = [others.pop(name) for name in run.params["parts"] if name in others]
    if run.params["pruning_under"]:
        _prune(job, doomed, list(others.values()))
    else:
        users = _remove_while_unused(job, doomed, [], guard_chips=True)
        if users:
            raise StepError("release-in-use", "Refusing to remove what is in use.", IN_USE_FIX, users)
    job.drop_empty_folders()
