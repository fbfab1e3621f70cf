"""Work that a run does once, however many hosts ask. Ansible's forks are processes, so they agree through files."""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeVar, cast

from ...module_utils._base.files import locked, read_record, write_record
from ...module_utils._model.findings import FindingData, StepError
from ...module_utils._model.sources import key_of

_Result = TypeVar("_Result")  # what comes back from JSON as it went in


def _error(finding: FindingData) -> StepError:
    return StepError(finding["id"], finding["cause"], finding["fix"], finding["evidence"])


@contextlib.contextmanager
def failing_once(run_folder: Path, subject: object) -> Iterator[None]:
    """A failure within it answers for every later caller with the same subject. The caller keeps them apart."""
    memo = run_folder / f"ascend-failed-{key_of(subject)}.json"
    earlier = read_record(memo)
    if earlier:
        raise _error(cast(FindingData, earlier))
    try:
        yield
    except StepError as error:
        finding = error.finding.as_dict()
        write_record(memo, finding)
        raise _error(finding) from None


def once(run_folder: Path, subject: object, work: Callable[[], _Result]) -> _Result:
    """The first caller's result, or its failure, answers for every later one with the same subject."""
    memo = run_folder / f"ascend-once-{key_of(subject)}.json"
    with locked(memo.with_suffix(".lock")), failing_once(run_folder, subject):
        earlier = read_record(memo)
        if earlier:
            return cast(_Result, earlier["result"])
        result = work()
        write_record(memo, {"result": result})
        return result
