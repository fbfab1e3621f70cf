"""Tasks' results, handed to the report's callback as Ansible would hand them."""

import copy
import runpy
from types import SimpleNamespace

from ansible.inventory.manager import InventoryManager
from ansible.parsing.dataloader import DataLoader
from ansible.playbook.play import Play
from ansible.vars.manager import VariableManager

from .nodes import ROOT


def _result(event):
    role = event.get("role") and SimpleNamespace(get_name=lambda include_role_fqcn: event["role"])
    action = event["action"] if "." in event["action"] else f"npuops.ascend.{event['action']}"
    task = SimpleNamespace(action=action, name=event["action"], run_once=event.get("run_once", False), _role=role)
    return SimpleNamespace(
        _host=SimpleNamespace(name=event["host"]), _task=task, _result=copy.deepcopy(event["result"])
    )


def replay(folder, kind, hosts, events, limit=None, killed=False):
    """The reports go to `folder`. All `hosts` are in the group `rack`."""
    (folder / "hosts.ini").write_text("\n".join(["[rack]", *hosts]))
    loader = DataLoader()
    inventory = InventoryManager(loader, [str(folder / "hosts.ini")])
    variables = {"_ascend_reported": kind, "ascend_report_path": str(folder), "ansible_check_mode": False}
    variables.update(ascend_audit_textfile=str(folder / "audit.prom"), ansible_inventory_sources=[])
    play = Play.load({"hosts": limit or "all", "vars": variables}, VariableManager(loader, inventory), loader)
    callback = runpy.run_path(str(ROOT / "playbooks/callback_plugins/ascend_report.py"))["CallbackModule"]()
    callback.v2_playbook_on_play_start(play)
    for event in events:
        getattr(callback, f"v2_runner_on_{event.get('ends', 'ok')}")(_result(event))
        callback.v2_playbook_on_task_start(None, False)
    if not killed:
        callback.v2_playbook_on_stats(SimpleNamespace(failures={}, dark={}, processed=hosts))
