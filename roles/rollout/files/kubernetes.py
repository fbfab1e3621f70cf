#!/usr/bin/env python3
"""Rollout hook for Kubernetes: kubernetes.py drain|idle|resume NODE. See docs/upgrading.md."""

from __future__ import annotations

import json
import os
import re
import subprocess
import sys
import time
from typing import Any

BUSY = 3
TIMEOUT = float(os.environ.get("ASCEND_HOOK_TIMEOUT", "60"))
# A kubelet and the device plugin take minutes to come back after a reboot.
DEADLINE = time.monotonic() + 5 * TIMEOUT
MANAGER = "npuops-ascend"
CORDONED = "npuops.ascend/cordoned"
REMOVED = "npuops.ascend/removed-labels"
CHIPS = "npuops.ascend/allocatable"
PLUGINS = "npuops.ascend/device-plugins"
MARKS = (CORDONED, REMOVED, CHIPS, PLUGINS)
# Huawei's DaemonSets that hold the chips open, and the node labels by which they are placed.
PLUGIN = re.compile(r"ascend.*device-plugin")
AGENTS = re.compile(rf"{PLUGIN.pattern}|npu-exporter|\bnoded\b")
AGENT_LABELS = ("workerselector", "accelerator")
# Pods of these are services, which come back after a reboot.
SERVICES = ("ReplicaSet", "ReplicationController", "StatefulSet")


class Conflict(Exception):
    """The node changed after it was read."""


def kubectl(*arguments: str) -> Any:
    command = ("kubectl", *arguments, "--output=json", "--show-managed-fields")
    try:
        done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=TIMEOUT, check=False)
    except (OSError, subprocess.TimeoutExpired) as error:
        sys.exit(f"kubectl: {error}")
    if done.returncode and "(Conflict)" in done.stderr:
        raise Conflict
    if done.returncode:
        sys.exit(f"kubectl {' '.join(arguments[:2])}: {done.stderr}".strip())
    return json.loads(done.stdout)


def patch(node: Any, spec: dict[str, Any], **metadata: Any) -> Any:
    """One write, so that a change and its mark cannot part. A None deletes its key."""
    metadata["resourceVersion"] = node["metadata"]["resourceVersion"]
    body = json.dumps({"metadata": metadata, "spec": spec})
    options = ("--type=merge", f"--field-manager={MANAGER}", f"--patch={body}")
    patched = kubectl("patch", "node", node["metadata"]["name"], *options)
    print("changed")
    return patched


def is_ready(thing: Any) -> bool:
    return any(c["type"] == "Ready" and c["status"] == "True" for c in thing["status"].get("conditions", []))


def in_service(node: Any) -> bool:
    return is_ready(node) and not node["spec"].get("unschedulable")


def noted(node: Any, mark: str) -> Any:
    return json.loads(node["metadata"].get("annotations", {}).get(mark, "{}"))


def chips(node: Any) -> dict[str, int]:
    offered = node["status"].get("allocatable", {}).items()
    return {name: int(count.replace("k", "000")) for name, count in offered if name.startswith("huawei.com/")}


def pods_on(node: Any) -> list[Any]:
    listing = kubectl("get", "pods", "--all-namespaces", f"--field-selector=spec.nodeName={node['metadata']['name']}")
    return [pod for pod in listing["items"] if pod["status"].get("phase") not in ("Succeeded", "Failed")]


def owner(pod: Any) -> tuple[str, str]:
    references = pod["metadata"].get("ownerReferences", [])
    return next(((r["kind"], r["name"]) for r in references if r.get("controller")), ("", ""))


def is_job(pod: Any) -> bool:
    kind, _name = owner(pod)
    if kind == "DaemonSet" or "kubernetes.io/config.mirror" in pod["metadata"].get("annotations", {}):
        return False
    spec = pod["spec"]
    # The API server copies limits into requests.
    containers = spec["containers"] + spec.get("initContainers", [])
    requests = [name for container in containers for name in container.get("resources", {}).get("requests", {})]
    has_chips = any(name.startswith("huawei.com/") for name in requests) or bool(spec.get("resourceClaims"))
    return has_chips or kind not in SERVICES


def title(pod: Any) -> str:
    return f"{pod['metadata']['namespace']}/{pod['metadata']['name']}"


def remove_agents(node: Any, agents: list[Any]) -> None:
    """A deleted DaemonSet pod comes straight back, so take away the label that places it."""
    keys = set()
    for pod in agents:
        key = next((key for key in AGENT_LABELS if key in pod["spec"].get("nodeSelector", {})), None)
        if not key:
            sys.exit(f"cannot take {title(pod)} off the node: its nodeSelector has none of {', '.join(AGENT_LABELS)}")
        keys.add(key)
    labels = {key: value for key, value in node["metadata"].get("labels", {}).items() if key in keys}
    if labels:
        plugins = sorted({*noted(node, PLUGINS), *filter(PLUGIN.search, (owner(pod)[1] for pod in agents))})
        marks = {REMOVED: json.dumps({**noted(node, REMOVED), **labels}), PLUGINS: json.dumps(plugins)}
        patch(node, {}, labels=dict.fromkeys(labels), annotations=marks)


def drain(node: Any) -> int:
    if in_service(node):
        patch(node, {"unschedulable": True}, annotations={CORDONED: "true", CHIPS: json.dumps(chips(node))})
    else:
        print(f"{node['metadata']['name']} is already cordoned or not ready")
    return 0


def idle(node: Any) -> int:
    pods = pods_on(node)
    left = [pod for pod in pods if is_job(pod)]
    if not left and not in_service(node):
        left = [pod for pod in pods if owner(pod)[0] == "DaemonSet" and AGENTS.search(owner(pod)[1])]
        remove_agents(node, left)
    for pod in left:
        print(f"pod {title(pod)}")
    return BUSY if left else 0


def is_our_cordon(node: Any) -> bool:
    # Our annotation outlives someone's uncordon and new cordon, but the field then has another manager.
    taken_over = any(
        entry["manager"] != MANAGER and "f:unschedulable" in entry.get("fieldsV1", {}).get("f:spec", {})
        for entry in node["metadata"].get("managedFields", [])
    )
    return CORDONED in node["metadata"].get("annotations", {}) and not taken_over


def lacks(node: Any) -> list[str]:
    """Why the node cannot take jobs yet."""
    now, before = chips(node), noted(node, CHIPS)
    faults = [] if is_ready(node) else ["it is not Ready"]
    short = {name: count for name, count in before.items() if now.get(name, 0) < count}
    faults += [f"{now.get(name, 0)} of its {count} {name} are allocatable" for name, count in short.items()]
    if now and not short and not any(now.values()):
        faults.append("none of its chips is allocatable")
    # The count may be the one from before the drain, until the new plugin has reported.
    running = {owner(pod)[1] for pod in pods_on(node) if is_ready(pod) and "deletionTimestamp" not in pod["metadata"]}
    return faults + [f"{name} has no Ready pod on it" for name in noted(node, PLUGINS) if name not in running]


def resume(node: Any) -> int:
    name = node["metadata"]["name"]
    if noted(node, REMOVED):
        labels = {**noted(node, REMOVED), **node["metadata"].get("labels", {})}
        node = patch(node, {}, labels=labels, annotations={REMOVED: None})
    while is_our_cordon(node) and node["spec"].get("unschedulable"):
        faults = lacks(node)
        if not faults:
            break
        if time.monotonic() > DEADLINE:
            sys.exit(f"{name} stays cordoned: {'; '.join(faults)}")
        time.sleep(2)
        node = kubectl("get", "node", name)
    ours = is_our_cordon(node)
    if set(MARKS).intersection(node["metadata"].get("annotations", {})):
        patch(node, {"unschedulable": None} if ours else {}, annotations=dict.fromkeys(MARKS))
    if not ours and node["spec"].get("unschedulable"):
        print(f"{name} is left cordoned: someone else did that")
    return 0


def main(arguments: list[str]) -> int:
    verbs = {"drain": drain, "idle": idle, "resume": resume}
    if len(arguments) != 2 or arguments[0] not in verbs:
        print("usage: kubernetes.py drain|idle|resume NODE", file=sys.stderr)
        return 2
    verb, name = arguments
    if not re.fullmatch(r"[a-z0-9][a-z0-9.-]*", name):
        print(f"{name!r} is not the name of one node", file=sys.stderr)
        return 2
    for _try in range(5):
        try:
            return verbs[verb](kubectl("get", "node", name))
        except Conflict:
            continue
    sys.exit(f"{name} keeps changing; nothing was written")


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
