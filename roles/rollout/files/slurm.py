#!/usr/bin/env python3
"""Rollout hook for Slurm: slurm.py drain|idle|resume NODE. See docs/upgrading.md."""

from __future__ import annotations

import os
import re
import shutil
import subprocess
import sys
import time

BUSY = 3
TIMEOUT = float(os.environ.get("ASCEND_HOOK_TIMEOUT", "60"))
REASON = "npuops.ascend rollout"
# Slurm may append its own account of our reboot. Any other addition is someone else's finding.
OURS = re.compile(re.escape(REASON) + r"( : (Not responding|Node unexpectedly rebooted))*( \[[^]]*\])?")
# Beginnings, since old releases write DRAINED, DRAINING and FAILING.
OUT_OF_SERVICE = ("DRAIN", "DOWN", "FAIL", "FUTURE", "ERROR")
# Any state that is not known to be final counts as a job.
FINISHED = {"BF", "CA", "CD", "DL", "F", "NF", "OOM", "PR", "TO"}


def run(*command: str) -> str:
    # A user's SQUEUE_PARTITION and the like would hide jobs.
    env = {key: value for key, value in os.environ.items() if not key.startswith(("SQUEUE_", "SCONTROL_"))}
    env["SLURM_TIME_FORMAT"] = "standard"
    try:
        done = subprocess.run(command, env=env, capture_output=True, errors="replace", timeout=TIMEOUT, check=False)
    except (OSError, subprocess.TimeoutExpired) as error:
        sys.exit(f"{command[0]}: {error}")
    if done.returncode:
        sys.exit(f"{' '.join(command)}: {done.stdout}{done.stderr}".strip())
    return done.stdout


def show(node: str) -> tuple[str, str]:
    """The node's state, such as IDLE+DRAIN, and its reason."""
    text = run("scontrol", "--all", "show", "node", node)
    state = re.search(r"^ +State=(\S+)", text, re.MULTILINE)
    reason = re.search(r"^ +Reason=(.*)", text, re.MULTILINE)
    if not state or re.findall(r"^NodeName=(\S+)", text, re.MULTILINE) != [node]:
        sys.exit(f"{node} is not the NodeName of one Slurm node: {text}".strip())
    return state[1], reason[1].strip() if reason else ""


def update(node: str, *settings: str) -> None:
    run("scontrol", "update", f"NodeName={node}", *settings)


def has(state: str, *beginnings: str) -> bool:
    return any(flag.startswith(beginnings) for flag in state.split("+"))


def require_full_view() -> None:
    """A suspended job leaves its node IDLE, so a user from whom jobs are hidden cannot know that there is none."""
    config = dict(re.findall(r"^(\w+) += (.*)$", run("scontrol", "show", "config"), re.MULTILINE))
    uid, private = os.getuid(), config.get("PrivateData", "jobs")
    if "jobs" not in private.lower() or uid == 0 or config.get("SlurmUser", "").endswith(f"({uid})"):
        return
    name = run("id", "-un").strip()
    if "slurmdbd" in config.get("AccountingStorageType", "") and shutil.which("sacctmgr"):
        levels = run("sacctmgr", "--noheader", "--parsable2", "show", "user", name, "format=AdminLevel")
        if {"Operator", "Administrator"}.intersection(levels.split()):
            return
    sys.exit(f"PrivateData={private} hides jobs from {name}: run the hook as root, SlurmUser or a Slurm administrator")


def drain(node: str) -> int:
    state, reason = show(node)
    if has(state, *OUT_OF_SERVICE):
        print(f"{node} is already {state}: {reason}")
        return 0
    update(node, "State=DRAIN", f"Reason={REASON}")
    print("changed")
    return 0


def idle(node: str) -> int:
    state, _reason = show(node)
    listing = run("squeue", "--all", "--noheader", "--states=all", f"--nodelist={node}", "--format=%t job %i of %u")
    jobs = [line for line in listing.splitlines() if line.partition(" ")[0] not in FINISHED]
    # PrivateData can hide jobs from squeue, but the node's state shows most of them.
    if not jobs and has(state, "ALLOC", "MIXED", "COMPLETING"):
        jobs = [f"{node} is {state}"]
    if not jobs:
        require_full_view()
    for job in jobs:
        print(job)
    return BUSY if jobs else 0


def resume(node: str) -> int:
    state, reason = show(node)
    # RESUME would also cancel a reboot that someone has asked for.
    if not has(state, "DRAIN") or not OURS.fullmatch(reason) or has(state, "FAIL", "REBOOT"):
        if has(state, *OUT_OF_SERVICE):
            print(f"{node} is left {state}: {reason or 'no reason set'}")
        return 0
    update(node, "State=RESUME")
    # A slurmd that is still starting reports our reboot only now, and Slurm sets the node DOWN for it.
    deadline = time.monotonic() + TIMEOUT
    while time.monotonic() < deadline:
        state, reason = show(node)
        responding = "*" not in state and not has(state, "NOT_RESPONDING")
        taken_over = reason and not reason.startswith("Not responding")
        if reason.startswith("Node unexpectedly rebooted"):
            update(node, "State=RESUME")
        elif taken_over or responding:
            print(f"changed\n{node} is {state} {reason}".strip())
            return 0
        time.sleep(1)
    # With our mark back, a later run can resume it.
    update(node, "State=DRAIN", f"Reason={REASON}")
    sys.exit(f"{node} stays drained: its slurmd is not responding")


def main(arguments: list[str]) -> int:
    verbs = {"drain": drain, "idle": idle, "resume": resume}
    if len(arguments) != 2 or arguments[0] not in verbs:
        print("usage: slurm.py drain|idle|resume NODE", file=sys.stderr)
        return 2
    verb, node = arguments
    if not re.fullmatch(r"\w[\w.-]*", node, re.ASCII) or node.upper() == "ALL":
        print(f"{node!r} is not the name of one node", file=sys.stderr)
        return 2
    return verbs[verb](node)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
