"""The node's stack, read in one pass for the plan and again for each verification."""

from __future__ import annotations

import os
import platform
from pathlib import Path

from .._base.cache import exposure
from .._base.files import RESTORE_FIX, children, link_target, owner_of, read_record, read_text, sha256_of
from .._base.stack import Stack
from .._base.trust import user_name
from .._base.withholding import withheld_for
from .._layers.mpi.read import read_mpich
from .._layers.os_packages.read import read_tools
from .._layers.pto_isa.read import read_pto_isa
from .._layers.pypto.read import read_source
from .._model.cann import VENDOR_PACKAGES, find_release, release_name
from .._model.findings import Facts, StepError
from .._model.hdk import DRIVER_ACCOUNT
from .._model.paths import BUILD_RECORD, LINKS, SCRIPTS, VERIFICATION_RECORD, venv_work
from .._read.access import closed_devices, closed_in_stack, describe_closed, device_nodes
from .._read.cann import read_cann
from .._read.environment_health import read_environment_health
from .._read.frameworks import read_frameworks
from .._read.host import boot_id, groups_of, is_writable, read_place, runs_systemd
from .._read.manifest import Condition, Tree, cann_trees, driver_tree, inspect, some_of
from .._read.npu import read_npu
from .._read.own_files import read_own_files
from .._read.python_env import read_interpreter
from .._read.reboot import pending_reboot
from .._read.vendor_links import as_if_restored, displaced
from .fingerprint import fingerprint


def _read_cann(query: Facts) -> Facts:
    cann = read_cann(query["install_path"], Path(query["home"]))
    if query["install_path"]:
        return cann
    # Without root, a pin that the system's prefix cannot satisfy goes to the user's own.
    lacks_pin = query["cann_version"] and not find_release(cann, query["cann_version"])
    if not cann["prefix"] or (lacks_pin and not query["root"] and not is_writable(Path(cann["prefix"]))):
        return read_cann(query["default_install_path"])
    return cann


def read_verdict(release: Path) -> Facts:
    """A damaged record proves nothing, and the next check replaces it."""
    try:
        record = read_record(release / VERIFICATION_RECORD)
    except StepError as error:
        if error.finding.fix != RESTORE_FIX:
            raise
        return {}
    tables = [record.get(key, {}) for key in ("checks", "failed", "earlier")]
    sound = all(isinstance(table, dict) for table in tables) and all(
        isinstance(check, dict) and "fingerprint" in check for check in tables[0].values()
    )
    return record if sound else {}


def vendor_trees(query: Facts, cann: Facts, release: str) -> list[Tree]:
    stack = Stack(query["stack_path"])
    trees = [] if query["cpu_only"] else [driver_tree(stack), *cann_trees(stack, cann, release)]
    return [tree for tree in trees if tree.version]


def _read_condition(query: Facts, cann: Facts, name: str) -> Condition:
    stack = Stack(query["stack_path"])
    # A PyPTO built from source goes into CANN's tree, and has a record of its own.
    rebuilt = query["pypto_checkout"] or os.path.exists(stack.release(name) / BUILD_RECORD)
    found = inspect(vendor_trees(query, cann, name), query["deep"], spared="pypto" if rebuilt else None)
    users, owner = {query["user"], *query["device_users"]}, user_name(owner_of(stack.path))
    found.closed.update(closed_in_stack(stack, stack.release(name), users, owner))
    if query["root"] and runs_systemd() and not query["cpu_only"]:
        found.closed.update(closed_devices(device_nodes()))
    return found


def _checking_user(query: Facts) -> str:
    """Root never runs what a user can write, so a user's stack, environment or CANN is checked as that user."""
    paths = filter(None, (query[key] for key in ("python_env", "stack_path", "install_path", "pypto_checkout")))
    owners = (user_name(owner_of(Path(path))) for path in paths)
    return next((name for name in owners if name != "root" and groups_of(name)), "root")


def closed_paths(query: Facts) -> dict[str, int]:
    cann = _read_cann(query)
    return _read_condition({**query, "deep": False}, cann, release_name(query, cann)).closed


def observe(query: Facts) -> Facts:
    query = {**query, "user": _checking_user(query)} if query["user"] == "root" else query
    stack = Stack(query["stack_path"])
    state = stack.state()
    moved_links = displaced(state)
    npu = read_npu(visible=query["visible_devices"], agents=query["agents"])
    cann = as_if_restored(_read_cann(query), moved_links)
    name = release_name(query, cann)
    release = stack.release(name)
    cann_release = None if query["cpu_only"] else find_release(cann, name)
    cann_home = cann_release["home"] if cann_release else None
    environment = Path(query["python_env"] or release / "venv")
    python = None if venv_work(environment) in state["unfinished"] else str(environment / "bin/python")
    frameworks = read_frameworks(python, cann_home, state["pip_periods"].get(str(environment)))
    base_python = read_interpreter(query["base_python"])
    places = {"stack": stack.path, "cann": cann["prefix"], "driver": npu["driver"]["prefix"], "env": environment}
    condition = _read_condition(query, cann, name)
    facts: Facts = {"npu": npu, "cann": cann, "npu_frameworks": frameworks}
    facts["stack"] = {
        "release": name,
        "cann_release": cann_release,
        "cann_home": cann_home,
        "environment": str(environment),
        "environment_health": read_environment_health(query, environment, frameworks),
        "base_python": base_python,
        "kernel": platform.release(),
        "machine": [platform.node(), read_text(Path("/etc/machine-id")).strip()],
        "visible_devices": query["visible_devices"],
        "owns_hardware": runs_systemd(),
        "tools": read_tools(frameworks["python"] if query["python_env"] else base_python),
        "user": query["user"],
        "groups": {user: groups_of(user) for user in (query["user"], *query["device_users"])},
        "driver_account": groups_of(DRIVER_ACCOUNT) is not None,
        "places": {key: read_place(Path(path)) for key, path in {**places, "home": query["home"]}.items()},
        "cached": [file.name for file in children(stack.cache)],
        "cache_exposure": exposure(stack.cache),
        "scripts": {script: sha256_of(release / script) for script in SCRIPTS},
        "links": {link: link_target(stack.path / link) for link in LINKS},
        "files": {path: sha256_of(Path(path)) for path in query["files"]},
        "pto_isa": read_pto_isa(stack, release, frameworks, cann_home),
        "pypto_source": read_source(query["pypto_checkout"], release, frameworks, cann_home),
        "mpi": read_mpich(stack),
        "user_files": read_own_files(query),
        "unfinished": state["unfinished"],
        "moved_links": moved_links,
        "drained": state["drained"],
        "stopped_agents": state["stopped_agents"],
        "damage": {package: some_of(condition.damage.get(package, [])) for package in VENDOR_PACKAGES},
        "closed": describe_closed(condition.closed),
        "withheld": withheld_for(release),
        "boot": boot_id(),
        "manages_links": query["hccn"],
        # An upgrade deletes the old driver first, so a node that died in one no longer says which it had.
        "interrupted_driver": (state["reboot"] or {}).get("driver") if "driver" in state["unfinished"] else None,
        "reboot": pending_reboot(npu, state),
        "verification": read_verdict(release),
    }
    facts["stack"]["fingerprint"] = fingerprint(facts, condition.stamp)
    return facts
