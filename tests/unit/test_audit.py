import copy
import re
import time
from html.parser import HTMLParser

import pytest
from ansible_collections.npuops.ascend.plugins.plugin_utils._report import Report, metrics
from ansible_collections.npuops.ascend.plugins.plugin_utils._report import alike as cluster
from ansible_collections.npuops.ascend.plugins.plugin_utils._report import audit_outputs as outputs
from ansible_collections.npuops.ascend.plugins.plugin_utils._report.clock import stamp
from ansible_collections.npuops.ascend.plugins.plugin_utils._report.store import Inventory
from ansible_collections.npuops.ascend.plugins.plugin_utils._report.text import outcome

from .nodes import Node


def summary(result):
    return [(finding["id"], finding["layer"]) for finding in result["findings"] if finding["severity"] == "error"]


def cluster_of(**results):
    report = Report()
    report.expect(results)
    for name, result in results.items():
        report.absorb(name, copy.deepcopy(result))
    cluster.add_group_differences(report.hosts)
    return report


def test_a_converged_node_is_clean():
    result = Node().converged().audit()
    assert (result["findings"], result["report"]["status"]) == ([], "verified")
    assert result["report"]["layers"]["driver"] == dict.fromkeys(("wanted", "on_disk", "running"), "25.5.1")


@pytest.mark.parametrize(
    ("pins", "layer"),
    [
        ({"driver_version": "25.5.0"}, "driver"),
        ({"firmware_version": "7.8.0.7.220"}, "firmware"),
        ({"pypto_version": "0.1.2"}, "pypto"),
    ],
)
def test_drift_from_a_pin_is_named_with_its_layer_even_under_a_job_and_without_a_licence(pins, layer):
    node = Node().converged()
    node.npu["holders"] = [{"kind": "process", "id": "1", "name": "train", "devices": ["/dev/davinci0"]}]
    result = node.audit(accept_eula=False, **pins)
    assert (summary(result), result["report"]["status"]) == ([("version-drift", layer)], "failed")


def test_a_bare_node_lists_its_first_missing_layers_and_not_all_that_follow():
    assert {layer for _, layer in summary(Node().audit())} == {"driver", "firmware", "cann"}


def test_scripts_read_ok_only_where_they_were_compared():
    hosts = cluster_of(bare=Node().audit(), whole=Node().converged().audit()).hosts
    heads, *rows, _totals = (re.split(r"\s{2,}", line.strip()) for line in outputs.table(hosts))
    assert {row[0]: row[heads.index("SCRIPTS")] for row in rows} == {"bare": "-", "whole": "ok"}


def test_a_host_without_an_npu_is_no_fault():
    assert Node(None).audit()["report"]["status"] == "not_started"


def test_the_odd_member_of_a_group_is_named_unless_its_pins_differ():
    usual, odd = Node().converged(), Node().converged()
    odd.npu["driver"].update(version="25.5.2", running_version="25.5.2")
    hosts = cluster_of(a=usual.audit(), b=usual.audit(), c=odd.audit(), d=odd.audit(driver_version="25.5.2")).hosts
    drift = {
        name: [one["cause"] for one in host["findings"] if one["id"] == "group-drift"] for name, host in hosts.items()
    }
    assert drift == {
        "a": [],
        "b": [],
        "c": ["For driver, this node has 25.5.2, but 2 of the 3 members of group rack have 25.5.1."],
        "d": [],
    }


def test_a_thousand_nodes_fit_on_a_screen_with_the_worst_first():
    good, bad = Node().converged().audit(), Node().converged().audit(driver_version="25.5.2")
    report = cluster_of(**{f"n{number}": bad if number == 500 else good for number in range(1000)})
    lines = outputs.table(report.hosts)
    assert [line.split()[:2] for line in lines[1:3]] == [["n500", "failed"], ["n0,n1,n2", "+996"]]
    assert "25.5.1!" in lines[1]
    assert len(outcome(report.hosts, lines).splitlines()) < 12


def test_a_thousand_different_faults_are_cut_short():
    report = cluster_of()
    for number in range(1000):
        report.expect([f"lost{number}"])
        report.fail(f"lost{number}", f"task {number}", [{}], explained=False)
    report.expect(["other"])
    report.lose("other", "refused")
    text = outcome(report.hosts, outputs.table(report.hosts))
    assert "995 more findings" in text and "[unreachable] on other" in text
    assert len(text.splitlines()) < 50


def test_a_nodes_text_stays_text_in_the_page_and_the_metrics():
    hostile = '<script>alert("x")</script>{{ 1/0 }}\\'
    node = Node().converged()
    node.npu["chips"][0].update(health="Warning", faults=[hostile])
    hosts = cluster_of(**{hostile: node.audit()}).hosts
    tags, text = [], []
    parser = HTMLParser()
    parser.handle_starttag, parser.handle_data = lambda tag, _: tags.append(tag), text.append
    parser.feed(outputs.page(hosts))
    assert not {"script", "link", "img"} & set(tags)
    assert "".join(text).count(hostile) == 3
    written = metrics.merged("", hosts, Inventory({}))
    assert r'{host="<script>alert(\"x\")</script>{{ 1/0 }}\\",status="verified"} 1' in written
    assert metrics.merged(written, {}, Inventory({hostile: None})).count("host=") == written.count("host=")


def test_a_limited_audit_still_sees_that_its_host_differs_from_the_group():
    odd = Node().converged()
    odd.npu["driver"].update(version="25.5.2", running_version="25.5.2")
    earlier = cluster_of(a=Node().converged().audit(), b=Node().converged().audit()).hosts
    hosts = cluster_of(c=odd.audit()).hosts
    cluster.add_group_differences(hosts, earlier)
    assert "group-drift" in [finding["id"] for finding in hosts["c"]["findings"]]


def test_the_table_and_the_metrics_date_the_verdict_and_name_what_is_wanted():
    result, checked = Node().converged().audit(driver_version="25.5.2"), int(time.time()) - 5 * 3600
    result["report"]["verification"]["time"] = stamp(checked)
    hosts = cluster_of(a=result).hosts
    assert outputs.table(hosts)[1].endswith(" 5 h")
    assert {
        f'ascend_node_verification_timestamp_seconds{{host="a"}} {checked}',
        'ascend_node_layer_wanted{host="a",layer="driver",version="25.5.2"} 1',
        'ascend_node_group{host="a",group="rack"} 1',
        'ascend_node_info{host="a",chip="a2",inventory=""} 1',
    } <= set(metrics.merged("", hosts, Inventory({})).splitlines())
