"""Jobs, containers and agents, on a made-up /proc with made-up clients."""

import json
import os

import pytest
from ansible_collections.npuops.ascend.plugins.module_utils._act import agents as _agents
from ansible_collections.npuops.ascend.plugins.module_utils._base.module import Run
from ansible_collections.npuops.ascend.plugins.module_utils._base.stack import Stack
from ansible_collections.npuops.ascend.plugins.module_utils._model.findings import StepError
from ansible_collections.npuops.ascend.plugins.module_utils._model.holders import describe_holders
from ansible_collections.npuops.ascend.plugins.module_utils._read import engines as _engines
from ansible_collections.npuops.ascend.plugins.module_utils._read import npu as _npu
from ansible_collections.npuops.ascend.plugins.module_utils._read.holders import tools_at_work

from .nodes import write
from .vendor import paused

JOB, OTHER = "a" * 64, "b" * 64
MANAGER = "/dev/davinci_manager"
WHOLE_DEV = ["kmsg", "mem", "loop-control", "davinci0", "davinci_manager"]


class Machine:
    def __init__(self, root):
        self.root, self.pids = root, iter(range(1, 999))
        write(root / "dev/davinci0")
        self.process("systemd", "/init.scope")

    def process(self, name, group="/user.slice/session-1.scope", holds=None, environ="", dev=()):
        folder = self.root / "proc" / str(next(self.pids))
        for file, text in {"comm": f"{name[:15]}\n", "cgroup": f"0::{group}\n", "environ": environ}.items():
            write(folder / file, text)
        for node in dev:
            write(folder / "root/dev" / node)
        (folder / "fd").mkdir()
        (folder / "fd/3").symlink_to(holds or "/dev/null")
        return folder

    def program(self, name, script):
        write(self.root / "bin" / name, f"#!/bin/sh\n{script}\n").chmod(0o755)

    def engine(self, daemon, client, description):
        self.process(daemon, f"/system.slice/{daemon}.service")
        write(self.root / "run/containerd/containerd.sock")
        answers = f"*namespaces*) echo k8s.io;; *-q) echo {JOB};; *) echo '{json.dumps(description)}';;"
        self.program(client, f'case "$*" in {answers} esac')

    def npu(self, *agents):
        return _npu.read_npu(root=self.root, agents=agents)

    def held(self):
        return {holder["name"]: holder["devices"] for holder in self.npu()["holders"]}


@pytest.fixture
def machine(tmp_path, monkeypatch):
    def which(name):
        return str(tmp_path / "bin" / name) if (tmp_path / "bin" / name).exists() else None

    for module in (_engines, _npu):
        monkeypatch.setattr(module, "which", which)
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    monkeypatch.setenv("PATH", f"{tmp_path}/bin:{os.environ['PATH']}")
    return Machine(tmp_path)


def test_holders_are_those_with_a_device_open_but_not_the_drivers_own_tools(machine):
    machine.process("train", holds="/dev/davinci3", environ="A=1\0ASCEND_HOME_PATH=/usr/local/Ascend/cann-8.5.0\0")
    machine.process("vi")
    for tool in ("npu-smi", "hccn_tool", "upgrade-tool"):
        machine.process(tool, holds=MANAGER)
    assert machine.npu()["holders"] == [
        {"kind": "process", "id": "2", "name": "train", "devices": ["/dev/davinci3"], "cann": "8.5.0"}
    ]
    assert len(tools_at_work(machine.root / "proc")) == 2


ENGINES = {
    "docker": ("dockerd", lambda part: [{"Id": JOB, "Name": "/job", "Config": part}]),
    "podman": ("conmon", lambda part: [{"Id": JOB, "Name": "job", "Config": part}]),
    "isula": ("isulad", lambda part: [{"Id": JOB, "Name": "job", "Config": part}]),
    "ctr": ("containerd", lambda part: {"ID": JOB, "Labels": {"io.kubernetes.pod.name": "job"}, "Spec": part}),
    "crictl": ("crio", lambda part: {"status": {"id": JOB, "labels": {"io.kubernetes.pod.name": "job"}}, "info": part}),
}


@pytest.mark.parametrize("client", ENGINES)
@pytest.mark.parametrize(
    ("part", "devices"),
    [
        ({"devices": [{"path": "/dev/davinci2"}]}, ["/dev/davinci2"]),
        ({"env": ["ASCEND_VISIBLE_DEVICES=1-2,Ascend910-5"]}, ["/dev/davinci1", "/dev/davinci2", "/dev/davinci5"]),
        ({"DeviceIDs": ["ascend.com/npu=3"]}, ["/dev/davinci3"]),
        ({"DeviceIDs": ["ascend.com/npu=all"]}, [MANAGER]),
        ({"env": ["ASCEND_VISIBLE_DEVICES=void", "ASCEND_VISIBLE_DEVICES=", "ASCEND_RT_VISIBLE_DEVICES=0"]}, None),
        ({"devices": [{"path": f"/dev/{name}"} for name in WHOLE_DEV]}, None),
    ],
)
def test_an_idle_container_of_any_engine_holds_the_chips_that_it_asked_for(machine, client, part, devices):
    daemon, description = ENGINES[client]
    machine.engine(daemon, client, description(part))
    assert machine.held() == ({"job": devices} if devices else {})


@pytest.mark.parametrize(
    ("dev", "environ", "devices"),
    [
        (["null", "davinci4"], "", ["/dev/davinci4"]),
        (WHOLE_DEV, "ASCEND_VISIBLE_DEVICES=6\0", ["/dev/davinci6"]),
        (WHOLE_DEV, "", None),
    ],
)
def test_a_container_that_no_client_shows_is_found_by_its_processes(machine, dev, environ, devices):
    machine.process("sleep", f"/user.slice/user@1000.service/libpod-{JOB}.scope", environ=environ, dev=dev)
    assert machine.held() == ({"sleep": devices} if devices else {})


def test_a_node_that_is_a_container_does_not_hold_its_own_chips(machine):
    write(machine.root / "proc/1/cgroup", f"1:name=systemd:/libpod-{JOB}/init.scope\n0::/\n")
    machine.process("sshd", f"/libpod-{JOB}/system.slice/ssh.service", dev=["davinci0"])
    assert machine.held() == {}


@pytest.mark.parametrize("client", ENGINES)
@pytest.mark.parametrize("script", ["sleep 60", "exit 1", f'case "$*" in *-q) echo {JOB};; *) exit 1;; esac'])
def test_an_engine_that_does_not_answer_is_held_but_a_client_alone_is_no_engine(machine, monkeypatch, client, script):
    monkeypatch.setattr(_engines, "_TIMEOUT", 0.5)
    machine.program(client, script)
    assert describe_holders(machine.npu()) == []
    machine.engine(ENGINES[client][0], client, None)
    machine.program(client, script)
    (line,) = describe_holders(machine.npu())
    assert "does not" in line and line.endswith("holds maybe a chip")


def test_a_container_that_ends_between_two_questions_is_not_held(machine):
    machine.engine("dockerd", "docker", None)
    once = machine.root / "listed"
    machine.program("docker", f"[ $1 = ps ] || {{ echo []; exit 1; }}; [ -e {once} ] || echo {JOB}; touch {once}")
    assert machine.held() == {}


def test_a_login_that_docker_turns_away_is_not_blocked_by_that(machine, monkeypatch):
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    machine.engine("dockerd", "docker", None)
    machine.program("docker", "exit 1")
    assert machine.held() == {}


@pytest.mark.parametrize(
    ("name", "group", "unit"),
    [
        ("npu-exporter", "/system.slice/npu-exporter.service", "npu-exporter.service"),
        ("container-manager", "/system.slice/my-container-manager.service", "my-container-manager.service"),
        ("python3", "/system.slice/watch.service", "watch.service"),
        ("npu-exporter", "/system.slice/cron.service", None),
        ("noded", f"/kubepods.slice/cri-containerd-{JOB}.scope", None),
    ],
)
def test_an_agent_is_no_job_and_only_its_own_unit_is_ours_to_stop(machine, name, group, unit):
    machine.process(name, group, holds=MANAGER)
    npu = machine.npu("watch")
    assert (describe_holders(npu), [agent["unit"] for agent in npu["agents"]]) == ([], [unit])


def test_an_agents_container_is_no_job_but_a_job_that_brings_an_exporter_along_is(machine):
    image = {"Image": "hub.test:5000/ascend-k8sdeviceplugin:v7", "Mounts": [MANAGER]}
    machine.engine("dockerd", "docker", [{"Id": JOB, "Name": "/plugin", "Config": image}])
    for name in ("npu-exporter", "jupyter"):
        machine.process(name, f"/docker/{OTHER}", dev=["davinci0"])
    npu = machine.npu()
    assert [[one["id"] for one in npu[key]] for key in ("agents", "holders")] == [[JOB[:12]], [OTHER[:12]]]


@pytest.mark.parametrize(
    ("detects", "virtual"),
    [("[ $1 = --vm ]", True), ("true", False), ("[ $1 = --container ]", False), ("false", False)],
)
def test_a_container_on_a_virtual_machine_is_not_one(machine, detects, virtual):
    for name, value in {"vendor": "0x19e5", "device": "0xd802", "class": "0x120000"}.items():
        write(machine.root / "sys/bus/pci/devices/0000:01:00.0" / name, value)
    machine.program("systemd-detect-virt", detects)
    assert machine.npu()["virtual"] is virtual


SYSTEMCTL = """cd {root}; eval unit=\\${{$#}}
case $1 in
show) [ -e active/$unit ] && echo ActiveState=active; [ $unit = npu-exporter.service ] && echo TriggeredBy=npu-exporter.timer
    cat active/$unit; exit 0;;
stop) echo stop $unit >> calls; [ -e refuses ] && exit 1; rm active/$unit; grep -l $unit proc/*/cgroup | xargs -r dirname | xargs -r rm -r;;
start) [ -e broken ] && exit 1; echo start $unit >> calls; touch active/$unit;;
esac 2>/dev/null"""  # noqa: E501


@pytest.fixture
def watched(machine, monkeypatch):
    """A node with Huawei's exporter and its timer running, and a site's agent that is not."""
    machine.program("systemctl", SYSTEMCTL.format(root=machine.root))
    machine.process("npu-exporter", "/system.slice/npu-exporter.service", holds=MANAGER)
    for file in ("active/npu-exporter.service", "active/npu-exporter.timer", "calls"):
        write(machine.root / file)
    monkeypatch.setattr(_agents, "runs_systemd", lambda: True)
    monkeypatch.setattr(_agents, "read_npu", lambda agents: machine.npu(*agents))
    machine.run, machine.stack = Run({"run": {"agents": ["idle"]}}), Stack(machine.root / "stack")
    machine.step = lambda: _agents.agents_stopped(machine.run, machine.stack, "install the driver")
    machine.calls = lambda: (machine.root / "calls").read_text().replace("npu-exporter.", "").splitlines()
    return machine


def test_running_agents_are_stopped_timer_first_and_started_even_after_a_failure(watched):
    with pytest.raises(ZeroDivisionError), watched.step():
        assert watched.npu()["agents"] == []
        raise ZeroDivisionError
    assert watched.calls() == ["stop timer", "stop service", "start timer", "start service"]
    assert watched.stack.state()["stopped_agents"] == []


def test_an_elapsed_timer_is_stopped_only_with_its_service(watched):
    write(watched.root / "active/npu-exporter.timer", "SubState=elapsed\n")
    assert len(_agents.note_running_agents(watched.run, watched.stack, watched.npu())) == 2
    (watched.root / "active/npu-exporter.service").unlink()
    assert _agents.note_running_agents(watched.run, watched.stack, watched.npu()) == []


def test_agents_that_a_killed_run_stopped_stay_noted_until_they_start(watched):
    def work():
        with watched.step():
            os.system(f"cd {watched.root}; echo $$ > pid.tmp; mv pid.tmp pid; exec sleep 60")

    with paused(work, watched.root / "pid"):
        pass
    broken = write(watched.root / "broken")
    assert _agents.start_agents(watched.run, watched.stack) == []
    assert {finding.id for finding in watched.run.findings} == {"agent-stopped"}
    broken.unlink()
    assert _agents.start_agents(watched.run, watched.stack) == ["npu-exporter.timer", "npu-exporter.service"]
    assert watched.stack.state()["stopped_agents"] == []


@pytest.mark.parametrize("name", ["train", "noded"])
def test_nothing_is_stopped_for_a_step_that_a_job_or_a_pod_would_prevent(watched, name):
    watched.process(name, f"/kubepods/{JOB}", holds=MANAGER)
    with pytest.raises(StepError, match=rf"(?s)chips-held.*\({name}\)"), watched.step():
        pass
    assert watched.calls() == []


def test_an_agent_that_does_not_stop_prevents_the_step(watched):
    write(watched.root / "refuses")
    with pytest.raises(StepError, match="did not stop"), watched.step():
        pass


def test_the_step_waits_for_the_drivers_own_tools(watched, monkeypatch):
    looks = iter([["process 9 (hccn_tool) is at work"], [], []])
    monkeypatch.setattr(_agents, "tools_at_work", lambda: next(looks))
    with watched.step():
        assert list(looks) == []
