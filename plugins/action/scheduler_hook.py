"""Ask a node's scheduler to drain it, whether it is idle, or to resume it."""

from __future__ import annotations

import shlex
import time
from pathlib import Path

from ansible.errors import AnsibleError
from ansible.utils.display import Display

from ..module_utils._model.findings import Facts, Finding, StepError
from ..module_utils._model.holders import DEFERRED_FIX
from ..plugin_utils._ansible.action import AscendAction
from ..plugin_utils._config.conversions import SHIPPED_HOOKS

_SHIPPED = Path(__file__).parents[2] / "roles/rollout/files"
_JOBS_REMAIN = 3
_POLL_SECONDS = 10


def _outcome(verb: str, code: int, changed: bool, lines: list[str]) -> Facts:
    if verb == "resume" and lines and not changed:
        note = Finding("still-drained", "The hook did not resume this node.", "Ask whoever drained it.", "info", lines)
        return {"findings": [note.as_dict()]}
    if code == _JOBS_REMAIN:
        busy = Finding("rollout-deferred", "The scheduler still has jobs here.", DEFERRED_FIX, "warning", lines)
        return {"idle": False, "findings": [busy.as_dict()], "report": {"status": "deferred"}}
    return {"idle": True}


class ActionModule(AscendAction):
    def work(self, task_vars: Facts) -> Facts:
        settings, verb = self.settings(task_vars), self._task.args["verb"]
        hook = settings.rollout_hook
        if hook is None or self._task.check_mode:
            return {"idle": True}
        program = _SHIPPED / f"{hook}.py" if hook in SHIPPED_HOOKS else Path(hook)
        try:
            code, changed, lines = self._ask(program, verb, settings.rollout_node or task_vars["inventory_hostname"])
        except AnsibleError as error:
            # Left to Ansible, the node would be called unreachable in the place of the hook's host.
            code, changed, lines = 255, False, str(error).splitlines()
        if code and (verb, code) != ("idle", _JOBS_REMAIN):
            cause = f"The hook's `{verb}` on {settings.rollout_hook_host} exited with {code}."
            raise StepError("hook-failed", cause, "Check that this host can reach the scheduler, and run again.", lines)
        return {"changed": changed, **_outcome(verb, code, changed, lines)}

    def _ask(self, program: Path, verb: str, node: str) -> tuple[int, bool, list[str]]:
        """Its last exit code, whether it changed anything, and what else it last printed."""
        folder = self._connection._shell.tmpdir or self._make_tmp_path()
        copy = self._connection._shell.join_path(folder, "hook")
        self._transfer_file(str(program), copy)
        self._fixup_perms2([folder, copy], execute=True)
        changed, deadline = False, float(self._task.args.get("deadline", 0))
        shown = None
        while True:
            answer = self._low_level_execute_command(shlex.join([copy, verb, node]))
            lines = [line.strip() for line in f"{answer['stdout']}\n{answer['stderr']}".splitlines()]
            changed = changed or "changed" in lines
            lines = [line for line in lines if line not in ("", "changed")]
            if answer["rc"] != _JOBS_REMAIN or time.time() >= deadline:
                return answer["rc"], changed, lines[-15:]
            if lines != shown:
                shown = lines
                Display().display(f"{node}: waiting for {'; '.join(lines[:3]) or 'its jobs'}")
            time.sleep(max(min(_POLL_SECONDS, deadline - time.time()), 0))
