"""Look at all the nodes' ports once, and leave each host its findings and its pings."""

from __future__ import annotations

import json
from collections import defaultdict
from dataclasses import replace

from ..module_utils._model.findings import Facts, Finding
from ..module_utils._model.ports import FINDING, family_of, link_findings
from ..plugin_utils._ansible.action import AscendAction
from ..plugin_utils._ansible.hosts import Hosts
from ..plugin_utils._config.npu_addresses import HAS_NETADDR
from ..plugin_utils._jobs.network.checks import Member, group_findings, live_duplicates, unread_tls
from ..plugin_utils._jobs.network.pings import choose_pings

_ALONE = Finding(
    FINDING, "Nothing was pinged: no other host of this run shares a network with this one.", "Include one.", "warning"
)


def _member(name: str, registered: Facts, auditing: bool) -> Member:
    facts, plan = registered["_ascend_node"]["facts"], {} if auditing else registered.get("_ascend_plan", {})
    steps = plan.get("steps", {})
    applied = registered.get("_ascend_hccn", {}) if "hccn" in steps else {}
    # The verdict comes after any reboot, and has waited for the links.
    judged = registered.get("_ascend_softmax", {}) if {"hccn", "verify"}.intersection(steps) else {}
    ports = judged.get("ports") or applied.get("ports") or (facts["hccn"] or {}).get("ports", [])
    return Member(
        name,
        list(registered["group_names"]),
        facts["npu"]["generation"],
        plan["stack"]["release"] if "cann" in steps else facts["cann"]["version"],
        [port for port in ports if family_of(port)],
        registered["_ascend_survey"]["hccn"]["tls"],
        just_set=bool(applied) and not judged.get("ports"),
    )


class ActionModule(AscendAction):
    _requires_connection = False

    def work(self, task_vars: Facts) -> Facts:
        hosts, auditing = Hosts(self._task, self._templar, task_vars), self._task.args.get("audit", False)
        members, pinging, managed = [], set(), False
        for name in task_vars["ansible_play_batch"]:
            registered = hosts.registered(name)
            # A play may give the role to only some of its hosts.
            if "facts" in registered.get("_ascend_node", {}):
                member = _member(name, registered, auditing)
                members += [member] if member.ports else []
                pinging |= {name} if member.ports and registered["_ascend_survey"]["hccn"]["ping"] else set()
                managed |= registered["_ascend_survey"]["query"]["hccn"]

        found = [(one.name, finding) for one in members for finding in link_findings(one.ports, one.just_set)]
        found += [*group_findings(members), *live_duplicates(members)]
        if not auditing:
            # site.yml has done its part, and cannot plug in a cable.
            found = [(name, replace(finding, severity="warning")) for name, finding in found]
        elif managed and HAS_NETADDR:
            found += [(name, clash.finding) for clash in hosts.address_plan({})[0].clashes() for name in {*clash.hosts}]
        found += [(member.name, finding) for member in members for finding in unread_tls(member)]
        pings = choose_pings(members) if pinging else {}
        found += [(name, _ALONE) for name in pinging if name not in pings]

        shares: dict[str, Facts] = defaultdict(lambda: {"findings": [], "pings": []})
        for name, finding in found:
            shares[name]["findings"].append(finding.as_dict())
        for name in pinging.intersection(pings):
            shares[name]["pings"] = pings[name]
        # Every host is handed this result. As text, a share costs the other hosts nothing.
        return {"shares": {name: json.dumps(share) for name, share in shares.items()}}
