"""A real Slurm on loopback: munged, slurmctld, and one slurmd for each node. Needs root."""

import os
import re
import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path

from tests.lab.shell import run

from .support import PROGRAMS, free_ports, server, unpack, wait_for

ROOT = PROGRAMS / "slurm"
PACKAGES = ("munge", "slurmctld", "slurmd", "slurm-client", "slurm-wlm-basic-plugins")
# Slurm binds either to every address or to that of the host's name, so give it a name of its own.
ON_LOOPBACK = ("unshare", "--uts", "sh", "-c", 'hostname localhost && exec "$@"', "sh")

CONFIGURATION = """\
ClusterName=test
SlurmctldHost=localhost(127.0.0.1)
SlurmctldPort={port}
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
SlurmUser=root
AuthInfo=socket={folder}/munge.socket
PluginDir={plugins}
PlugStackConfig={folder}/plugstack.conf
StateSaveLocation={folder}/state
SlurmctldPidFile={folder}/slurmctld.pid
SlurmdPidFile={folder}/%n.pid
SlurmdSpoolDir={folder}/spool-%n
ProctrackType=proctrack/pgid
TaskPlugin=task/none
MpiDefault=none
MailProg=/bin/true
RebootProgram=/bin/true
Epilog={folder}/epilog
SchedulerParameters=batch_sched_delay=0,sched_interval=1,sched_min_interval=0
MessageTimeout=5
PrivateData=jobs
{nodes}
PartitionName=main Nodes=ALL Default=YES
PartitionName=secret Nodes=ALL Hidden=YES
"""


def install():
    unpack(ROOT, PACKAGES)
    # The packages' scripts would make these links.
    for daemon in ROOT.glob("usr/sbin/*-wlm"):
        if not (link := daemon.with_name(daemon.name.removesuffix("-wlm"))).exists():
            link.symlink_to(daemon.name)


def merged(configuration, site_lines):
    """As an operator would: a node's settings join its line, and each other one takes the place of its namesake."""
    for line in (line for line in site_lines.splitlines() if not line.startswith("#")):
        start = line.partition(" ")[0] if line.startswith("NodeName=") else line.partition("=")[0]
        if line.startswith("NodeName="):
            configuration = configuration.replace(f"{start} ", f"{line} CPUs=2 RealMemory=100 ")
        else:
            configuration = f"{line}\n" + re.sub(rf"(?m)^{start}=.*\n", "", configuration)
    return configuration


class Slurm:
    def __init__(self, folder, stack, on_node=()):
        """`on_node` is the start of a command that runs the rest where slurmd is to run."""
        self.folder, self.stack, self.slurmds, self.on_node = folder, stack, {}, on_node
        # Through a link, because slurm.conf cannot hold a clone's path that has a space.
        self.usr = folder / "usr"
        self.usr.symlink_to(ROOT / "usr")
        self.plugins = next(self.usr.glob("lib/*/slurm-wlm"))
        self.variables = {
            "SLURM_CONF": str(folder / "slurm.conf"),
            "PATH": f"{self.usr}/bin:{self.usr}/sbin:{os.environ['PATH']}",
            "LD_LIBRARY_PATH": f"{self.plugins}:{self.plugins.parent}",
        }

    def __call__(self, *command, **options):
        return run(*command, env=self.variables, cwd=self.folder, **options).stdout.strip()

    def serve(self, name, *command):
        return self.stack.enter_context(server(command, self.folder / f"{name}.log", self.variables))

    def start(self, nodes, site_lines=""):
        folder = self.folder
        port, *ports = free_ports(1 + len(nodes))
        lines = [
            f"NodeName={n} NodeHostname={n} NodeAddr=127.0.0.1 Port={p}" for n, p in zip(nodes, ports, strict=True)
        ]
        text = CONFIGURATION.format(folder=folder, port=port, plugins=self.plugins, nodes="\n".join(lines))
        (folder / "slurm.conf").write_text(merged(text, site_lines))
        # A job stays COMPLETING for as long as the file `hold` exists.
        (folder / "epilog").write_text(f"#!/bin/sh\nwhile [ -e {folder}/hold ]; do /bin/sleep 0.2; done\n")
        (folder / "epilog").chmod(0o755)
        (folder / "munge.key").touch(0o600)
        (folder / "munge.key").write_bytes(os.urandom(128))
        files = [f"--{kind}-file={folder}/munge.{kind}" for kind in ("key", "pid", "seed")]
        self.serve("munged", "munged", "--foreground", f"--socket={folder}/munge.socket", *files)
        wait_for((folder / "munge.socket").exists, "munged")
        self.serve("slurmctld", *ON_LOOPBACK, "slurmctld", "-D")
        wait_for(lambda: "is UP" in self("scontrol", "ping", check=False), "slurmctld")
        for node in nodes:
            self.start_slurmd(node)
        wait_for(lambda: all(self.state(node) == "idle" for node in nodes), "the nodes to register")

    def start_slurmd(self, node, *options):
        command = ("slurmd", "-D", "-N", node, "-d", self.usr / "sbin/slurmstepd", *options)
        self.slurmds[node] = self.serve(node, *self.on_node, *ON_LOOPBACK, *command)

    def stop_slurmd(self, node):
        self.slurmds[node].kill()
        self.slurmds[node].wait()

    def state(self, node):
        return self("sinfo", "--noheader", "--partition=main", f"--nodes={node}", "--format=%T")

    def cancel_jobs(self):
        (self.folder / "hold").unlink(missing_ok=True)
        if jobs := self("squeue", "--all", "--noheader", "--format=%i").split():
            self("scancel", *jobs, check=False)
        wait_for(lambda: not self("squeue", "--all", "--noheader"), "the jobs to end")


@contextmanager
def running_slurm(nodes, on_node=(), site_lines="", files=()):
    install()
    with tempfile.TemporaryDirectory(prefix="slurm-") as folder, ExitStack() as stack:
        # munged insists that everyone can reach its socket.
        Path(folder).chmod(0o755)
        slurm = Slurm(Path(folder), stack, on_node)
        for file in files:
            Path(folder, file.name).symlink_to(file)
        slurm.start(nodes, site_lines)
        try:
            yield slurm
        finally:
            # Jobs would outlive their slurmd.
            slurm.cancel_jobs()


@contextmanager
def slurm_cluster(nodes):
    """Yield the environment variables with which Slurm's commands reach a new cluster of these nodes."""
    with running_slurm(nodes) as slurm:
        yield slurm.variables
