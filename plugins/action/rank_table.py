"""Write hccl.json on the controller, for all hosts of the play or not at all."""

from __future__ import annotations

import json
from ipaddress import IPv4Address
from pathlib import Path

from ..module_utils._base.files import read_text, write_text
from ..module_utils._model.findings import StepError
from ..module_utils._model.results import TaskResult
from ..module_utils._model.typing_forms import Json
from ..module_utils._model.wording import counted
from ..plugin_utils._ansible.action import AscendAction
from ..plugin_utils._ansible.arguments import NoArguments
from ..plugin_utils._ansible.hosts import Hosts
from ..plugin_utils._ansible.registered import Registered
from ..plugin_utils._config.conversions import NONE
from ..plugin_utils._config.npu_addresses import VARIABLES, Declared, plan_ports
from ..plugin_utils._jobs.network.rank_table import Server, rank_table


def _host_ip(text: object) -> str | None:
    try:
        address = IPv4Address(str(text).strip())
    except ValueError:
        return None
    return None if address.is_loopback else str(address)


class Result(TaskResult, total=False):
    path: str
    summary: str
    diff: dict[str, str]


class ActionModule(AscendAction[NoArguments]):
    takes = NoArguments
    _requires_connection = False

    def work(self, task_vars: Json) -> Result:
        hosts, alive = Hosts(self, task_vars), set(task_vars["ansible_play_hosts"])
        servers, unread = [], []
        for name in sorted(task_vars["ansible_play_hosts_all"]):
            variables = hosts.variables(name, [*VARIABLES, "ansible_host"])
            try:
                declared = Declared.read(variables)
                planned = plan_ports(declared)
            except StepError as error:
                raise StepError(error.finding.id, f"{name}: {error.finding.cause}", error.finding.fix) from None
            if declared.chip == NONE:
                continue
            if name in alive and (node := Registered.on(name, task_vars).ranks):
                host_ip = _host_ip(variables.get("ansible_host", name))
                servers.append(Server(name, declared.hccn_index, host_ip, planned, **node))
            else:
                unread.append(name)
        table = rank_table(servers, unread)
        path = Path(self.settings(task_vars).report_path, "hccl.json")
        before, after = read_text(path), json.dumps(table, indent=2) + "\n"
        if before != after and not self.check_mode:
            try:
                write_text(path, after)
            except OSError as error:
                cause = f"{path} cannot be written: {error.strerror}."
                raise StepError("invalid-setting", cause, "Set ascend_report_path to a folder of your own.") from error
        ranks = sum(len(server.ports) for server in servers)
        summary = f"{path}: version {table['version']}, {counted(len(servers), 'server')}, {counted(ranks, 'rank')}"
        result: Result = {"changed": before != after, "path": str(path), "summary": summary}
        return {**result, "diff": {"before": before, "after": after}} if self._task.diff else result
