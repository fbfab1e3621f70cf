"""Following a module that Ansible's async wrapper runs."""

from __future__ import annotations

import json
import time
from pathlib import Path

from .._model.findings import StepError
from .._model.secrets import masked
from .._model.typing_forms import Json
from .files import children, open_file, read_text
from .stack import Stack

_POLL_SECONDS = 0.05
_LOOKS_PER_SCAN = 40
_TAIL_BYTES = 2000


def _result(file: Path) -> Json | None:
    try:
        result: Json = json.loads(read_text(file))
    except ValueError:
        return None
    return None if "started" in result else result  # foreign


def _is_running(file: Path) -> bool:
    """The wrapper has the job's id among its arguments."""
    argument = f"\0{file.name.partition('.')[0]}\0"
    return any(
        argument in read_text(process / "cmdline") for process in children(Path("/proc")) if process.name.isdigit()
    )


def _activity(stack: Stack, since: float) -> str:
    """The last line of the log that is being written."""
    logs = [log for log in children(stack.path / "logs") if not log.is_symlink() and log.stat().st_mtime >= since]
    if not logs:
        return ""
    log = max(logs, key=lambda log: log.stat().st_mtime)
    try:
        with open_file(log, "rb") as stream:
            start = stream.seek(max(log.stat().st_size - _TAIL_BYTES, 0))
            # A line whose start is cut off may have lost what marks its secret.
            lines = stream.read().decode(errors="replace").replace("\r", "\n").split("\n")[bool(start) :]
    except (OSError, StepError):
        return ""
    last = masked(next((line for line in reversed(lines) if line.strip()), ""))
    return f"{log.stem.partition('-')[2]}: {''.join(filter(str.isprintable, last))}".rstrip(": ")


def await_job(file: Path, stack_path: str | None, seconds: float) -> Json:
    """The result stays on disk: this answer may be going into a connection that has dropped."""
    deadline, looks = time.monotonic() + seconds, 0
    while True:
        # Asked first: a job that ends between the two questions has left its result.
        running = looks % _LOOKS_PER_SCAN != 0 or _is_running(file)
        result = _result(file)
        if result is not None:
            return {**result, "job_state": "finished"}
        if not running:
            return {"job_state": "gone"}
        if time.monotonic() > deadline:
            activity = _activity(Stack(stack_path), file.stat().st_mtime - 1) if stack_path else ""
            return {"job_state": "running", "activity": activity}
        looks += 1
        time.sleep(_POLL_SECONDS)


def outlast_job(file: Path) -> None:
    while await_job(file, None, 60)["job_state"] == "running":
        pass
