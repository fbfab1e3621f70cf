"""What the plan needs beyond `observe`: too slow to read again for a verification, and with no part in one."""

from __future__ import annotations

from dataclasses import asdict
from pathlib import Path

from .._base.claim import read_claim
from .._base.files import link_target
from .._base.stack import Stack
from .._layers.vscode.read import read_editors
from .._model.findings import Facts
from .._read.git import remote_commit
from .._read.hccn import port_at_boot, read_ports
from .._read.host import login_pythonpath
from .._read.host_networks import read_host_networks
from .observe import observe, read_verdict
from .parts import read_parts


def _read_removable(query: Facts, prefix: str, wanted: bool) -> Facts:
    stack = Stack(query["stack_path"])
    previous = link_target(stack.path / "previous")
    records = {folder.name: read_verdict(folder) for folder in stack.releases() if wanted}
    return {
        "previous": previous and Path(previous).name,
        "releases": {name: record.get("passed") and record.get("time") for name, record in records.items()},
        "parts": [asdict(part) for part in read_parts(query, prefix)] if wanted else [],
    }


def observe_for_plan(query: Facts, token: str | None, audit: bool, removing: bool = False) -> Facts:
    paths = Stack(query["stack_path"])
    # First, so that a run which starts during the reading shows as a later one.
    claim = read_claim(paths.path)
    facts = observe({**query, "active_first": audit or removing})
    stack, source = facts["stack"], facts["stack"]["pypto_source"]
    stack["claim"] = claim
    names = {stack["release"], *(folder.name for folder in paths.releases())}
    pruning = not audit and len(names) > (query.get("keep_releases") or len(names))
    stack["removable"] = _read_removable(query, facts["cann"]["prefix"], removing or pruning)
    query, remote = {**query, "user": stack["user"]}, query["pypto_remote"]
    if remote and source["checkout"]:
        source["remote_commit"] = remote_commit(Path(source["path"]), remote["url"], remote["ref"], token)
    user_exists = stack["groups"][query["user"]] is not None
    stack["login_pythonpath"] = (
        login_pythonpath(query["user"]) if audit and query["login_hook"] and user_exists else None
    )
    vsix = query["vsix"] if user_exists else None
    stack["editors"] = read_editors(paths.cache / vsix, query["user"]) if vsix else {}
    managed = query.get("hccn", False)
    facts["hccn"] = read_ports(facts["npu"], even_if_unused=managed) if managed or audit else None
    if managed:
        facts["hccn"]["host_networks"] = read_host_networks()
        facts["hccn"]["at_boot"] = [port_at_boot(chip) for chip in range(len(facts["npu"]["pci_devices"]))]
    return facts
