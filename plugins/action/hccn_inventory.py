"""Stop the run if the inventory's NPU addresses are at fault, whichever hosts are in it."""

from __future__ import annotations

from ..module_utils._model.results import TaskResult
from ..module_utils._model.typing_forms import Json
from ..plugin_utils._ansible.action import AscendAction
from ..plugin_utils._ansible.arguments import NoArguments
from ..plugin_utils._ansible.hosts import Hosts
from ..plugin_utils._ansible.registered import Registered
from ..plugin_utils._config.npu_addresses import HAS_NETADDR
from ..plugin_utils._config.settings import SettingsError
from ..plugin_utils._plan.layers import with_specs


class Result(TaskResult, total=False):
    checked: bool
    play: str


class ActionModule(AscendAction[NoArguments]):
    takes = NoArguments
    _requires_connection = False

    def work(self, task_vars: Json) -> Result:
        hosts, batch = Hosts(self, task_vars), task_vars["ansible_play_batch"]
        everyone = task_vars["ansible_play_hosts_all"]
        passed: Result = {"checked": True, "play": hosts.play_id}
        # Under `serial`, each batch hands on the verdict instead of reading the inventory again.
        position = everyone.index(batch[0])
        if position and Registered.on(everyone[position - 1], task_vars).addresses_checked_in == hosts.play_id:
            return passed
        networks, keeping, taking = {}, {}, []
        for host in batch:
            registered = Registered.on(host, task_vars)
            own_plan = registered.plan
            if own_plan and own_plan["hccn"] and registered.facts and (found := registered.facts["hccn"]):
                networks[host] = found["host_networks"]
                # A rollout's nodes change one batch after another, so each both takes and, for a while, keeps.
                sets_ports = any(spec.checks_ports for spec, _step in with_specs(own_plan["steps"]))
                if sets_ports or (own_plan["rollout"] and own_plan["rollout"]["waits"]):
                    taking.append(host)
                if not sets_ports:
                    keeping[host] = found["ports"]
        # Without netaddr, the plan has already stopped every host that needs it.
        if not (networks and HAS_NETADDR):
            return {"checked": False}
        plan, warnings = hosts.address_plan(networks)
        if faults := plan.findings() or plan.still_taken(taking, keeping):
            raise SettingsError(faults)
        return {**passed, "findings": [finding.as_dict() for finding in warnings]}
