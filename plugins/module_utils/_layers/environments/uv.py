"""Running uv. The node's pip fetches it, so it comes from wherever the packages do."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Sequence

from ..._base.files import acting_uid, make_folder
from ..._base.process import Outcome, run
from ..._base.stack import Stack
from ..._model.findings import StepError
from ..._model.packages import name_of
from ..._model.wording import the_environment
from ..._read.python_env import ISOLATED
from .corrections import uv_tables
from .pip_settings import uv_config, uv_variables
from .workshop import Shared, Workshop, wrong_file


def _without_uvs_variables() -> dict[str, str | None]:
    return {**dict.fromkeys(name for name in os.environ if name.startswith("UV_") or name == "VIRTUAL_ENV"), **ISOLATED}


def forget(stack: Stack, *packages: str) -> None:
    """Take these out of the cache, or everything if none is named. No build loses a file by it."""
    shared = Shared(stack)
    if shared.uv.exists():
        argv = [str(shared.uv), "cache", "clean", *packages, "--no-config", f"--cache-dir={shared.cache}"]
        outcome = run(argv, stack.timeout, uid=acting_uid(shared.path), env=_without_uvs_variables(), cwd=shared.path)
        if outcome.rc != 0:
            cause = f"uv {outcome.ending} while clearing {shared.cache}."
            raise StepError("pip-failed", cause, "Remove that folder, and run again.", outcome.tail(3))


class Uv:
    def __init__(self, shop: Workshop) -> None:
        self.shop, self._cache = shop, make_folder(shop.shared.cache)
        corrections = uv_tables(shop.step["inputs"]["corrections"])
        self._config = shop.write("uv.toml", uv_config(shop.settings, str(shop.wheels)) + corrections)

    def build_constraints(self) -> str:
        """A source package that builds against torch must get this one, and not the index's, with CUDA."""
        torch = [one for one in self.shop.step["inputs"]["frameworks"] if name_of(one) == "torch"]
        return f"--build-constraints={self.shop.write('building.txt', ''.join(torch))}"

    def run(self, arguments: Sequence[str], through: Sequence[str] = ()) -> None:
        """`through` is the start of a command that runs the rest."""
        shop = self.shop
        env = {**_without_uvs_variables(), **uv_variables(shop.settings), "TMPDIR": str(shop.scratch)}
        usual = [f"--config-file={self._config}", f"--cache-dir={self._cache}", "--no-python-downloads"]
        argv, log = [*through, str(shop.shared.uv), *arguments, *usual], shop.stack.new_log("uv")
        outcome = run(argv, shop.stack.timeout, uid=shop.uid, env=env, cwd=shop.scratch, log=log)
        if outcome.rc != 0:
            raise _failure(the_environment(shop.step["name"]), outcome, log)


def fetch_uv(shop: Workshop) -> Uv | None:
    """None where the node's sources do not offer it, and pip can do the work."""
    wanted, inputs = shop.step["uv"], shop.step["inputs"]
    if shop.uv_version != wanted["version"]:
        line = " --hash=sha256:".join([f"uv=={wanted['version']}", *wanted["sha256"]])
        listed = shop.scratch / shop.write("uv.txt", line)
        try:
            shop.tools.pip(["install", "--only-binary=:all:", f"--requirement={listed}"])
        except StepError as error:
            needs_uv = inputs["corrections"] or any("://" in one for one in inputs["requirements"])
            if needs_uv or "No matching distribution found for uv" not in error.log:
                raise
            return None
    return Uv(shop)


def _failure(environment: str, outcome: Outcome, log: Path) -> StepError:
    said, kept = " ".join(outcome.output.split()), "What jobs get is unchanged."
    if "No space left on device" in said:
        cause = f"Building {environment} ran out of room. {kept}"
        return StepError("disk-space", cause, "Make room under ascend_stack_path and run again.", outcome.tail(3))
    if "Hash mismatch" in said:
        return wrong_file(environment, outcome.tail())
    if "No solution found" in said:
        cause = f"The packages of {environment} cannot be had together. {kept}"
        fix = "Change the packages or pins that are named above, or offer a missing one in ascend_pip_options."
        return StepError("pip-conflict", cause, fix, outcome.tail())
    fix = f"Check the packages, and that the node reaches an index (ascend_pip_options). The whole log is {log}."
    return StepError("pip-failed", f"uv {outcome.ending} for {environment}. {kept}", fix, outcome.tail())
