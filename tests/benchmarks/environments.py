"""A named environment of real packages on this machine, as a CPU-only node, against plain pip."""

import shutil
import statistics
import sys
import tempfile
from pathlib import Path

from ansible_collections.npuops.ascend.plugins.module_utils._model.paths import SHARED

from ._figures import Figure
from ._runs import measured, played

ROUNDS = 3
PACKAGES = ["transformers", "pandas", "scikit-learn"]
SMALL = "humanize"


def _round(folder):
    stack = folder / "stack"
    pins = {"stack_path": str(stack), "lock_file": str(folder / "ascend.lock.json")}
    pins.update(torch_version="none", pypto_version="none")

    def site(*packages):
        named = {"train": {"python_packages": packages}} if packages else {}
        return played(["inventories/local"], "all", env={"PIP_NO_CACHE_DIR": "1"}, environments=named, **pins).seconds

    site()
    shutil.rmtree(stack / "envs" / SHARED)  # uv and its cache, which the default environment has brought
    ours = {"first": site(*PACKAGES), "adding": site(*PACKAGES, SMALL), "back": site(*PACKAGES)}
    build = stack / "envs/train/builds/1"
    check = measured([build / "venv/bin/python", build / "lib/softmax_check.py", "torch"]).seconds
    torch = next(line for line in (build / "requirements.txt").read_text().split() if line.startswith("torch=="))
    plain = measured([sys.executable, "-m", "venv", folder / "plain"]).seconds
    plain += measured([folder / "plain/bin/pip", "install", "--no-cache-dir", torch, "numpy", *PACKAGES]).seconds
    return {**ours, "check": check, "pip": plain}


def measure():
    rounds = []
    for _ in range(ROUNDS):
        with tempfile.TemporaryDirectory() as folder:
            rounds.append(_round(Path(folder)))
    median = {name: statistics.median(one[name] for one in rounds) for name in rounds[0]}
    yield Figure("a venv and pip", median["pip"], "s")
    yield Figure("a first environment", median["first"], "s")
    yield Figure("a first environment against pip", median["first"] / median["pip"], "times", 0.5)
    yield Figure("the check", median["check"], "s")
    yield Figure("adding a small package, without the check", median["adding"] - median["check"], "s", 10)
    yield Figure("going back, which repeats no check", median["back"], "s", 10)
