"""A named environment of real packages, with this machine as a CPU-only node."""

import subprocess

from tests.playbook import play

HOST = "localhost"


def test_real_packages_are_locked_replaced_whole_and_kept_from_cuda(tmp_path):
    stack = tmp_path / "stack"
    pins = {"stack_path": str(stack), "lock_file": str(tmp_path / "ascend.lock.json")}
    pins.update(torch_version="none", pypto_version="none")

    def site(*packages, **more):
        return play(["inventories/local"], "all", environments={"train": {"python_packages": packages}}, **pins, **more)

    def imports(names):
        script = f'. "$0" && python -c "import {names}"'
        return subprocess.run(["sh", "-c", script, stack / "envs/train/env_setup.sh"], check=False).returncode == 0

    assert site("requests[socks]>=2").rc == 0
    assert imports("torch, socks") and not imports("humanize")
    (lock,) = (tmp_path / "ascend.lock.d").glob("train-*")
    assert "+cpu \\\n    --hash=sha256:" in lock.read_text() and "nvidia" not in lock.read_text()
    assert site("requests[socks]>=2").changed(HOST) == 0

    assert site("requests[socks]>=2", "humanize").rc == 0 and imports("humanize")
    first, second = stack.glob("envs/train/builds/[12]/venv/lib/*/site-packages/torch/lib/libtorch_cpu.so")
    assert first.samefile(second)

    refusal = site("nvidia-cusolver-cu12").findings(HOST, "error")["unwanted-package"]
    assert any(" -> nvidia-cublas-cu12==" in chain for chain in refusal["evidence"]) and imports("humanize")

    assert site("requests[socks]>=2", pip_options={"no-index": True}).rc == 0
    assert imports("socks") and not imports("humanize")
