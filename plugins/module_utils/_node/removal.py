"""Removing the parts that the plan named, after looking again at who uses them."""

from __future__ import annotations

import contextlib
import os
from itertools import groupby
from pathlib import Path

from .._act.agents import agents_stopped
from .._act.installer import Installer
from .._act.part import Part, Uninstaller
from .._act.step import StepOptions, stack_of
from .._act.vendor_links import keeping_links
from .._base.files import link_target, remove_if_empty
from .._base.module import Run
from .._layers.environments.read import releases_in_use
from .._model.findings import Finding, StepError
from .._model.holders import IN_USE_FIX
from .._model.overview import versions_of
from .._model.query import Query
from .._model.results import ReportUpdate
from .._model.steps import RemovalStep
from .._model.typing_forms import TypedDict
from .._read.cann import read_prefix
from .._read.npu import refuse_while_held
from .._read.provenance import Provenance
from .observe import observe
from .parts import list_parts, note_users


class Options(StepOptions):
    step: RemovalStep
    query: Query
    pruning: bool


class Returns(TypedDict, total=False):
    report: ReportUpdate


class _Removal:
    def __init__(self, run: Run[Options, Returns]) -> None:
        self.run, self.query, self.prefix = run, run.params["query"], run.params["step"]["prefix"]
        self.stack = stack_of(run.params)
        self.removed: list[str] = []

    def parts(self) -> dict[str, Part]:
        return {part.name: part for part in list_parts(self.query, self.prefix)}

    def protected(self) -> set[str | None]:
        targets = filter(None, (link_target(self.stack.path / name) for name in ("current", "previous")))
        vendors = read_prefix(Path(self.prefix))["version"]
        return {*(Path(target).name for target in targets), vendors, *releases_in_use(self.stack)}

    def remove(self, part: Part) -> None:
        if not self.run.change(part.name, "installed", None):
            return
        ours = Provenance(self.query)
        # One layer can be the only evidence for another, so what is ours is written down before any goes.
        if not self.removed and ours.known() != self.stack.state()["known"]:
            self.stack.remember(known=ours.known())
        uninstaller, work = part.uninstaller(ours), part.unfinished_meanwhile()
        with self.stack.working_on(work, Path(part.paths[0])) if work else contextlib.nullcontext():
            if uninstaller:
                self._uninstall(part, uninstaller)
            else:
                part.delete()
        part.forget(self.stack)
        self.removed.append(part.name)

    def _uninstall(self, part: Part, uninstaller: Uninstaller) -> None:
        label = f"uninstall-{part.name.replace(',', '').replace(' ', '-')}"
        agents = agents_stopped(self.run, self.stack, f"remove the {part.name}")
        links = keeping_links(self.stack, Path(self.prefix), part.release or "")
        with agents if part.stops_agents else contextlib.nullcontext(), part.while_uninstalling(self.run.findings):
            with links if part.moves_vendor_links else contextlib.nullcontext():
                script = Installer(self.stack, uninstaller.argv, label, uninstaller.uid)
            script.require((0,), f"a node without {part.name}", part.is_gone(self.parts().values()))
            self.run.findings += part.findings_in(script.outcome.output)

    def tidy(self) -> None:
        """Drop each folder that we emptied, and the note of whatever has nothing of ours left."""
        holding = {part.release for part in self.parts().values() if part.in_release_folder}
        done = [release for release in Provenance(self.query).releases if release.name not in holding]
        for folder in (folder for release in done for folder in (release / "bin", release / "lib", release)):
            remove_if_empty(folder)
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
        if part.is_there():
            if guard_chips and part.disturbs_jobs:
                refuse_while_held(job.run.params, f"remove {part.name}")
            job.remove(part)
    return []


def _prune(job: _Removal, doomed: list[Part], kept: list[Part]) -> None:
    # The plan counted on a switch, which may have been deferred.
    if link_target(job.stack.path / "current") != f"releases/{job.run.params['stack']['release']}":
        return
    for release, parts in groupby(doomed, lambda part: part.release):
        if release not in job.protected():
            rest = [part for part in kept if part.release == release]
            users = _remove_while_unused(job, list(parts), rest, guard_chips=False)
            if users:
                cause = f"Release {release} is kept."
                job.run.findings.append(Finding("release-in-use", cause, IN_USE_FIX, "info", users))


def remove_parts(run: Run[Options, Returns]) -> None:
    job = _Removal(run)
    run.returns["report"] = {"removed": job.removed}
    others = job.parts()
    doomed = [others.pop(name) for name in run.params["step"]["parts"] if name in others]
    if run.params["pruning"]:
        _prune(job, doomed, list(others.values()))
    else:
        users = _remove_while_unused(job, doomed, [], guard_chips=True)
        if users:
            raise StepError("release-in-use", "Refusing to remove what is in use.", IN_USE_FIX, users)
    if job.removed:
        job.tidy()


def remove_and_report(run: Run[Options, Returns]) -> None:
    """Pruning leaves the active release as it was. After an uninstall, even half of one, the node is read again."""
    try:
        remove_parts(run)
    finally:
        if run.changes and not run.check_mode and not run.params["pruning"]:
            run.returns["report"]["versions"] = versions_of(observe({**run.params["query"], "active_first": True}))
