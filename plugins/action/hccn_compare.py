"""Look at all the nodes' ports once, and leave each host its findings and its pings."""

from __future__ import annotations

import json
from collections import defaultdict
from dataclasses import replace
from typing import Annotated, TypedDict

from ..module_utils._model.facts import NodeFacts
from ..module_utils._model.findings import Finding
from ..module_utils._model.ports import FINDING, family_of, link_findings
from ..module_utils._model.query import Survey
from ..module_utils._model.results import Plan
from ..module_utils._model.steps import Steps
from ..module_utils._model.typing_forms import Json
from ..plugin_utils._ansible.action import AscendAction
from ..plugin_utils._ansible.arguments import Default
from ..plugin_utils._ansible.hosts import Hosts
from ..plugin_utils._ansible.registered import Registered
from ..plugin_utils._config.npu_addresses import HAS_NETADDR
from ..plugin_utils._jobs.network.checks import Member, group_findings, live_duplicates, unread_tls
from ..plugin_utils._jobs.network.pings import choose_pings
from ..plugin_utils._jobs.network.share import Share, empty_share
from ..plugin_utils._plan.layers import cann, verify, with_specs

_ALONE = Finding(
    FINDING,
    "Nothing was pinged: no other host of this run shares a network with this one.",
    "Run again with a host of the same subnet, or with one that a gateway leads to.",
    "warning",
)


class Arguments(TypedDict):
    audit: Annotated[bool, Default(False)]


class Result(TypedDict):
    shares: dict[str, str]


def _member(name: str, registered: Registered, survey: Survey, facts: NodeFacts, plan: Plan | None) -> Member:
    """The node as its plan has left it. Results of steps that the plan lacks are an earlier role's or play's."""
    steps: Steps = plan["steps"] if plan else {}
    sets_ports = any(spec.checks_ports for spec, _step in with_specs(steps))
    applied = registered.ports_as_set if sets_ports else []
    # The verdict comes after any reboot, and has waited for the links.
    judged = registered.ports_as_verified if sets_ports or verify.SPEC.name in steps else []
    ports = judged or applied or (facts["hccn"]["ports"] if facts["hccn"] else [])
    return Member(
        name,
        registered.groups,
        facts["npu"]["generation"],
        plan["stack"]["release"] if plan and cann.SPEC.name in steps else facts["cann"]["version"],
        [port for port in ports if family_of(port)],
        survey["hccn"]["tls"],
        just_set=bool(applied) and not judged,
    )


class ActionModule(AscendAction[Arguments]):
    takes = Arguments
    _requires_connection = False

    def work(self, task_vars: Json) -> Result:
        auditing = self.arguments["audit"]
        members: list[Member] = []
        pinging: set[str] = set()
        managed = False
        for name in task_vars["ansible_play_batch"]:
            registered = Registered.on(name, task_vars)
            # A play may give the role to only some of its hosts.
            if (survey := registered.survey) and (facts := registered.facts):
                member = _member(name, registered, survey, facts, None if auditing else registered.plan)
                members += [member] if member.ports else []
                pinging |= {name} if member.ports and survey["hccn"]["ping"] else set()
                managed |= survey["query"]["hccn"]

        found = [(one.name, finding) for one in members for finding in link_findings(one.ports, one.just_set)]
        found += [*group_findings(members), *live_duplicates(members)]
        if not auditing:
            # site.yml has done its part, and cannot plug in a cable.
            found = [(name, replace(finding, severity="warning")) for name, finding in found]
        elif managed and HAS_NETADDR:
            clashes = Hosts(self, task_vars).address_plan({})[0].clashes()
            found += [(name, clash.finding) for clash in clashes for name in {*clash.hosts}]
        found += [(member.name, finding) for member in members for finding in unread_tls(member)]
        pings = choose_pings(members) if pinging else {}
        found += [(name, _ALONE) for name in pinging if name not in pings]

        shares: dict[str, Share] = defaultdict(empty_share)
        for name, finding in found:
            shares[name]["findings"].append(finding.as_dict())
        for name in pinging.intersection(pings):
            shares[name]["pings"] = pings[name]
        # Every host is handed this result. As text, a share costs the other hosts nothing.
        return {"shares": {name: json.dumps(share) for name, share in shares.items()}}
