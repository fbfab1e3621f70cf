"""Running one of Huawei's installers or uninstallers."""

from __future__ import annotations

import os
import re
from pathlib import Path
from typing import Mapping

from .._base.process import Outcome, run, search_path
from .._base.stack import Stack
from .._base.trust import open_to_others, refuse_to_run
from .._model.finding_ids import FindingId
from .._model.findings import StepError

_KNOWN_FAILURES: tuple[tuple[FindingId, str], ...] = (
    ("chips-held", r"davinci nodes are occupied"),
    ("driver-build-failed", r"Driver_ko_install failed|Dkms install failed"),
    ("disk-space", r"Not enough space left|No space left on device"),
)


class Installer:
    """One run of a vendor script. Its exit code proves nothing alone, so the caller reads the node and judges."""

    def __init__(
        self, stack: Stack, argv: list[str], label: str, uid: int, env: Mapping[str, str | None] | None = None
    ) -> None:
        self.label = label
        env = dict(env or {})
        if uid == 0:
            # With `with_cann`, the vendor's set_env.sh is among the words too.
            scripts = [Path(word) for word in argv if os.path.isabs(word) and os.path.isfile(word)]
            refuse_to_run(label, open_to_others(*scripts))
            folders = (env.get("PATH") or search_path()).split(os.pathsep)
            env["PATH"] = os.pathsep.join(folder for folder in folders if not open_to_others(Path(folder)))
        self.log = stack.new_log(label)
        with stack.scratch_folder(uid) as scratch:
            variables = {"TMPDIR": str(scratch), **env}
            self.outcome: Outcome = run(argv, stack.timeout, uid=uid, env=variables, cwd=scratch, log=self.log)

    def require(self, good_codes: tuple[int, ...], wanted: str, found: bool) -> None:
        if self.outcome.rc in good_codes and found:
            return
        known = (name for name, pattern in _KNOWN_FAILURES if re.search(pattern, self.outcome.output))
        advice = "If it was only slow, raise ascend_install_timeout. " if self.outcome.rc is None else ""
        result = "" if found else f", and {wanted} is not there"
        raise StepError(
            next(known, "installer-failed"),
            f"{self.label} {self.outcome.ending}{result}.",
            f"{advice}Fix the cause and run again; the step is then redone. The whole log is {self.log} on the node.",
            self.outcome.tail(),
            self.outcome.output,
        )
