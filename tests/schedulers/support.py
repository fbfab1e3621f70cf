"""What the real programs need: packages, servers, ports, waiting, and calling a hook."""

import os
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

from tests.lab.paths import CLONE
from tests.lab.shell import LabError, run, say

PROGRAMS = CLONE / ".lab/schedulers"
HOOKS = CLONE / "roles/rollout/files"


def unpack(root, packages):
    """Debian's packages, with what they need and this machine lacks. An install would add users and services."""
    if root.exists():
        return
    if not shutil.which("apt-get"):
        raise LabError("these tests need Debian or Ubuntu")
    say(f"unpacking {', '.join(packages)}")
    PROGRAMS.mkdir(parents=True, exist_ok=True)
    run("apt-get", "update", check=False)
    with tempfile.TemporaryDirectory(dir=PROGRAMS) as folder:
        options = ("--download-only", "--reinstall", "--no-install-recommends", "-o", "Debug::NoLocking=1")
        run("apt-get", "install", "-y", *options, "-o", f"Dir::Cache::archives={folder}", *packages)
        for package in Path(folder).glob("*.deb"):
            run("dpkg-deb", "--extract", package, f"{folder}/root")
        Path(folder, "root").rename(root)


def free_ports(count):
    with ExitStack() as stack:
        return [stack.enter_context(socket.create_server(("127.0.0.1", 0))).getsockname()[1] for _ in range(count)]


def wait_for(condition, what, seconds=40):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise LabError(f"waited {seconds} s for {what}")
        time.sleep(0.2)
    return result


@contextmanager
def server(command, log, env):
    with log.open("a") as output:
        process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=output, stderr=output, env=env)
    try:
        yield process
    except LabError as error:
        raise LabError(f"{error}\n--- {log.name}\n{log.read_text()[-1500:]}") from None
    finally:
        # Their state is thrown away, so there is nothing to shut down for.
        process.kill()
        process.wait()


def hook_caller(name, variables):
    def call(*arguments, **extra):
        return run(HOOKS / name, *arguments, check=False, env={"PATH": os.environ["PATH"], **variables, **extra})

    return call


def changed(result):
    assert result.returncode == 0, result.stderr
    return "changed" in result.stdout.splitlines()


def assert_refused(result, message):
    assert result.returncode in (1, 2)
    assert message in result.stderr
    assert "Traceback" not in result.stderr
    assert not result.stdout
