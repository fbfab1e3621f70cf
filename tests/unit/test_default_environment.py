"""Which build of the default environment a plan chooses."""

import pytest
from ansible_collections.npuops.ascend.plugins.plugin_utils._config.settings import SettingsError
from ansible_collections.npuops.ascend.plugins.plugin_utils._jobs.rollout.node import staging_plan
from ansible_collections.npuops.ascend.plugins.plugin_utils._plan.layers import LAYERS

from .nodes import Node, chip, findings, packages_step, settings, wanted

RELEASE = "/opt/ascend-stack/releases/9.0.0"


def with_build(node, number, **pins):
    """It becomes the active one."""
    lock = packages_step(Node().plan(**pins))["lock"]
    record = {"lock": "", "file": lock, "pins": {}, "installed": {"scipy": "1.0"}, "keeps": {}, "release": "9.0.0"}
    record["python"], node.venv = "Python 3.11 in /usr", f"{RELEASE}/builds/{number}/venv"
    node.stack["builds"]["all"].append({"number": number, "venv": node.venv, "record": record, "spare": False})
    node.stack["builds"]["active"] = number
    return node


def test_the_lock_follows_from_the_pins_and_not_from_what_a_node_has():
    node = with_build(Node().converged(), 1, torch_version="2.9.0")
    node.frameworks["distributions"].update(torch="2.9.0", torch_npu="2.9.0.post2")
    assert "frameworks" not in node.plan(torch_version="2.9.0")["steps"]
    assert packages_step(node.plan())["lock"] == packages_step(Node().plan())["lock"]


def test_a_busy_node_gets_a_new_build_and_its_scripts_wait_for_the_check():
    node = with_build(Node().converged(), 1)
    node.npu["chips"][0] = chip(0, busy=True)
    plan = node.plan(python_packages=["humanize"])
    assert (findings(plan), plan["risk"]["in_place"], plan["steps"]["env_scripts"]["files"]) == ({}, {}, [])
    assert "humanize: absent -> humanize" in plan["report"]["changes"]
    assert f"{RELEASE}/builds/2/venv/bin" in plan["verify"]["trial"]["scripts"]["env_setup.sh"]["content"]


def test_a_rollout_drains_no_node_only_to_remove_an_old_build():
    node = Node().converged()
    node.stack["builds"]["all"].append({"number": 1, "venv": "", "record": None, "spare": True})
    assert node.plan()["report"]["changes"] == ["old builds of default: 1 -> removed"]
    plan = staging_plan(*node.inputs(), LAYERS, [], False)
    assert (plan["rollout"]["waits"], plan["steps"], plan["report"]["status"]) == (False, {}, "verified")
    assert staging_plan(*node.inputs(python_packages=["humanize"]), LAYERS, [], False)["rollout"]["waits"]


def test_going_back_takes_the_earlier_build_and_drift_takes_a_new_one():
    node = with_build(with_build(Node().converged(), 1), 2, python_packages=["humanize"])
    assert packages_step(node.plan())["number"] == 1
    node.frameworks["distributions"]["scipy"] = "2.0"
    assert packages_step(node.plan(python_packages=["humanize"]))["number"] == 3
    assert "scipy: found 2.0; wanted 1.0" in str(node.audit(python_packages=["humanize"]))


@pytest.mark.parametrize(
    ("scope", "pypto"), [(LAYERS, "pypto==0.1.2"), (["pypto"], "pypto==0.1.2"), (["frameworks"], "pypto==0.2.0")]
)
def test_pypto_moves_only_with_its_own_layer(scope, pypto):
    plan = with_build(Node().converged(), 1).plan(scope, pypto_version="0.1.2", jupyter_kernel=True)
    assert [one for one in wanted(plan) if one.startswith("pypto")] == [pypto]


def test_a_run_without_the_frameworks_leaves_the_active_build():
    plan = with_build(Node().converged(), 1).plan(["env_scripts"], torch_version="2.9.0")
    assert (plan["stack"]["environment"], plan["stack"]["trial"]) == (f"{RELEASE}/builds/1/venv", None)
    assert "frameworks role first" in Node().with_driver().with_cann().plan(["pypto"])["blockers"]


@pytest.mark.parametrize(("passed", "switches"), [(True, False), (None, True)])
def test_a_build_that_this_run_cannot_check_takes_the_place_of_no_proven_one(passed, switches):
    node = with_build(Node().converged(), 1)
    node.stack["verification"]["passed"] = passed
    plan = node.plan(["frameworks"], torch_version="2.9.0", mpi="source")
    assert (bool(plan["verify"]["trial"]), "environment-staged" in findings(plan, "warning")) == (
        switches,
        not switches,
    )


def test_vllm_selects_the_default_environments_row():
    plan = Node().plan(vllm_version="0.13.0")
    assert {"vllm_ascend==0.13.0", "torch_npu==2.8.0.post2"} <= set(wanted(plan))
    assert (plan["stack"]["release"], "triton" in plan["verify"]["checks"]) == ("8.5.0", True)


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        ({"python_env": "/env", "python_packages": ["a"]}, "ascend_python_env takes its place"),
        ({"vllm_model": "/models/a"}, "ascend_vllm_version is not"),
        ({"vllm_version": "0.13.0", "torch_version": "2.9.0"}, "In the default environment, vllm-ascend 0.13.0 needs"),
        ({"environments": {"default": {}}}, "has the name default"),
        ({"python_packages": "a b"}, "is not a list"),
    ],
)
def test_what_cannot_be_meant_is_refused(values, cause):
    with pytest.raises(SettingsError, match=cause):
        settings(**values)
