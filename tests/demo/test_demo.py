"""`make demo` in a fresh clone, with real torch and PyPTO."""

import base64
import hashlib
import json
import re
import shutil
import subprocess
from pathlib import Path

from tests.playbook import ROOT, clean_environment


def demo(clone):
    run = subprocess.run(
        ["make", "demo"], cwd=clone, env=clean_environment(), capture_output=True, text=True, check=False
    )
    print(run.stdout[-4000:], run.stderr[-2000:])
    return run, json.loads((clone / "reports/cluster.json").read_text())["hosts"]["localhost"]


def sabotage_exp(site):
    """As a bad build would be: with a RECORD that matches, or site.yml would just repair it."""
    name, record = "pypto/__init__.py", next(site.glob("pypto-*.dist-info/RECORD"))
    content = (site / name).read_bytes() + b"\nexp = abs\n"
    (site / name).write_bytes(content)
    digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).decode().rstrip("=")
    record.write_text(re.sub(rf"(?m)^{name},.*", f"{name},sha256={digest},{len(content)}", record.read_text()))


def test_the_demo_computes_real_numbers_and_notices_a_sabotaged_exp(tmp_path):
    clone = tmp_path / "any name"
    subprocess.run(["git", "clone", "--quiet", ROOT, clone], check=True)
    try:
        first, report = demo(clone)
        assert (first.returncode, report["status"]) == (0, "verified")
        assert "Softmax test passed" in first.stdout
        assert 0 < report["verification"]["max_error"] < 1e-5
        assert "changed=0 " in demo(clone)[0].stdout

        sabotage_exp(next(clone.glob(".demo/releases/cpu/venv/lib/*/site-packages")))
        broken, report = demo(clone)
        assert (broken.returncode, report["status"], report["verification"]["passed"]) == (2, "failed", False)
        assert "Wrong result: pypto is off by" in broken.stdout
        assert "Softmax test passed" not in broken.stdout
        loaded = subprocess.run(["sh", "-c", '. "$0"', clone / ".demo/env_setup.sh"], capture_output=True, check=False)
        assert (loaded.returncode, b"this stack is not verified" in loaded.stderr) == (1, True)
    finally:
        for link in Path.home().glob(".cache/npuops-ascend/demo-*"):
            if link.resolve() == clone / ".demo":
                link.unlink()
        shutil.rmtree(clone)
