"""What an environment's vllm_version selects, and what it refuses."""

import pytest
from ansible_collections.npuops.ascend.plugins.plugin_utils._config.catalog import Catalog
from ansible_collections.npuops.ascend.plugins.plugin_utils._config.settings import SettingsError

from .nodes import Node, files, findings

RELEASES = Catalog().data["vllm"]["releases"]


def plan_of(node, version, **pins):
    return node.plan(environments={"serve": {"ascend_vllm_version": version}}, **{"driver_version": "25.5.1", **pins})


def step_of(node, version):
    plan = plan_of(node, version)
    assert not plan["blockers"]
    return plan["steps"]["environments"]["each"][0]


def refusal(environments, **pins):
    with pytest.raises(SettingsError) as error:
        Node().plan(environments=environments, **pins)
    return str(error.value)


@pytest.mark.parametrize("version", RELEASES)
def test_a_release_selects_its_whole_row(version):
    row, plan = RELEASES[version], plan_of(Node(), version)
    assert not plan["blockers"]
    assert not [one for one in plan["findings"] if "torch_npu" in one["cause"]]
    assert {f"Ascend-cann-{part}_{row['cann']}_linux-aarch64.run" for part in ("toolkit", "nnal")} <= set(files(plan))
    step = plan["steps"]["environments"]["each"][0]
    pinned = {f"vllm=={row['vllm']}", f"vllm_ascend=={version}", f"torch_npu=={row['torch_npu']}"}
    assert pinned <= set(step["inputs"]["requirements"])
    assert step["verify"]["checks"] == ["torch", "vllm", *(["triton"] if version != "0.11.0" else [])]


@pytest.mark.parametrize(
    ("chip", "glibc", "version", "soc", "from_git"),
    [
        ("a2", "2.34", "0.23.0", None, False),
        ("a2", "2.31", "0.23.0", "ascend910b1", False),
        ("a2", "2.34", "0.23.0.post1", "ascend910b1", False),
        ("a3", "2.34", "0.23.0", "ascend910_9391", False),
        ("a3", "2.34", "0.18.0", "ascend910_9391", True),
        ("a3", "2.34", "0.11.0", None, False),
    ],
)
def test_the_plugin_is_compiled_where_the_indexs_wheel_does_not_fit(chip, glibc, version, soc, from_git):
    node = Node(chip)
    node.host["glibc"] = glibc
    _vllm, *plugin = step_of(node, version)["inputs"]["corrections"]["from_source"]
    assert [(one["variables"]["SOC_VERSION"], bool(one["address"])) for one in plugin] == [(soc, from_git)] * bool(soc)


def test_on_x86_64_torchs_companions_are_cpu_builds_too():
    assert set(step_of(Node(arch="x86_64"), "0.18.0")["cpu_builds"]) == {"torchvision", "torchaudio"}
    assert step_of(Node(), "0.18.0")["cpu_builds"] == {}


def test_it_gets_a_python_that_the_release_takes():
    assert step_of(Node(python="3.12.3"), "0.13.0")["python_line"] == "3.11"


@pytest.mark.parametrize(
    ("own", "pins", "said"),
    [
        ({}, {"cann_version": "9.1.0"}, ["CANN 8.5.0, but ascend_cann_version is 9.1.0", "fit: 0.23.0, 0.23.0.post1."]),
        ({"torch_version": "2.9.0"}, {}, ["torch 2.8.0, but its torch_version is 2.9.0", "fit: 0.18.0."]),
        ({"torch_npu_version": "2.7.1"}, {}, ["torch_npu 2.8.0.post2, but", "fit: 0.11.0."]),
        ({"python_version": "3.13"}, {}, ["Python 3.10 to 3.11, but", "No release would fit"]),
        ({"vllm_version": "0.12.0"}, {}, ["does not know", "Choose from 0.11.0, 0.13.0"]),
    ],
)
def test_a_conflicting_pin_is_refused_with_the_releases_that_would_fit(own, pins, said):
    message = refusal({"serve": {"vllm_version": "0.13.0", **own}}, **pins)
    assert [part for part in said if part not in message] == []


def test_two_environments_cannot_need_two_canns():
    message = refusal({"old": {"vllm_version": "0.13.0"}, "new": {"vllm_version": "0.18.0"}})
    assert "the environment old needs 8.5.0" in message and "fit: 0.13.0." in message


def test_a_model_needs_a_server():
    assert "vllm_model but no vllm_version" in refusal({"serve": {"vllm_model": "/models/a"}})


def test_a_node_without_chips_cannot_serve():
    assert "vllm-ascend" in findings(plan_of(Node(None), "0.13.0", chip="none"))["chip-unsupported"]["cause"]
