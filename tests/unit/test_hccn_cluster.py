"""What takes several nodes: the inventory check, the comparisons, the pings and the rank table."""

import json
from dataclasses import replace

import pytest
from ansible_collections.npuops.ascend.plugins.module_utils._model.findings import StepError
from ansible_collections.npuops.ascend.plugins.module_utils._model.ports import link_findings
from ansible_collections.npuops.ascend.plugins.plugin_utils._jobs.network import checks
from ansible_collections.npuops.ascend.plugins.plugin_utils._jobs.network.pings import choose_pings
from ansible_collections.npuops.ascend.plugins.plugin_utils._jobs.network.rank_table import Server, rank_table

from tests.playbook import play

from .nodes import write


def ports(node, count=2, **values):
    usual = {"netmask": "255.255.0.0", "gateway": None, "netdetect": None, "tls": False, "link": "UP", "stored": {}}
    usual["pfc"] = None
    return [{"chip": n, "address": f"10.20.{node}.{n}", "health": "Success", **usual, **values} for n in range(count)]


def member(node, count=2, **values):
    return checks.Member(f"n{node}", ["rack"], "a2", "9.0.0", ports(node, count, **values))


def server(node, generation="a2", pod="0", **values):
    found = ports(node, **values)
    for port in found if generation == "a3" else []:
        port.update(super_pod_id=pod, super_device_id=str(100 * node + port["chip"]))
    return Server(f"n{node}", None, None, [], generation, found, None)


@pytest.mark.parametrize(
    "odd, severity, cause",
    [
        (member(3, tls=True), "error", "TLS is on here, but off for n1,n2 of group rack."),
        (member(3, address=None, stored={"IPv6address": "fd00::1"}), "error", "The address family is IPv6 here"),
        (replace(member(3), cann="8.5.0"), "warning", "CANN is 8.5.0 here, but 9.0.0 for n1,n2"),
    ],
)
def test_the_odd_member_of_a_group_is_named(odd, severity, cause):
    ((name, finding),) = checks.group_findings([member(1), member(2), odd])
    assert (name, finding.id, finding.severity) == ("n3", "hccl-config", severity)
    assert finding.cause.startswith(cause)


def test_a_tie_names_both_and_other_groups_or_chips_are_not_compared():
    odd = member(2, tls=True)
    assert [name for name, _ in checks.group_findings([member(1), odd])] == ["n1", "n2"]
    for apart in (replace(odd, groups=["other"]), replace(odd, generation="a3")):
        assert list(checks.group_findings([member(1), apart])) == []


def test_health_is_not_judged_before_there_is_something_to_probe():
    assert link_findings(ports(1, 2, health="Init")) == []
    (finding,) = link_findings(ports(1, 8, health="Init", netdetect="10.20.0.1"))
    assert "chips 0-7" in finding.cause


def test_a_live_duplicate_names_both_hosts():
    ((_, finding),) = checks.live_duplicates([member(1), replace(member(1), name="twin")])
    assert "chip 0 of n1 and chip 0 of twin" in finding.cause


def test_every_chip_pings_once_and_is_pinged_once_on_its_own_rail():
    pings = [(host, ping) for host, own in choose_pings([member(n, 16) for n in range(50)]).items() for ping in own]
    assert len(pings) == len({ping["address"] for _, ping in pings}) == 800
    assert len({ping["peer_address"] for _, ping in pings}) == 800
    assert all(ping["peer"] != host and ping["peer_chip"] == ping["chip"] for host, ping in pings)


def test_subnets_ping_each_other_only_through_gateways():
    assert choose_pings([member(n, netmask="255.255.255.0") for n in (1, 2)]) == {}
    assert len(choose_pings([member(n, netmask="255.255.255.0", gateway=f"10.20.{n}.254") for n in (1, 2)])) == 2


def test_the_table_of_a2_nodes():
    def devices(node, first):
        return [{"device_id": str(n), "device_ip": f"10.20.{node}.{n}", "rank_id": str(first + n)} for n in (0, 1)]

    assert rank_table([server(10), replace(server(2), host_ip="10.1.0.2")], []) == {
        "status": "completed",
        "version": "1.0",
        "server_count": "2",
        "server_list": [
            {"server_id": "n2", "host_ip": "10.1.0.2", "device": devices(2, 0)},
            {"server_id": "n10", "device": devices(10, 2)},
        ],
    }


def test_ranks_go_by_super_pod_and_then_by_index():
    servers = [replace(server(n, "a3", pod), index=9 - n) for n, pod in enumerate(["10", "2", "10", "2"])]
    table = rank_table(servers, [])
    assert [entry["server_id"] for entry in table["server_list"]] == ["n3", "n1", "n2", "n0"]
    pods = [(pod["super_pod_id"], [one["server_id"] for one in pod["server_list"]]) for pod in table["super_pod_list"]]
    assert pods == [("2", ["n3", "n1"]), ("10", ["n2", "n0"])]
    assert rank_table(servers[::-1], []) == table


@pytest.mark.parametrize(
    "other, message",
    [
        (server(2, "a3"), "generation: a2 for n1; a3 for n2"),
        (server(2, count=16), "chip count: 2 for n1; 16 for n2"),
        (server(2, tls=True), "TLS: off for n1; on for n2"),
        (server(2, address=None), "n2: no IPv4 address on chips 0, 1"),
        (server(2, None), "n2: has no chips"),
        (server(2, "a3", pod=None), "does not place chips 0, 1 in a super pod"),
        (replace(server(2), error="npu-smi shows 7 chips"), "n2: npu-smi shows 7 chips"),
        (replace(server(2), planned=ports(3)), "has 10.20.2.0, but the inventory gives it 10.20.3.0"),
        (replace(server(1), name="twin"), "chip 0 of n1 and chip 0 of twin"),
    ],
)
def test_a_table_that_would_not_work_is_refused(other, message):
    with pytest.raises(StepError, match=message):
        rank_table([server(1), other], [])


def test_the_inventory_check_sees_play_variables_only_where_they_apply(tmp_path):
    """`twin` clashes only through the play's subnet; `apart` has the same index, but is not in the play."""
    read = {
        "_ascend_plan": {"hccn": True, "steps": {"hccn": {}}},
        "_ascend_node": {"packed": json.dumps({"hccn": {"host_networks": {}}})},
    }
    pod = {"first": read, "twin": {"ascend_hccn_index": "{{ 1 - 1 }}"}, "unknown": {"ascend_hccn_index": "{{ nope }}"}}
    shared = {"ascend_hccn_index": 0, "ansible_connection": "local"}
    inventory = {"all": {"vars": shared, "hosts": {"apart": {}}, "children": {"pod": {"hosts": pod}}}}
    own = {"hosts": "{{ ascend_hosts }}", "gather_facts": False, "vars": {"ascend_hccn_subnet": "10.20.0.0/16"}}
    playbook = write(tmp_path / "play.yml", json.dumps([{**own, "tasks": [{"npuops.ascend.hccn_inventory": None}]}]))
    path = write(tmp_path / "hosts.json", json.dumps(inventory))
    outcome = play([path], "first", "-e", "ascend_hosts=pod", playbook=playbook)
    assert outcome.rc == 2
    assert "chip 0 of first and chip 0 of twin" in outcome.output and "apart" not in outcome.output
