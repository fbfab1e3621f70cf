"""What the plan does with the Python environment."""

import pytest
from ansible_collections.npuops.ascend.plugins.module_utils._model.packages import VENV

from .nodes import Node, files, findings, interpreter, packages_step, wanted

THEIRS = {"python_env": "/home/alice/env"}


def having(cann="9.0.0", arch="aarch64", **packages):
    return Node(arch=arch).with_driver().with_cann(cann).with_packages(**packages)


def test_canns_own_pypto_gets_what_its_first_import_needs():
    node = Node(root=False).with_driver().with_cann("9.1.0")
    assert "pybind11>=2.13.6" in wanted(node.plan())
    node.stack["tools"].update(dict.fromkeys(("make", "native-cmake", "python-headers"), False))
    assert findings(node.plan())["build-tools-missing"]["fix"].endswith("install cmake make python3.11-dev")


@pytest.mark.parametrize(("torch_npu", "torch"), [("2.10.0.post4", "2.10.0"), ("2.11.0", "2.11.0+cpu")])
def test_on_aarch64_the_cpu_build_is_named_once_the_index_has_the_cuda_one(torch_npu, torch):
    assert f"torch=={torch}" in wanted(Node().plan(cann_version="9.1.0", torch_npu_version=torch_npu))


@pytest.mark.parametrize(("driver", "checked"), [("25.5.0", False), ("25.5.1", True)])
def test_pypto_is_not_run_on_a_driver_below_its_floor(driver, checked):
    plan = Node().with_driver(driver, "7.8.0.5.216").plan(cann_version="9.1.0")
    warned = any("PyPTO needs driver 25.5.1" in finding["cause"] for finding in plan["findings"])
    assert ("pypto" in plan["verify"]["checks"], warned) == (checked, not checked)


@pytest.mark.parametrize(
    ("packages", "pins", "kept"),
    [
        ({"torch": "2.7.1", "torch_npu": "2.7.1.post4"}, {}, ["torch==2.7.1", "torch_npu==2.7.1.post4"]),
        ({"torch": "2.7.1"}, {}, ["torch==2.7.1", "torch_npu==2.7.1.post4"]),
        ({"torch": "2.7.1", "torch_npu": "2.7.1.post8"}, {}, ["torch==2.7.1", "torch_npu==2.7.1.post8"]),
        ({"torch": "2.7.1", "torch_npu": "2.7.1"}, {}, ["torch==2.7.1", "torch_npu==2.7.1.post4"]),
        ({"torch": "2.7.1", "torch_npu": "2.7.1.post4"}, {"torch_version": "2.8.0"}, ["torch_npu==2.8.0.post4"]),
        ({"mindspore": "2.10.0"}, {"mindspore_version": "auto"}, ["mindspore==2.10.0"]),
        ({"pypto": "0.2.5"}, {}, ["pypto==0.2.5"]),
    ],
)
def test_in_anothers_environment_only_a_pin_replaces_what_works(packages, pins, kept):
    node = having(**packages)
    node.frameworks["half_installed"] = ["~x"]  # so that the step shows
    node.stack["environment_health"]["damaged"] = {"pypto": ["x is missing"]} if "pypto" in packages else {}
    assert set(kept) <= set(wanted(node.plan(**THEIRS, **pins)))


def test_a_torch_of_anothers_that_no_torch_npu_fits_is_not_replaced_unasked():
    assert list(findings(having(torch="2.2.0").plan(**THEIRS))) == ["version-unknown"]


@pytest.mark.parametrize(
    ("have", "cuda", "torch"),
    [("2.7.1", False, "torch==2.7.1"), ("2.7.1a0+git1", False, "torch==2.7.1a0"), ("2.7.1", True, "torch==2.7.1+cpu")],
)
def test_anothers_cpu_build_needs_no_suffix(have, cuda, torch):
    node = having(arch="x86_64", torch=have)
    node.frameworks["torch_for_cuda"] = cuda
    assert torch in wanted(node.plan(**THEIRS))


def test_anothers_pypto_is_left_out_where_none_is_paired():
    assert "pypto" not in having("8.2.RC1", pypto="0.2.5").plan(**THEIRS)["verify"]["checks"]


def test_a_cpu_node_keeps_anothers_older_torch_and_pypto():
    plan = Node(None).with_packages(torch="2.6.0", pypto="0.1.2").plan(chip="none", **THEIRS)
    assert not {"frameworks", "pypto"} & plan["steps"].keys()


def test_damage_in_anothers_environment_is_repaired_from_the_catalogs_wheel_and_named():
    node = Node(arch="x86_64").converged()
    node.frameworks["distributions"]["torch"] = "2.8.0+cpu"
    damaged = {name: [f"/{name}/x.py is missing"] for name in ("torch", "pypto", "te")}
    node.stack["environment_health"]["damaged"] = damaged
    plan = node.plan(**THEIRS)
    step = plan["steps"]["frameworks"]
    assert (step["repairs"], step["te_damaged"], plan["steps"]["pypto"]["repairs"]) == (["torch"], ["te"], ["pypto"])
    assert files(plan) == [step["wheels"]["torch"]]
    assert "/torch/x.py is missing" in str(node.audit())
    node.stack["environment_health"]["installed_by"] = {"torch": "conda"}
    assert "conda" in findings(node.plan(**THEIRS))["files-damaged"]["fix"]


def test_a_broken_venv_is_replaced_from_the_nodes_python():
    node = Node().converged()
    node.frameworks.update(python=None, made_for="3.11")
    node.stack["environment_health"]["damaged"] = {VENV: ["python does not start"]}
    node.stack["base_python"] = interpreter("3.10.1")
    step = packages_step(node.plan())
    assert (step["number"], step["python_line"], step["adopts"]) == (1, "3.10", False)


def test_anothers_environment_in_use_is_held_without_any_chip_and_ours_is_not():
    node, pins = Node(None).with_packages(torch="2.13.0", pypto="0.2.0"), {"chip": "none", "pypto_version": "0.1.2"}
    node.stack["environment_health"]["users"] = ["process 7 (python) runs from it"]
    assert findings(node.plan(chip="none", **THEIRS)) == findings(node.plan(**pins)) == {}
    assert findings(node.plan(**pins, **THEIRS))["environment-held"]["evidence"] == ["process 7 (python) runs from it"]


def test_only_a_named_base_python_moves_the_environment():
    node = Node().converged()
    node.stack["base_python"] = {**interpreter("3.11.9"), "home": "/opt/py", "executable": "/opt/py/bin/python3"}
    assert node.plan()["steps"] == {}
    assert packages_step(node.plan(base_python="/opt/py/bin/python3"))["python"] == "/opt/py/bin/python3"
    node.stack["base_python"] = None
    assert list(findings(node.plan(base_python="/absent"))) == ["python-unsupported"]


def test_requirements_from_the_catalog_may_have_markers_and_extras():
    node = Node().converged()
    node.frameworks["distributions"]["ray"] = "2.0"
    catalog = {"cann_python": {"packages": ["ray[default]~=2.0", "absent; python_version < '3.8'"]}}
    node.stack["environment_health"]["requires"] = {"ray": ["scipy; extra == 'default'"]}
    assert node.plan(catalog=catalog)["steps"] == {}
    node.stack["environment_health"]["requires"]["ray"].append("aiohttp; extra == 'default'")
    assert "ray[default]~=2.0" in wanted(node.plan(catalog=catalog))


def test_the_drivers_installer_is_left_to_correct_its_default_prefix():
    node = Node()
    for name in ("driver", "cann"):
        node.stack["places"][name]["itself"] = [{"path": "/usr/local/Ascend", "owner": "ops", "mode": "750"}]
    assert findings(node.plan()) == {}
    assert list(findings(node.with_driver().plan())) == ["prefix-permissions"]


def test_an_install_for_all_needs_a_prefix_that_all_can_read():
    node = Node(root=False).with_driver()
    node.stack["groups"]["bob"] = ["HwHiAiUser"]
    node.stack["places"]["cann"]["itself"] = [{"path": "/home/ops/Ascend", "owner": "ops", "mode": "750"}]
    assert "chmod o+rx" in findings(node.plan())["prefix-permissions"]["fix"]


def test_root_does_not_run_a_base_python_that_a_user_can_write():
    node = Node()
    node.stack["base_python"]["exposure"] = "/home/alice can be written by other users"
    assert list(findings(node.plan())) == ["prefix-permissions"]
