"""When Huawei's container runtime is installed, and when that is refused."""

import pytest
from ansible_collections.npuops.ascend.plugins.plugin_utils._jobs.bundle.declared import declared_need

from .nodes import Node, chip, files, findings, settings

NO_RUNTIME = {"has_engine": True, "version": None, "engine": None, "in_effect": False, "other_default": None}
INSTALLED = {**NO_RUNTIME, "version": "26.1.0", "engine": "docker", "in_effect": True}
FILE = "Ascend-docker-runtime_26.1.0_linux-aarch64.run"


def planned(found, **pins):
    node = Node().converged()
    node.npu["chips"][0] = chip(0, busy=True)
    node.stack["container_runtime"] = found
    return node.plan(**{"container_runtime": "docker", **pins})


@pytest.mark.parametrize("found", [NO_RUNTIME, {**INSTALLED, "version": "26.0.1"}, {**INSTALLED, "in_effect": False}])
def test_a_busy_node_gets_it_or_its_repair_and_no_new_check(found):
    plan = planned(found)
    assert (list(plan["steps"]), list(files(plan))) == (["container_runtime"], [FILE])


def test_one_that_is_in_effect_is_left_alone():
    assert planned(INSTALLED)["steps"] == {}


@pytest.mark.parametrize(
    ("found", "pins", "cause"),
    [
        (NO_RUNTIME, {"accept_eula": False}, "licence"),
        ({**NO_RUNTIME, "has_engine": False}, {}, "does not have"),
        ({**INSTALLED, "in_effect": False}, {"container_runtime": "containerd"}, "only one engine"),
        (NO_RUNTIME, {"container_runtime": "containerd", "container_runtime_version": "26.0.1"}, "runc"),
    ],
)
def test_what_would_go_wrong_is_refused_first(found, pins, cause):
    plan = planned(found, **pins)
    assert plan["steps"] == {} and cause in str(findings(plan))


def test_a_bundle_carries_it():
    declared = settings(chip="a2", arch="aarch64", python_version="3.11", container_runtime="Docker")
    assert FILE in [one.name for one in declared_need(declared).artifacts]
