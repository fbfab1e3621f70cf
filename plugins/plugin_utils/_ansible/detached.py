"""Running a long module apart from the connection, and following it.

Ansible's own polling waits out the whole time limit for a job whose node has restarted or died, and holds up every
other host meanwhile.
"""

from __future__ import annotations

import contextlib
import shlex
import time

from ansible.errors import AnsibleError

from ...module_utils._model.findings import Facts, StepError
from .._supply.heartbeat import show_activity
from .action import AscendAction

# The modules' own time limits come first.
_LIMIT_SECONDS = 7 * 86400
_OUTAGE_SECONDS = 600
_RETRY_SECONDS = 3


class DetachedAction(AscendAction):
    _supports_async = True

    def detach(
        self, module: str, arguments: Facts, task_vars: Facts, limit: int = _LIMIT_SECONDS, claim: Facts | None = None
    ) -> Facts:
        """`claim` is the run to hold the node for, where the module is not one of ours."""
        if self._task.check_mode or self._task.async_val:
            return self._execute_module(module, arguments, task_vars=task_vars, wrap_async=bool(self._task.async_val))
        self._task.async_val = limit
        try:
            job = self._execute_module(module, arguments, task_vars=task_vars, wrap_async=True)
        finally:
            self._task.async_val = 0
        if "results_file" not in job:
            return job
        if claim:  # held by a job of its own, so that it lasts as long as the work, even if this run does not
            self.detach("npuops.ascend.hold_claim", {"run": claim, "results_file": job["results_file"]}, task_vars)
        stack_path = arguments.get("stack_path") or (arguments.get("run") or {}).get("stack_path")
        question = {"results_file": job["results_file"], "stack_path": stack_path}
        result = self._follow(question, task_vars)
        with contextlib.suppress(AnsibleError):
            self._low_level_execute_command(shlex.join(["rm", "-f", job["results_file"]]))
        return result

    def _follow(self, question: Facts, task_vars: Facts) -> Facts:
        started = time.monotonic()
        while True:
            answer = self._ask(question, task_vars)
            state = answer.pop("job_state")
            if state == "finished":
                return answer
            if state == "gone":
                cause = f"'{self._task.name}' was cut off: the node restarted, or the step was killed."
                raise StepError("step-interrupted", cause, "Run again; the step is then redone.")
            show_activity(task_vars["inventory_hostname"], started, answer["activity"][:100] or self._task.name)

    def _ask(self, question: Facts, task_vars: Facts) -> Facts:
        """A node that is starting up fails in many ways before it answers."""
        deadline = time.monotonic() + _OUTAGE_SECONDS
        while True:
            try:
                answer = self._execute_module("npuops.ascend.job_status", question, task_vars=task_vars)
            except AnsibleError:
                if time.monotonic() > deadline:
                    raise
                answer = {}
            if "job_state" in answer:
                return answer
            if answer and time.monotonic() > deadline:
                return {**answer, "job_state": "finished"}
            with contextlib.suppress(AnsibleError):
                self._connection.reset()
            self._connection._shell.tmpdir = None
            time.sleep(_RETRY_SECONDS)
