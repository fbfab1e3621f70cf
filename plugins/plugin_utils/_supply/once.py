"""Work that a run does once, however many hosts ask. Ansible's forks are processes, so they agree through files."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import Any

from ...module_utils._base.files import locked, read_record, write_record
from ...module_utils._model.findings import StepError
from ...module_utils._model.sources import key_of


def once(run_folder: Path, subject: object, work: Callable[[], Any]) -> Any:
    """The first caller's result, or its failure, answers for every later one with the same subject."""
    memo = run_folder / f"ascend-once-{key_of(subject)}.json"
    with locked(memo.with_suffix(".lock")):
        outcome = read_record(memo)
        if not outcome:
            try:
                outcome = {"result": work()}
            except StepError as error:
                outcome = {"failure": error.finding.as_dict()}
            write_record(memo, outcome)
    if "failure" in outcome:
        raise StepError(*(outcome["failure"][key] for key in ("id", "cause", "fix", "evidence")))
    return outcome["result"]
