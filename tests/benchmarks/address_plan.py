"""Planning the NPU addresses of nodes with 16 chips. Two sizes show how the time grows."""

import json
import subprocess
import tempfile
import time
from pathlib import Path

from ansible_collections.npuops.ascend.plugins.filter.hccn_plan import hccn_plan

from tests.playbook import ROOT, clean_environment, command

from ._figures import Figure

SHARED = {"ascend_hccn_subnet": "10.20.0.0/16", "ascend_hccn_gateway": "10.20.0.1"}
COUNT = "addresses={{ (hostvars | npuops.ascend.hccn_plan).values() | map('length') | sum }}"
TASKS = {
    "the filter in a playbook": {"ansible.builtin.debug": {"msg": COUNT}},
    "site.yml's inventory check": {"npuops.ascend.hccn_inventory": None, "register": "_ascend_addresses"},
}
# What the tasks before the check would have left on the one host that runs.
READ = {
    "_ascend_plan": {"hccn": True, "steps": {"hccn": {}}},
    "_ascend_node": {"packed": json.dumps({"hccn": {"host_networks": {}}})},
}


def _through_playbook(nodes, task):
    hosts = {f"node{index}": {"ascend_hccn_index": index} for index in range(nodes)}
    hosts["node0"].update(READ)
    with tempfile.TemporaryDirectory() as folder:
        inventory, playbook = Path(folder, "hosts.json"), Path(folder, "play.yml")
        inventory.write_text(json.dumps({"all": {"hosts": hosts, "vars": {**SHARED, "ansible_connection": "local"}}}))
        playbook.write_text(json.dumps([{"hosts": "all", "gather_facts": False, "tasks": [task]}]))
        words = command([inventory], "node0", "-v", playbook=playbook)
        start = time.perf_counter()
        output = subprocess.check_output(words, cwd=ROOT, env=clean_environment(), stdin=subprocess.DEVNULL, text=True)
        seconds = time.perf_counter() - start
    assert f"addresses={16 * nodes}" in output or "checked: true" in output, output
    return seconds


def measure():
    for nodes in (100, 1000):
        start = time.perf_counter()
        plan = hccn_plan({f"node{index}": {**SHARED, "ascend_hccn_index": index} for index in range(nodes)})
        seconds = time.perf_counter() - start
        assert len({port["address"] for ports in plan.values() for port in ports}) == 16 * nodes
        yield Figure(f"{nodes:,} nodes, the filter alone", seconds, "s")
        for what, task in TASKS.items():
            yield Figure(f"{nodes:,} nodes, {what}", _through_playbook(nodes, task), "s")
