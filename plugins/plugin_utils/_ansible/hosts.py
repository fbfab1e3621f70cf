"""Other hosts' variables, for the tasks that run once."""

from __future__ import annotations

from ansible.errors import AnsibleError
from ansible.plugins.action import ActionBase

from ...module_utils._model.findings import Finding
from ...module_utils._model.ports import FINDING
from ...module_utils._model.typing_forms import Json
from ...module_utils._model.wording import some_names
from .._config.npu_addresses import VARIABLES
from .._jobs.network.inventory import AddressPlan


class Hosts:
    """`hostvars` would miss a subnet that is set on the play or the role, and would template whole results."""

    def __init__(self, action: ActionBase, task_vars: Json) -> None:
        task = action._task
        self._task, self._manager, self._task_vars = task, task.get_variable_manager(), task_vars
        self._templar = action._templar.copy_with_new_env()
        self._inventory, self._play = self._manager._inventory, task.get_play()
        self.play_id = str(self._play._uuid)
        matched = self._inventory.get_hosts(self._play.hosts, ignore_limits=True, ignore_restrictions=True)
        self._in_pattern = {host.name for host in matched}.union(task_vars["ansible_play_hosts_all"])

    def variables(self, host: str, names: list[str]) -> Json:
        """As this task would see them on that host, even if --limit leaves it out."""
        context: Json = {}
        if host in self._in_pattern:
            # Without the two lists, each call would match the play's pattern anew.
            context = {"play": self._play, "task": self._task, "_hosts": self._task_vars["ansible_play_batch"]}
            context["_hosts_all"] = self._task_vars["ansible_play_hosts_all"]
        found = self._manager.get_vars(host=self._inventory.get_host(host), **context)
        self._templar.available_variables = found
        return {name: self._templar.template(found[name]) for name in names if found.get(name) is not None}

    def address_plan(self, own_networks: dict[str, dict[str, str]]) -> tuple[AddressPlan, list[Finding]]:
        """Also warns of hosts whose variables need something that this run does not have, such as their facts."""
        plan, unknown = AddressPlan(), {}
        for host in self._task_vars["groups"]["all"]:  # foreign
            try:
                plan.add(host, self.variables(host, VARIABLES), own_networks.get(host))
            except AnsibleError as error:
                unknown[host] = str(error).partition("\n")[0]
        cause = (
            f"The NPU addresses of {some_names(list(unknown))} were not checked for duplicates, "
            "since their variables cannot be worked out in this run."
        )
        fix = "Make their ascend_hccn_* variables independent of facts and of the run."
        return plan, [Finding(FINDING, cause, fix, "warning", list(unknown.values())[:1])] if unknown else []
