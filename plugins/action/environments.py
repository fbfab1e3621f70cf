"""Bring a node's environments to their locks. The first node of each kind resolves a missing lock for all."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated, TypedDict, cast

from ansible import constants

from ..module_utils._base.files import write_text
from ..module_utils._model.findings import Finding, StepError
from ..module_utils._model.hardware_facts import Port
from ..module_utils._model.locks import lock_text
from ..module_utils._model.query import Query
from ..module_utils._model.results import TaskResult
from ..module_utils._model.steps import EnvironmentStep, RunOptions, StackPlan, VerifyStep
from ..module_utils._model.typing_forms import Json
from ..module_utils._model.wording import the_environment
from ..plugin_utils._ansible.arguments import Default
from ..plugin_utils._ansible.detached import DetachedAction
from ..plugin_utils._config.python_locks import Locks
from ..plugin_utils._config.settings import convert_setting
from ..plugin_utils._supply.once import once

_HEADER = "# The lock of {environment}, written by npuops.ascend. Commit it; lock.yml resolves it again.\n"


class Arguments(TypedDict):
    run: RunOptions
    stack: StackPlan
    steps: list[EnvironmentStep]
    query: Query
    pip_options: Annotated[dict[str, object], Default({})]
    judge: VerifyStep | None


class Diff(TypedDict):
    before: str
    after: str


class Answer(TaskResult, total=False):
    ports: list[Port]
    lock: str
    diff: Diff


class Result(TaskResult, total=False):
    ports: list[Port]
    diff: list[Diff]


def _error(answer: Answer) -> StepError:
    found = next((one for one in answer.get("findings", []) if one["severity"] == "error"), None)
    if found:
        return StepError(found["id"], found["cause"], found["fix"], found["evidence"])
    return StepError("task-failed", "Resolving failed.", "Run the playbook again.", [str(answer.get("msg"))])


def _failed(error: StepError) -> Answer:
    return {"failed": True, "msg": str(error), "findings": [error.finding.as_dict()]}


def _unlocked(error: StepError) -> Answer:
    """An environment that is whole needs no index to go on working."""
    found = error.finding
    cause = f"The default environment is kept as it is, but has no lock yet. {found.cause}"
    return {"findings": [Finding("environment-unlocked", cause, found.fix, "warning", found.evidence).as_dict()]}


class ActionModule(DetachedAction[Arguments]):
    takes = Arguments

    def work(self, task_vars: Json) -> Result:
        result: Result = {"changed": False, "findings": [], "diff": []}
        locks = Locks(self.settings(task_vars).lock_file)
        # One environment's fault does not hold back the others.
        for step in [] if self.check_mode else self.arguments["steps"]:
            try:
                self._converge(step, locks, result, task_vars)
            except StepError as error:
                _absorb(result, _unlocked(error) if step["adopts"] else _failed(error))
        return result

    def _on_node(self, module: str, step: EnvironmentStep, more: Json, task_vars: Json) -> Answer:
        options = {"run": self.arguments["run"], "stack": self.arguments["stack"], "step": step, **more}
        options["pip_options"] = convert_setting("pip_options", self.arguments["pip_options"])
        return cast(Answer, self.detach(f"npuops.ascend.{module}", options, task_vars))

    def _converge(self, step: EnvironmentStep, locks: Locks, result: Result, task_vars: Json) -> None:
        def resolve() -> None:
            if step["only_lock"] or locks.read(step["lock"]) is None:
                _absorb(result, self._resolve(step, locks, task_vars))

        once(Path(constants.DEFAULT_LOCAL_TMP), ["lock", str(locks.folder), step["lock"]], resolve)
        if not step["only_lock"]:
            judge = self.arguments["judge"] if step is self.arguments["steps"][-1] and "failed" not in result else None
            more = {"query": self.arguments["query"], "lock": lock_text(locks.read(step["lock"]) or []), "judge": judge}
            _absorb(result, self._on_node("environment_build", step, more, task_vars))

    def _resolve(self, step: EnvironmentStep, locks: Locks, task_vars: Json) -> Answer:
        answer = self._on_node("environment_lock", step, {"lock": locks.nearest(step["lock"])}, task_vars)
        if "lock" not in answer:
            raise _error(answer)
        asked = [f"#   {one}\n" for one in step["inputs"]["requirements"]]
        text = "".join(
            [
                _HEADER.format(environment=the_environment(step["name"])),
                "# It was resolved from:\n",
                *asked,
                answer["lock"],
            ]
        )
        file = locks.folder / step["lock"]
        try:
            before = file.read_text(encoding="utf-8-sig", errors="replace") if file.exists() else ""
            if before != text:
                write_text(file, text)
        except OSError as error:
            cause = f"{file} cannot be written ({error.strerror})."
            raise StepError("invalid-setting", cause, "Put ascend_lock_file in a folder that you can write.") from None
        return {"changed": True, "diff": {"before": before, "after": text}} if before != text else {}


def _absorb(result: Result, answer: Answer) -> None:
    result["changed"] |= answer.get("changed", False)
    result["findings"] += answer.get("findings", [])
    result["diff"] += [answer["diff"]] if "diff" in answer else []
    if answer.get("failed"):
        result["failed"], result["msg"] = True, "\n".join(filter(None, [result.get("msg"), answer.get("msg")]))
    if "log_tail" in answer:
        result["log_tail"] = answer["log_tail"]
    if "report" in answer:
        result["report"], result["proven"] = answer["report"], answer["proven"]
        result["ports"] = answer.get("ports", [])
