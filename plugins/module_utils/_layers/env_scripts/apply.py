"""Opening the stack to its users."""

from __future__ import annotations

import os
import stat
from collections import defaultdict
from pathlib import Path

from ..._base.process import run
from ..._base.trust import open_to_others
from ..._model.findings import StepError

_PATHS_AT_ONCE = 500


def reopen(closed: dict[str, int]) -> None:
    """As each file's owner, so that root changes nothing that a user could have swapped for a link."""
    batches: dict[tuple[int, int], list[str]] = defaultdict(list)
    for path, lacking in closed.items():
        status = os.stat(path)
        exposed = open_to_others(Path(path).parent) if status.st_uid == 0 == os.geteuid() else None
        if exposed:
            fix = "Open it to its users yourself with chmod, and run again."
            raise StepError("access-closed", f"{exposed}, so root will not change {path}.", fix)
        batches[status.st_uid, stat.S_IMODE(status.st_mode) | lacking].append(path)
    for (uid, mode), paths in batches.items():
        for start in range(0, len(paths), _PATHS_AT_ONCE):
            outcome = run(["chmod", f"{mode:o}", "--", *paths[start : start + _PATHS_AT_ONCE]], 60, uid=uid)
            if outcome.rc != 0:
                cause = f"Users are shut out of the stack, and chmod {outcome.ending}."
                raise StepError(
                    "access-closed", cause, "Ask the files' owner to open them, and run again.", outcome.tail(5)
                )
