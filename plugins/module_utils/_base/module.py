"""How every module here reports: changes, a diff and findings, with credentials masked."""

from __future__ import annotations

import contextlib
import os
from typing import TYPE_CHECKING, Any, Callable, Generic, Mapping, TypeVar, cast

from ansible.module_utils.basic import AnsibleModule

from .._model.findings import Finding, StepError
from .._model.secrets import discreet, secrets_in
from .._model.typing_forms import Json, TypedDict
from .claim import as_step_of
from .files import FULL_DISK

if TYPE_CHECKING:  # a node compiles each file that is imported, in every run
    from .._model.results import TaskResult
    from .._model.steps import RunOptions

_DIAGNOSED_CHARACTERS = 6000
_Options_co = TypeVar("_Options_co", bound=Mapping[str, object], covariant=True)
_Returns = TypeVar("_Returns", bound=Mapping[str, object])


class NoReturns(TypedDict):
    """Of a module that tells only its changes and findings."""


class Journal:
    """What a module has changed and found. It is filled as the work goes, so that a failure still tells both."""

    def __init__(self, check_mode: bool = False) -> None:
        self.check_mode = check_mode
        self.changes: list[tuple[str, str | None, str | None]] = []
        self.findings: list[Finding] = []

    def change(self, subject: str, before: str | None, after: str | None) -> bool:
        """Note a change, and say whether to make it."""
        self.changes.append((subject, before, after))
        return not self.check_mode


class Run(Journal, Generic[_Options_co, _Returns]):
    """One call of a module. Its returns start empty, so their TypedDict has `total=False`."""

    def __init__(self, params: _Options_co, check_mode: bool = False) -> None:
        super().__init__(check_mode)
        self.params = params
        self.returns = cast("_Returns", {})

    def result(self) -> Json:
        told: TaskResult = {"changed": bool(self.changes)}
        if self.findings:
            told["findings"] = [finding.as_dict() for finding in self.findings]
        result: Json = {**told, **self.returns}
        if self.changes and "diff" not in result:
            result["diff"] = {
                "before": "".join(f"{subject}: {before or 'absent'}\n" for subject, before, _new in self.changes),
                "after": "".join(f"{subject}: {after or 'absent'}\n" for subject, _old, after in self.changes),
            }
        return result


class _DiscreetModule(AnsibleModule):
    """ansible-core 2.22 no longer looks for passwords in what it logs, nor takes no_log_values out of a result."""

    def discreet(self, value: Any) -> Any:
        return discreet(value, {*secrets_in(self.params), *filter(None, self.no_log_values)})

    def log(self, msg: str, log_args: Json | None = None) -> None:
        super().log(self.discreet(msg), self.discreet(log_args))


def perform(work: Callable[[Run[_Options_co, _Returns]], None], run: Run[_Options_co, _Returns]) -> None:
    claim = None if run.check_mode else cast("RunOptions | None", run.params.get("run"))
    try:
        with as_step_of(claim) if claim else contextlib.nullcontext():
            work(run)
    except OSError as error:
        if error.errno in FULL_DISK:
            raise StepError("disk-space", f"{error}.", "Make room on that disk and run again.") from error
        raise StepError("node-error", f"{error}.", "Fix the path or its permissions and run again.") from error


def run_step(argument_spec: Json, work: Callable[[Run[_Options_co, _Returns]], None]) -> None:
    """A module that changes the node, and so must hold the run's claim."""
    run_module({"run": {"type": "dict"}, **argument_spec}, work)


def run_module(argument_spec: Json, work: Callable[[Run[_Options_co, _Returns]], None]) -> None:
    module = _DiscreetModule(argument_spec=argument_spec, supports_check_mode=True)
    # A hardened umask would leave the stack unreadable to the people it is for.
    os.umask(0o022)
    run: Run[_Options_co, _Returns] = Run(module.params, module.check_mode)
    failure: TaskResult = {}
    try:
        perform(work, run)
    except StepError as error:
        run.findings.append(error.finding)
        failure = {"msg": str(error)}
        if error.log:
            failure["log_tail"] = error.log[-_DIAGNOSED_CHARACTERS:]
    result = module.discreet({**failure, **run.result()})
    # Ansible adds the options to the result and, inside an except clause, the traceback.
    module.params = module.discreet(module.params)
    (module.fail_json if failure else module.exit_json)(**result)
