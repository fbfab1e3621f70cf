"""Forty bare hosts in one run, with two pins and both chips, and what the origin sent for them."""

import json
import tempfile
from pathlib import Path

from tests.lab import hosts, mirror, paths
from tests.playbook import ROOT

from . import _lab
from ._figures import Figure
from ._runs import played

PINS = {"a2": "8.5.0", "a3": "9.0.0"}
# The hosts share the controller's cores, so even sudo can take longer than Ansible's 10 s.
PATIENCE = {"ANSIBLE_TIMEOUT": "300"}


def _inventory(folder):
    members = {
        name: {"lab_host": host.number, "ascend_cann_version": PINS[host.model]} for name, host in hosts.FLEET.items()
    }
    (folder / "hosts.json").write_text(json.dumps({"fleet": {"hosts": members, "vars": {"lab_clone": str(ROOT)}}}))
    (folder / "group_vars").symlink_to(ROOT / "tests/lab/inventory/group_vars")
    return folder / "hosts.json"


def measure():
    _lab.fresh(*hosts.FLEET)
    with tempfile.TemporaryDirectory() as folder:
        run = played([_inventory(Path(folder))], "fleet", sample_every=2, env=PATIENCE)
    needed = {name for host in hosts.FLEET for name in hosts.run(host, "ls /opt/ascend-stack/cache").stdout.split()}
    distinct = sum((paths.MIRROR / name).stat().st_size for name in needed)
    served = [request for request in mirror.requests() if request["status"] < 400]
    sent, refused = sum(request["bytes"] for request in served), len(mirror.requests()) - len(served)
    _lab.remove(*hosts.FLEET)
    yield Figure(f"of {len(hosts.FLEET)} hosts not verified", len(hosts.FLEET) - run.statuses.count("verified"), "", 0)
    yield Figure("the run", run.seconds / 60, "min")
    yield Figure("the controller's processes together", run.total_mb, "MB")
    yield Figure(f"the {len(needed)} distinct files that the hosts hold", distinct, "bytes")
    yield Figure("from the origin", sent, "bytes", distinct)
    yield Figure("requests for a file that the origin lacks", refused, "", len(needed))
