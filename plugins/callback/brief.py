# GNU General Public License v3.0+ (see LICENSE or https://www.gnu.org/licenses/gpl-3.0.txt)
"""Ansible's default output, without a line for each of a thousand hosts."""

from __future__ import annotations

DOCUMENTATION = r"""
name: brief
type: stdout
short_description: The default output, with like hosts merged
description:
  - In a play of the collection's playbooks with more than ten hosts, each task gets one line that counts its hosts.
    Each kind of failure, message, warning or diff is shown once, for up to three kinds a task.
  - Hosts with the same counts share a line of the recap.
  - Smaller plays, other plays and runs with C(-v) look as they do with the default callback.
author: The npuops.ascend maintainers (!UNKNOWN)
extends_documentation_fragment:
  - ansible.builtin.default_callback
  - ansible.builtin.result_format_callback
"""

import re
from collections import defaultdict
from typing import Any

from ansible.plugins.callback.default import CallbackModule as Default

from ..module_utils._model.wording import counted, some_names

_FEW_HOSTS = 10
_KINDS_SHOWN = 3


class CallbackModule(Default):
    CALLBACK_VERSION = 2.0
    CALLBACK_TYPE = "stdout"
    CALLBACK_NAME = "npuops.ascend.brief"

    def __init__(self) -> None:
        super().__init__()
        self._merging = self._has_merged = False
        self._hosts: dict[str, list[str]] = defaultdict(list)  # of the present task, by outcome
        self._kinds: dict[str, set[str]] = defaultdict(set)

    def _is_new(self, outcome: str, result: Any, said: object) -> bool:
        """Whether this is the first of its kind, and there is room to show it."""
        kinds, host = self._kinds[outcome], re.escape(result._host.name)
        kind = re.sub(rf"(?<![\w.-]){host}(?![\w-])", "", str(said))
        new = kind not in kinds
        kinds.add(kind)
        return new and len(kinds) <= _KINDS_SHOWN

    def _end_task(self) -> None:
        if self._hosts:
            counts = [
                f"{outcome}: {len(names)} [{some_names(sorted(names))}]" for outcome, names in self._hosts.items()
            ]
            unseen = sum(max(0, len(kinds) - _KINDS_SHOWN) for kinds in self._kinds.values())
            rest = [f"{counted(unseen, 'more kind')} of result; -v shows all"] if unseen else []
            self._display.display("; ".join([*counts, *rest]))
        self._hosts.clear()
        self._kinds.clear()

    def _count(self, outcome: str, result: Any) -> None:
        if self._last_task_banner != result._task._uuid:
            self._print_task_banner(result._task)
        self._hosts[outcome].append(result._host.name)

    def v2_playbook_on_play_start(self, play: Any) -> None:
        self._end_task()
        kind = play.vars.get("_ascend_reported")
        # A diagnosis and a capture are each host's own answer.
        mergeable = kind and kind not in ("diagnosis", "capture") and not self._display.verbosity
        hosts = play.get_variable_manager()._inventory.get_hosts(play.hosts) if mergeable else []
        self._merging = len(hosts) > _FEW_HOSTS
        self._has_merged = self._has_merged or self._merging
        super().v2_playbook_on_play_start(play)

    def _task_start(self, task: Any, prefix: str | None = None) -> None:
        self._end_task()
        super()._task_start(task, prefix)

    def v2_runner_on_ok(self, result: Any) -> None:
        if self._merging and "include_args" not in result._result:
            self._count("changed" if result._result.get("changed") else "ok", result)  # foreign
            shown = result._result.get("msg") if self._run_is_verbose(result) else None  # foreign
            said = [shown, *(result._result.get(key) for key in ("warnings", "deprecations"))]
            if not (any(said) and self._is_new("ok", result, said)):
                return
        elif self._merging:
            return
        super().v2_runner_on_ok(result)

    def v2_runner_on_failed(self, result: Any, ignore_errors: bool = False) -> None:
        if self._merging:
            self._count("failed", result)
        if not self._merging or self._is_new("failed", result, result._result.get("msg")):  # foreign
            super().v2_runner_on_failed(result, ignore_errors)

    def v2_runner_on_unreachable(self, result: Any) -> None:
        if self._merging:
            self._count("unreachable", result)
        if not self._merging or self._is_new("unreachable", result, result._result.get("msg")):  # foreign
            super().v2_runner_on_unreachable(result)

    def v2_on_file_diff(self, result: Any) -> None:
        parts = result._result.get("results") or [result._result]
        if not self._merging or self._is_new("diff", result, [part.get("diff") for part in parts]):
            super().v2_on_file_diff(result)

    def v2_runner_on_skipped(self, result: Any) -> None:
        if not self._merging:
            super().v2_runner_on_skipped(result)

    def v2_runner_item_on_ok(self, result: Any) -> None:
        if not self._merging:
            super().v2_runner_item_on_ok(result)

    def v2_runner_item_on_skipped(self, result: Any) -> None:
        if not self._merging:
            super().v2_runner_item_on_skipped(result)

    def v2_playbook_on_include(self, included_file: Any) -> None:
        if not self._merging:
            super().v2_playbook_on_include(included_file)

    def v2_playbook_on_stats(self, stats: Any) -> None:
        self._end_task()
        if not self._has_merged:
            super().v2_playbook_on_stats(stats)
            return
        alike = defaultdict(list)
        for host in sorted(stats.processed):
            counts = " ".join(f"{key}={value}" for key, value in stats.summarize(host).items())
            alike[counts.replace("failures", "failed")].append(host)
        self._display.banner("PLAY RECAP")
        for counts, names in alike.items():
            self._display.display(f"{some_names(names):26} : {counts}")
