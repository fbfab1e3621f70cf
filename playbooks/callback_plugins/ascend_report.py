# GNU General Public License v3.0+ (see LICENSE or https://www.gnu.org/licenses/gpl-3.0.txt)
"""End a run with the cluster's table and cluster.json. No task could: none runs once every host has failed."""

from __future__ import annotations

import gc
from pathlib import Path
from typing import Any, NoReturn, cast

from ansible import context
from ansible.errors import AnsibleError
from ansible.plugins.callback import CallbackBase
from ansible.template import Templar
from ansible_collections.npuops.ascend.plugins.module_utils._model.results import TaskResult
from ansible_collections.npuops.ascend.plugins.plugin_utils._config.conversions import to_local_path
from ansible_collections.npuops.ascend.plugins.plugin_utils._report import Report, store, text
from ansible_collections.npuops.ascend.plugins.plugin_utils._report import alike as cluster
from ansible_collections.npuops.ascend.plugins.plugin_utils._report import audit_outputs as outputs
from ansible_collections.npuops.ascend.plugins.plugin_utils._report.files import Files
from ansible_collections.npuops.ascend.plugins.plugin_utils._report.records import (
    Diagnosis,
    DiagnosisStatus,
    Host,
    Origin,
    Playbook,
    RunHeader,
)
from ansible_collections.npuops.ascend.plugins.plugin_utils._report.told import Told

DOCUMENTATION = """
name: ascend_report
type: aggregate
short_description: The report of the collection's playbooks
description:
  - Prints a table of the run's hosts, and updates C(cluster.json) in C(ascend_report_path).
  - After an audit, also updates C(cluster.html), and C(ascend_audit_textfile) if that is set.
  - After a diagnosis, writes C(diagnosis.json).
  - Fails a run that has checked no host, or whose report cannot be written.
"""

# Each play of ours names its kind in _ascend_reported.
_CHANGING: tuple[Playbook, ...] = ("site", "rollout", "uninstall")
_TABLED: tuple[Playbook, ...] = (*_CHANGING, "audit")
_WRITTEN: tuple[Playbook, ...] = (*_TABLED, "diagnosis")
_LATER_PLAYS = ("continued", "exit_code")
_NO_HOSTS, _FAILED, _UNREACHABLE = 1, 2, 4  # Ansible's own exit codes


def _ours(result: Any) -> TaskResult:
    """Another collection's module may mean something else by the same keys."""
    return cast(TaskResult, result._result) if result._task.action.startswith("npuops.ascend.") else {}


class CallbackModule(CallbackBase):
    CALLBACK_VERSION = 2.0
    CALLBACK_TYPE = "aggregate"
    CALLBACK_NAME = "ascend_report"
    CALLBACK_NEEDS_ENABLED = False

    def __init__(self) -> None:
        super().__init__()
        self._start_afresh()

    def _start_afresh(self) -> None:
        self._report = Report()
        self._files: Files | None = None
        self._textfile: Path | None = None
        self._play_kind: str | None = None
        self._kinds: list[str] = []
        self._origins: dict[str, Origin] = {}
        self._diagnoses: dict[str, Diagnosis] = {}
        self._unmatched: list[str] = []
        self._did_other_work = False
        self._just_claimed: list[str] = []

    def _stop(self, messages: list[str], code: int) -> NoReturn:
        """Ansible only warns of a callback's exception, and a play without hosts has no task that could fail."""
        for message in messages:
            self._display.error(message, wrap_text=False)
        raise SystemExit(code)

    def v2_playbook_on_start(self, playbook: Any) -> None:
        self._start_afresh()

    def v2_playbook_on_play_start(self, play: Any) -> None:
        kind = self._play_kind = play.vars.get("_ascend_reported")
        if kind in _LATER_PLAYS:
            return
        inventory = play.get_variable_manager()._inventory
        # The final stats leave out hosts that never started.
        hosts = inventory.get_hosts(play.hosts, ignore_restrictions=True)
        if kind:
            self._kinds.append(kind)
            pattern = ",".join(play.hosts) if isinstance(play.hosts, list) else str(play.hosts)
            # A group that is empty, or that --limit leaves out, may be meant in a playbook that has other plays.
            known = pattern != "all" and pattern in inventory.groups
            if not (known or inventory.get_hosts(play.hosts, ignore_limits=True, ignore_restrictions=True)):
                self._unmatched.append(pattern)
        if hosts and kind in _WRITTEN:
            self._prepare(play, kind, inventory, hosts)
        elif hosts:
            self._did_other_work = True

    def _prepare(self, play: Any, kind: Playbook, inventory: Any, hosts: list[Any]) -> None:
        # Every task is a fork, whose collector would walk, and so copy, all that Ansible has loaded.
        gc.freeze()
        first = play.get_variable_manager().get_vars(play=play, host=hosts[0])
        templar = Templar(loader=play.get_loader(), variables=first)

        def path(name: str, optional: bool = False) -> Any:
            try:
                value = templar.template(first[name])
                return None if optional and not str(value or "").strip() else Path(to_local_path(value))
            except (AnsibleError, ValueError) as error:
                self._stop([f"{name} cannot be used, so nothing more was done: {error}."], _FAILED)

        self._report.dry = bool(first["ansible_check_mode"])
        header: RunHeader = {
            "playbook": kind,
            "check_mode": self._report.dry,
            "limit": context.CLIARGS.get("subset"),
            "collection_version": store.collection_version(),
        }
        run: Origin = {"playbook": kind, "check_mode": self._report.dry}
        sources = {name: host.vars.get("inventory_file") for name, host in inventory.hosts.items()}
        folders = list(first["ansible_inventory_sources"])
        self._files = Files(path("ascend_report_path"), folders, store.Inventory(sources), header)
        if kind == "audit":
            self._textfile = path("ascend_audit_textfile", optional=True)
        for host in hosts if kind in _TABLED else []:
            groups = sorted(group.name for group in host.get_groups() if group.name != "all")
            self._origins[host.name] = {**run, "inventory": sources.get(host.name), "groups": groups}
        self._report.expect(self._origins)
        # A run that changes nothing goes on, for the outputs that can be written, and fails at its end.
        if kind in _CHANGING and not self._report.dry:
            self._files.probe()
            if self._files.faults:
                self._stop([f"{fault} No node was changed." for fault in self._files.faults.values()], _FAILED)

    def _with_origins(self, hosts: dict[str, Host]) -> dict[str, Host]:
        return {name: {**host, **self._origins[name]} for name, host in hosts.items()}

    def v2_playbook_on_task_start(self, task: Any, is_conditional: bool) -> None:
        """A controller that is killed writes nothing, and the last run's report would pass for this one's."""
        if self._just_claimed and self._files:
            self._files.write_cluster(self._with_origins(self._report.in_case_of_death(self._just_claimed)))
        self._just_claimed = []

    def _note_diagnosis(self, result: Any, told: Told, status: DiagnosisStatus) -> None:
        """The diagnosis comes last, and so replaces a failure to read the node's facts."""
        if self._play_kind == "diagnosis":
            error = None if status in ("diagnosed", "unknown") else str(result._result.get("msg", ""))
            self._diagnoses[result._host.name] = {"status": status, "error": error, "findings": told.findings}

    def _hosts_of(self, result: Any, told: Told) -> list[str]:
        """The confirmation runs once, and its refusal stops every host that was still going."""
        if self._play_kind not in (*_TABLED, "continued"):
            return []
        if told.about is not None:
            return told.about
        return self._report.still_going() if result._task.run_once else [result._host.name]

    def _enter_layer(self, name: str, result: Any) -> None:
        if role := result._task._role:
            self._report.progress[name].enter(role.get_name(include_role_fqcn=False))

    def _absorb(self, result: Any) -> tuple[Told, list[str]]:
        """What the task told, and of which hosts."""
        ours = _ours(result)
        told = Told.by(ours)
        hosts = self._hosts_of(result, told)
        for name in hosts if ours else []:
            # A module that refuses, or finds nothing to do, reports no change.
            if told.changed:
                self._enter_layer(name, result)
            self._report.absorb(name, ours)
        return told, hosts

    def v2_runner_on_ok(self, result: Any) -> None:
        told, hosts = self._absorb(result)
        if result._task.action == "npuops.ascend.diagnose":
            self._note_diagnosis(result, told, "diagnosed" if told.findings else "unknown")
        if told.claimed:
            self._just_claimed += hosts

    def v2_runner_on_failed(self, result: Any, ignore_errors: bool = False) -> None:
        told, hosts = self._absorb(result)
        attempts = [one for one in result._result.get("results") or [result._result] if isinstance(one, dict)]
        self._note_diagnosis(result, told, "failed")
        for name in hosts:
            # A module that crashed or was cut off cannot tell what it changed.
            if told.was_cut_off or not told.explains_failure:
                self._enter_layer(name, result)
            self._report.fail(name, result._task.name, attempts, told.explains_failure)

    def v2_runner_on_unreachable(self, result: Any) -> None:
        told = Told.by(_ours(result))
        self._note_diagnosis(result, told, "unreachable")
        for name in self._hosts_of(result, told):
            self._enter_layer(name, result)
            self._report.lose(name, str(result._result.get("msg", "")).strip())

    def _end_audit(self, files: Files) -> None:
        hosts = self._with_origins(self._report.hosts)
        cluster.add_group_differences(hosts, store.audits(files.stored()))
        self._display.banner("ASCEND AUDIT")
        self._display.display(text.outcome(hosts, outputs.table(hosts)))
        files.write_cluster(hosts, with_page=True)
        if self._textfile:
            files.write_metrics(self._textfile, hosts)

    def _end_run(self, files: Files) -> None:
        hosts, dry = self._with_origins(self._report.hosts), self._report.dry
        self._display.banner("ASCEND REPORT (dry run)" if dry else "ASCEND REPORT")
        self._display.display(text.plan(hosts) if dry else text.outcome(hosts))
        files.write_cluster(hosts)

    def _publish(self, files: Files, checked: bool) -> None:
        places = {"The diagnosis as JSON": files.write_diagnosis(self._diagnoses)} if self._diagnoses else {}
        if checked:
            audited = [kind for kind in self._kinds if kind in _TABLED][-1] == "audit"
            (self._end_audit if audited else self._end_run)(files)
            places["The whole report"] = files.cluster
            if audited and files.cluster not in files.faults:
                places["As a page"] = files.folder / "cluster.html"
        lines = [f"{label}: {file}" for label, file in places.items() if file not in files.faults]
        self._display.display("\n".join(["", *lines]))
        for note in files.notes:
            self._display.warning(note)

    def v2_playbook_on_stats(self, stats: Any) -> None:
        checked = any(host["time"] for host in self._report.hosts.values())
        if self._files:
            self._publish(self._files, checked)
            if self._files.faults:
                self._stop(list(self._files.faults.values()), _UNREACHABLE if stats.dark else _FAILED)
        if stats.failures or stats.dark or not self._kinds:
            return
        if self._unmatched:
            cause = f"Nothing was checked for '{self._unmatched[0]}', which matches no host of the inventory."
            self._stop([f"{cause} Correct the pattern in ascend_hosts, or the inventory that -i names."], _NO_HOSTS)
        if not (checked or self._diagnoses or (self._did_other_work and stats.processed)):
            cause = "Nothing was checked: no host or no task is left to run."
            self._stop([f"{cause} Check that --limit, ascend_hosts and --tags select what you mean."], _NO_HOSTS)
