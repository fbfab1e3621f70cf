"""This run's identity, and what it makes of another run's claim on a node."""

from __future__ import annotations

import os
import socket
from pathlib import Path

from ...module_utils._base.claim import refusal
from ...module_utils._base.files import link_target, read_text
from ...module_utils._base.trust import user_name
from ...module_utils._model.records import Claim, Claimant
from ...module_utils._read.host import boot_id

# How long a run on another controller may be silent before it counts as dead. If it is not, its next step is refused.
LEASE_SECONDS = 120


def _start_time(pid: int) -> str | None:
    """None for a process that has ended. With the id, it names one process for good."""
    fields = read_text(Path(f"/proc/{pid}/stat")).rpartition(")")[2].split()
    return fields[19] if fields and fields[0] != "Z" else None


def identity(run_folder: str) -> Claimant:
    """Ansible makes the folder anew for each run. Actions run in children of the run's process."""
    pid, namespace = os.getppid(), link_target(Path("/proc/self/ns/pid"))
    return {
        "id": run_folder,
        "controller": f"{user_name(os.geteuid())}@{socket.gethostname()}",
        "pid": pid,
        "started": _start_time(pid),
        "pids": namespace and f"{boot_id()} {namespace}",  # runs that share this can see each other's processes
    }


def must_wait(claim: Claim | None, first_seen: Claim | None, me: Claimant) -> bool:
    """Raises if the claim is a live run's. `first_seen` is the claim as it was when the waiting began."""
    if claim is None or claim["id"] == me["id"]:
        return False
    if me["pids"] and claim["pids"] == me["pids"]:
        if _start_time(claim["pid"]) == claim["started"]:
            raise refusal(claim)
        return claim["working"]  # a detached installer outlives its run
    if claim["working"] or claim["renewed"] != (first_seen or claim)["renewed"]:
        raise refusal(claim)
    return claim["age"] < LEASE_SECONDS
