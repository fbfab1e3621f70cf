"""Write hccl.json on the controller, for all hosts of the play or not at all."""

from __future__ import annotations

import json
from ipaddress import IPv4Address
from pathlib import Path

from ..module_utils._base.files import read_text, write_text
from ..module_utils._model.findings import Facts, StepError
from ..plugin_utils._ansible.action import AscendAction
from ..plugin_utils._ansible.hosts import Hosts
from ..plugin_utils._config.conversions import NONE
from ..plugin_utils._config.npu_addresses import VARIABLES, Declared, plan_ports
from ..plugin_utils._jobs.network.rank_table import Server, rank_table


def _host_ip(text: object) -> str | None:
    try:
        address = IPv4Address(str(text).strip())
    except ValueError:
        return None
    return None if address.is_loopback else str(address)


class ActionModule(AscendAction):
    _requires_connection = False

    def work(self, task_vars: Facts) -> Facts:
        hosts, alive = Hosts(self._task, self._templar, task_vars), set(task_vars["ansible_play_hosts"])
        servers, unread = [], []
        for name in sorted(task_vars["ansible_play_hosts_all"]):
            variables = hosts.variables(name, [*VARIABLES, "ansible_host"])
            try:
                declared = Declared.read(variables)
                planned = plan_ports(declared)
            except StepError as error:
                raise StepError(error.finding.id, f"{name}: {error.finding.cause}", error.finding.fix) from None
            if declared.chip != NONE and name not in alive:
                unread.append(name)
            elif declared.chip != NONE:
                host_ip, node = _host_ip(variables.get("ansible_host", name)), hosts.registered(name)["_ascend_ranks"]
                servers.append(Server(name, declared.hccn_index, host_ip, planned, **node["node"]))
        table = rank_table(servers, unread)
        path = Path(self.settings(task_vars).report_path, "hccl.json")
        before, after = read_text(path), json.dumps(table, indent=2) + "\n"
        if before != after and not self._task.check_mode:
            try:
                write_text(path, after)
            except OSError as error:
                cause = f"{path} cannot be written: {error.strerror}."
                raise StepError("invalid-setting", cause, "Set ascend_report_path to a folder of your own.") from error
        ranks = sum(len(server.ports) for server in servers)
        summary = f"{path}: version {table['version']}, {len(servers)} servers, {ranks} ranks"
        diff = {"diff": {"before": before, "after": after}} if self._task.diff else {}
        return {"changed": before != after, "path": str(path), "summary": summary, **diff}
