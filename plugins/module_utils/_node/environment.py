"""One Python environment, with the scripts that load it and its verdict. It knows nothing of releases."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from .._base.files import DamagedRecord, filled, read_record, read_text, sha256_of
from .._model.blank import blank_verification
from .._model.paths import SCRIPTS, VERIFICATION_RECORD, WITHHELD, venv_work
from .._read.builds import record_in
from .._read.environment_health import read_environment_health
from .._read.frameworks import read_frameworks

if TYPE_CHECKING:
    from .._model.facts import PythonEnvironment
    from .._model.query import Query
    from .._model.records import EarlierVerdict, PassedCheck, State, VerificationRecord


def _are_checks(table: dict[str, PassedCheck]) -> bool:
    return isinstance(table, dict) and all(isinstance(one, dict) and "fingerprint" in one for one in table.values())


def _are_verdicts(table: dict[str, EarlierVerdict]) -> bool:
    return isinstance(table, dict) and all(
        isinstance(one, dict) and one.keys() >= {"checks", "max_error", "time"} and _are_checks(one["checks"])
        for one in table.values()
    )


def read_verdict(folder: Path) -> VerificationRecord:
    """A damaged record proves nothing, and the next check replaces it."""
    try:
        record = filled(blank_verification(), read_record(folder / VERIFICATION_RECORD))
    except DamagedRecord:
        return blank_verification()
    sound = _are_checks(record["checks"]) and isinstance(record["failed"], dict) and _are_verdicts(record["earlier"])
    return record if sound else blank_verification()


def withheld_for(folder: Path) -> str | None:
    return read_text(folder / WITHHELD).strip() or None


def read_python_environment(
    query: Query, state: State, path: Path, folder: Path, cann_home: str | None
) -> PythonEnvironment:
    """`path` is the venv or conda environment, and `folder` holds its scripts and its verdict."""
    python = None if venv_work(path) in state["unfinished"] else str(path / "bin/python")
    frameworks = read_frameworks(python, cann_home, state["pip_periods"].get(str(path)))
    health = read_environment_health(query, path, frameworks)
    record = record_in(path.parent) if health["absent"] and not query["python_env"] else None
    for ignored in health["absent"].keys() - record["installed"].keys() if record else ():  # the lock does without them
        del health["absent"][ignored], health["needed_by"][ignored], health["damaged"][ignored]
    return {
        "path": str(path),
        "frameworks": frameworks,
        "health": health,
        "scripts": {script: sha256_of(folder / script) for script in SCRIPTS},
        "withheld": withheld_for(folder),
        "verification": read_verdict(folder),
    }
