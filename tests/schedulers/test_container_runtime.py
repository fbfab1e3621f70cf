"""The runtime's layer against the real docker and containerd. Huawei's installer and systemctl are stand-ins.

ASCEND_RUNTIME_PACKAGE names a real installer of version 26.1.0 to use instead.
"""

import json
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager

import pytest

from tests.lab.paths import CLONE, STANDINS
from tests.lab.shell import run

from .support import PROGRAMS, unpack, wait_for
from .test_cdi import small_system
from .view import scratch_system

ROOT = PROGRAMS / "docker"
DAEMON_JSON, CONFIG_TOML = "/etc/docker/daemon.json", "/etc/containerd/config.toml"
SYSTEMCTL = """#!/bin/sh
echo "$*" >> /run/systemctl.log
case $1 in
    reload) kill -HUP "$(cat /run/docker.pid)" ;;
    show) cat /run/unit ;;
    is-active) [ -e /run/docker.pid ] || [ -e /run/unit ] ;;
esac
"""
MODULES = """
import json, sys
from ansible_collections.npuops.ascend.plugins.module_utils._base.module import Run
from ansible_collections.npuops.ascend.plugins.module_utils._layers.container_runtime.apply import install
from ansible_collections.npuops.ascend.plugins.module_utils._node.removal import remove_parts
run = Run(json.loads(sys.argv[2]))
globals()[sys.argv[1]](run)
print(json.dumps(run.result()))
"""
CRI = 'plugins."io.containerd.grpc.v1.cri".containerd'
OF_A_SITE = f"""# ours
version = 2
[{CRI}]
default_runtime_name = "NAME"
[{CRI}.runtimes.runc]
runtime_type = "io.containerd.runc.v2"
"""


class System:
    def __init__(self, enter):
        self.enter = enter
        self("mkdir -p /run/stack/cache /run/bin")
        self.write("/run/bin/systemctl", SYSTEMCTL, "755")
        stand_in = 'exec /usr/bin/python3 /run/installer.py 26.1.0 "$@"'
        real = os.environ.get("ASCEND_RUNTIME_PACKAGE")
        self.write("/run/installer.py", (STANDINS / "runtime_installer.py").read_text())
        self.write("/run/stack/cache/runtime.run", f'exec bash {real} "$@"' if real else stand_in)

    def __call__(self, script, *arguments, check=True):
        env = {"PATH": "/run/bin:/usr/sbin:/usr/bin", "PYTHONPATH": str(CLONE / "collections"), "HOME": "/run"}
        done = run(*self.enter, "sh", "-ec", script, "sh", *arguments, env=env, check=check)
        return done.stdout if check else done.stderr

    def write(self, path, text, mode="644"):
        self('mkdir -p "${1%/*}"; printf %s "$2" > "$1"; chmod $3 "$1"', path, text, mode)

    def _module(self, work, step, check=True, **more):
        params = {"run": {"timeout": 120, "agents": []}, "stack": {"path": "/run/stack"}, "step": step, **more}
        said = self('"$@"', sys.executable, "-Bc", MODULES, work, json.dumps(params), check=check)
        return json.loads(said) if check else said

    def install(self, engine):
        return self._module("install", {"engine": engine, "version": "26.1.0", "file": "runtime.run"})

    def uninstall(self, check=True):
        query = {"stack_path": "/run/stack", "files": [], "python_env": None, "vsix": None}
        step = {"parts": ["container runtime"], "prefix": "/usr/local/Ascend"}
        return self._module("remove_parts", step, check, query=query, pruning=False)

    def state_of(self, file):
        return self('ls "${1%/*}"; stat -c %a "$1"; cat "$1"', file)

    @contextmanager
    def dockerd(self, folder):
        options = ["--iptables=false", "--bridge=none", "--storage-driver=vfs", f"--data-root={folder}/data"]
        with (folder / "log").open("w") as log:
            daemon = subprocess.Popen([*self.enter, "dockerd", *options], stdout=log, stderr=log)
        try:
            wait_for(lambda: not self("docker ps", check=False), f"dockerd; see {folder}/log")
            yield
        finally:
            self("docker ps -q | xargs -r docker rm --force", check=False)
            daemon.terminate()
            daemon.wait()


@pytest.fixture
def system():
    unpack(ROOT, ["docker.io", "containerd", "runc"])
    with scratch_system(ROOT) as enter:
        yield System(enter)


def test_docker_takes_it_up_beside_a_running_container_and_gets_its_own_settings_back(system, tmp_path):
    system.write(DAEMON_JSON, '{"default-runtime": "runc",\r\n "labels": ["site=ours"]}')
    image = shutil.make_archive(str(tmp_path / "image"), "tar", small_system(tmp_path / "image"))

    def start(name):
        system(f"docker run --detach --name={name} --network=none --ulimit=nofile=4096 small sleep 300")
        return system(f"docker inspect --format '{{{{.HostConfig.Runtime}}}}' {name}").strip()

    def await_default(name):
        wait_for(lambda: system("docker info --format {{.DefaultRuntime}}").strip() == name, f"the runtime {name}")

    with system.dockerd(tmp_path):
        before = system.state_of(DAEMON_JSON)
        system('docker import "$1" small', image)
        assert start("job") == "runc"
        assert system.install("docker")["changed"] and not system.install("docker")["changed"]
        await_default("ascend")
        assert start("later") == "ascend" and "site=ours" in system(f"cat {DAEMON_JSON}")

        assert "release-in-use" in system.uninstall(check=False)
        system("docker rm --force later")
        assert system.uninstall()["changed"]
        await_default("runc")
        assert system("docker ps --format {{.Names}}") == "job\n"
    assert system.state_of(DAEMON_JSON) == before
    system("! test -e /usr/local/Ascend/Ascend-Docker-Runtime")


def test_a_node_that_had_no_settings_for_docker_has_none_afterwards(system):
    system.install("docker")
    system.uninstall()
    assert system("ls -A /etc/docker") == ""


def test_the_sites_default_its_mounts_and_its_later_edits_outlast_a_repair_and_the_uninstall(system):
    def effective():
        return system(f"containerd --config {CONFIG_TOML} config dump")

    system.write(CONFIG_TOML, OF_A_SITE.replace("NAME", "kata"))
    system.write("/run/unit", "KillMode=control-group")
    assert "was not restarted" in system.install("containerd")["findings"][0]["cause"]
    assert 'default_runtime_name = "kata"' in effective() and "Ascend-Docker-Runtime" in effective()
    assert "restart" not in system("cat /run/systemctl.log")

    system.write("/run/unit", "KillMode=process")
    system(f"sed -i '1i oom_score = -7' {CONFIG_TOML}; rm /usr/local/Ascend/*/ascend-docker-runtime")
    system("cd /etc/ascend-docker-runtime.d; printf '\\n/site/tool' >> base.list; echo /more > ours.list")
    assert system.install("containerd")["changed"] and "restart containerd" in system("cat /run/systemctl.log")
    assert system("cat /etc/ascend-docker-runtime.d/base.list").endswith("\n/site/tool\n")

    system.uninstall()
    assert 'default_runtime_name = "kata"' in effective() and "oom_score = -7" in effective()
    assert "Ascend-Docker-Runtime" not in effective() and system.state_of(CONFIG_TOML).startswith("config.toml\n644\n")
    assert system("ls /etc/ascend-docker-runtime.d") == "ours.list\n"


def test_an_installer_that_exits_0_without_installing_is_a_failure(system):
    system.write("/run/stack/cache/runtime.run", "echo install cancelled, user declined EULA")
    step = {"engine": "docker", "version": "26.1.0", "file": "runtime.run"}
    assert "[installer-failed] container-runtime exited with 0, and runtime 26.1.0" in system._module(
        "install", step, False
    )
