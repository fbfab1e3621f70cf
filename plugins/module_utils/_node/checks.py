"""Running one check as a user would: through env_setup.sh, in a folder of its own, within a time limit."""

from __future__ import annotations

import json
import os
import pwd
import re
import tempfile
from dataclasses import dataclass
from pathlib import Path

from .._base.process import Outcome, run
from .._base.stack import Stack
from .._model.findings import Facts
from .._model.packages import pypto_version

PASS_LINE = "Softmax test passed"
FIRST_IMPORT = "first import of PyPTO"
_COMPILE_SECONDS = 1800
_OTHER_PASS_LINES = {"mpi": "MPI test passed", "imports": "Imports passed", FIRST_IMPORT: "Imports passed"}
_PYPTO_EXAMPLE = "examples/02_intermediate/operators/softmax/softmax.py"
_THROUGH_ENV_SETUP = ["bash", "-c", '. "$0" && exec python "$@"']
# The check must pass on what env_setup.sh provides, not on what the caller happened to have loaded.
_NOT_INHERITED = ("PYTHONPATH", "PYTHONHOME", "LD_LIBRARY_PATH", "ASCEND_HOME_PATH", "PTO_TILE_LIB_CODE_PATH")


@dataclass
class Result:
    name: str
    outcome: Outcome
    log: Path

    @property
    def figures(self) -> Facts:
        line = re.search(r"^softmax: (\{.*\})$", self.outcome.output, re.MULTILINE)
        return json.loads(line.group(1)) if line else {}

    @property
    def on_a_chip(self) -> bool:
        """The check that every chip takes, which can fail for that chip alone."""
        return self.name.startswith("chip ")

    @property
    def passed(self) -> bool:
        """Both are needed: upstream's example exits 0 without running."""
        return self.outcome.rc == 0 and _OTHER_PASS_LINES.get(self.name, PASS_LINE) in self.outcome.output


class Checker:
    def __init__(self, stack: Stack, facts: Facts, timeout: int) -> None:
        self.stack, self.facts, self.timeout = stack, facts, timeout
        self.release = stack.release(facts["stack"]["release"])
        self.uid = pwd.getpwnam(facts["stack"]["user"]).pw_uid if os.geteuid() == 0 else os.geteuid()

    def _arguments(self, kind: str, device: int | None) -> list[str]:
        if kind == "mpi":
            return [str(self.release / "lib/mpi_check.py")]
        if kind == "example":
            return [f"{self.facts['stack']['pypto_source']['path']}/{_PYPTO_EXAMPLE}", "--run_mode", "npu"]
        if kind == FIRST_IMPORT:
            return ["-c", f"import pypto; print({_OTHER_PASS_LINES[kind]!r})"]
        if kind == "imports":
            names = "torch_npu, pypto" if pypto_version(self.facts["npu_frameworks"]) else "torch_npu"
            return ["-c", f"import {names}; print({_OTHER_PASS_LINES[kind]!r})"]
        where = [] if device is None else ["--device", str(device)]
        return [str(self.release / "lib/softmax_check.py"), kind, *where]

    def check(self, name: str, kind: str, device: int | None = None) -> Result:
        log = self.stack.new_log(f"check-{name.replace(' ', '-')}")
        argv = [*_THROUGH_ENV_SETUP, str(self.release / "env_setup.sh"), *self._arguments(kind, device)]
        with tempfile.TemporaryDirectory(prefix="ascend-softmax-") as scratch:
            os.chown(scratch, self.uid, -1)
            # PyPTO leaves megabytes in the working directory, and never removes them.
            env = {**dict.fromkeys(_NOT_INHERITED), "TMPDIR": scratch, "TILE_FWK_OUTPUT_DIR": scratch}
            env.update(TILE_FWK_DEVICE_ID=str(device or 0), PYTHONIOENCODING="utf-8", NPUOPS_UNCHECKED="1")
            env["ASCEND_RT_VISIBLE_DEVICES"] = self.facts["stack"]["visible_devices"]
            timeout = max(self.timeout, _COMPILE_SECONDS) if kind == FIRST_IMPORT else self.timeout
            return Result(name, run(argv, timeout, uid=self.uid, env=env, cwd=Path(scratch), log=log), log)
