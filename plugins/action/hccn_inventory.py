"""Stop the run if the inventory's NPU addresses are at fault, whichever hosts are in it."""

from __future__ import annotations

from ..module_utils._model.findings import Facts
from ..plugin_utils._ansible.action import AscendAction
from ..plugin_utils._ansible.hosts import Hosts
from ..plugin_utils._config.npu_addresses import HAS_NETADDR
from ..plugin_utils._config.settings import SettingsError


class ActionModule(AscendAction):
    _requires_connection = False

    def work(self, task_vars: Facts) -> Facts:
        hosts, batch = Hosts(self._task, self._templar, task_vars), task_vars["ansible_play_batch"]
        everyone = task_vars["ansible_play_hosts_all"]
        passed = {"checked": True, "play": self._task.get_play()._uuid}
        # Under `serial`, each batch hands on the verdict instead of reading the inventory again.
        position = everyone.index(batch[0])
        earlier = hosts.registered(everyone[position - 1]).get("_ascend_addresses", {}) if position else {}
        if earlier.get("play") == passed["play"]:
            return passed
        networks, keeping, taking = {}, {}, []
        for host in batch:
            registered = hosts.registered(host)
            own_plan = registered.get("_ascend_plan", {})
            if own_plan.get("hccn"):
                found = registered["_ascend_node"]["facts"]["hccn"]
                networks[host] = found["host_networks"]
                # A rollout's nodes change one batch after another, so each both takes and, for a while, keeps.
                if "hccn" in own_plan["steps"] or own_plan.get("rollout", {}).get("waits"):
                    taking.append(host)
                if "hccn" not in own_plan["steps"]:
                    keeping[host] = found["ports"]
        # Without netaddr, the plan has already stopped every host that needs it.
        if not (networks and HAS_NETADDR):
            return {"checked": False}
        plan, warnings = hosts.address_plan(networks)
        if faults := plan.findings() or plan.still_taken(taking, keeping):
            raise SettingsError(faults)
        return {**passed, "findings": [finding.as_dict() for finding in warnings]}
