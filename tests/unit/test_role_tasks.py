"""Every task of every role, rendered with real plans. A misspelt key or option in YAML fails here."""

import functools

import pytest
from ansible_collections.npuops.ascend.plugins.module_utils._model.steps import RunOptions
from ansible_collections.npuops.ascend.plugins.plugin_utils._ansible.registered import pack
from ansible_collections.npuops.ascend.plugins.plugin_utils._jobs.rollout.node import staging_plan
from ansible_collections.npuops.ascend.plugins.plugin_utils._plan import make_plan, make_uninstall_plan
from ansible_collections.npuops.ascend.plugins.plugin_utils._plan.layers import LAYERS

from .nodes import ROOT, Node
from .role_walk import Walk, documented_options, interface, leaves, tasks_in
from .shapes import example, hints_of
from .test_container_runtime import NO_RUNTIME
from .test_golden import SITUATIONS
from .test_kubernetes import ON, in_cluster, serving

ROLES = ROOT / "roles"
VENV = {"name": "venv of 8.5.0", "layer": "frameworks", "release": "8.5.0", "ours": True, "users": []}
VENV.update(disturbs_jobs=True, in_release_folder=True, needs_host=False)


def new_dnf_node():
    node = Node()
    node.host["package_manager"] = "dnf"
    node.stack["user_files"]["dnf_hold"]["block"] = True
    node.stack.update(editors={"code": False}, tools={**node.stack["tools"], "gcc": False, "kernel-headers": False})
    return node


def without_headers():
    node = Node()
    node.stack["tools"]["kernel-headers"] = False
    return node


def with_old_release():
    node = Node().converged()
    node.stack["removable"] = {"previous": None, "releases": {"8.5.0": None, "9.0.0": None}, "parts": [VENV]}
    (hook,) = node.plan(login_hook=True)["steps"]["env_scripts"]["user_files"]
    node.stack["user_files"]["hook"].update(content=hook["content"], block=False)
    return node


def never_checked():
    node = Node().converged()
    node.stack["verification"]["passed"] = None
    return node


def for_handing_over():
    node, file = Node(), {"path": "/etc/a", "state": "absent", "writable": True}
    slurm = {"version": "24.05.1", "resource": "npu", "chips": 8, "prolog": "/etc/b", "kept": [], "files": [file]}
    node.stack.update(cdi=[file], slurm=slurm, modulefiles=[file])
    node.stack["container_runtime"] = NO_RUNTIME
    node.stack["image"] = {"engine": "podman", "through_runtime": False, "verdict": None}
    return node


def rollout(*inputs):
    return staging_plan(*inputs, LAYERS, [], False)


def only(*layers):
    return lambda *inputs: make_plan(*inputs, layers)


def with_ports():
    node = Node().converged()
    node.hccn["ports"] = node.hccn["at_boot"]
    return node


SITE = only(*LAYERS)
ROLLING = {"driver_version": "25.5.2", "torch_version": "2.9.0", "allow_reboot": True, "rollout_hook": "slurm"}
NEW = {"allow_reboot": True, "vscode_extension": "/files/a.vsix", "hold_kernel": True}
NETWORK = {"hccn_subnet": "10.20.0.0/16", "hccn_index": 3}
CASES = {
    **{name: (SITE, *case) for name, case in SITUATIONS.items()},
    "a new node that may reboot": (SITE, new_dnf_node, NEW),
    "a node without a suitable Python": (SITE, lambda: Node(python="3.7.9"), {}),
    "named environments": (SITE, Node, {"environments": {"train": {"python_version": "3.10"}}}),
    "handing over": (
        SITE,
        for_handing_over,
        {"cdi": True, "slurm": True, "modulefiles": "/m", "verify_image": "a", "container_runtime": "docker"},
    ),
    "joining Kubernetes": (SITE, lambda: in_cluster(Node()), ON),
    "an upgrade in Kubernetes": (SITE, serving, {**ON, "driver_version": "25.5.2"}),
    "leaving Kubernetes": (make_uninstall_plan, serving, {"uninstall": "kubernetes"}),
    "fan-out": (SITE, Node, {"artifact_fanout": True}),
    "nothing to do": (SITE, lambda: Node().converged(), {}),
    "pruning": (SITE, with_old_release, {"keep_releases": 1}),
    "a check on request": (SITE, lambda: Node().converged(), {"verify": "always"}),
    "only the network": (only("hccn"), with_ports, NETWORK),
    "only the frameworks": (only("frameworks"), lambda: Node().converged(), {"torch_version": "2.9.0"}),
    "only PyPTO": (only("pypto"), never_checked, {"pypto_version": "0.1.2"}),
    "a blocked node": (SITE, Node, {"accept_eula": False}),
    "only the driver": (only("driver"), without_headers, {}),
    "only CANN": (only("cann"), lambda: Node().converged(), {"cann_version": "8.5.0"}),
    "an uninstall": (make_uninstall_plan, with_old_release, {"uninstall": "all"}),
    "a rollout": (rollout, lambda: Node().converged(), ROLLING),
}


@functools.cache
def walked(case):
    planner, make, pins = CASES[case]
    inputs = make().inputs(**pins)
    plan = {**planner(*inputs), "run": example(RunOptions)}
    known = {"_ascend_plan": plan, "_ascend_survey": inputs[2], "_ascend_node": pack(inputs[3])}
    known.update(_ascend_reported="site", _ascend_shown={"idle": not plan["steps"]})
    known["ascend_artifact_fanout"] = pins.get("artifact_fanout", False)
    known["_ascend_round"] = {"more": True}
    known["_ascend_chips"] = {"attempts": 1, "ansible_facts": {"ansible_npu": inputs[3]["npu"]}}
    walk = Walk(**known, hostvars={"localhost": {"_ascend_schedule": {}}})
    files = ["common/tasks/plan.yml", "common/tasks/carry_out.yml"]
    files += ["common/tasks/verify.yml"] if "verify" in plan["steps"] else []
    files += ["uninstall/tasks/main.yml"] if planner is make_uninstall_plan else []
    files += ["rollout/tasks/schedule.yml", "rollout/tasks/batch.yml"] if planner is rollout else []
    files += ["common/tasks/audit.yml", "common/tasks/bundle.yml", "hccn/tasks/rank_table.yml"]
    files += [f"common/tasks/{name}.yml" for name in ("accept", "adopt", "support")]
    alone = [main for main in ROLES.glob("*/tasks/main.yml") if main.parts[-3] != "uninstall"]
    for file in (*(ROLES / file for file in files), *(alone if case == "every option" else [])):
        walk.file(file)
    return walk


def calls(case, module):
    return [options for name, options in walked(case).calls if name == module]


@pytest.mark.parametrize("case", CASES)
def test_each_task_renders_and_suits_its_modules_options_and_their_types(case):
    assert calls(case, "plan")


@pytest.mark.parametrize("case", ["a new node that may reboot", "only the driver"])
def test_one_transaction_brings_the_kernels_headers_and_any_other_package(case):
    (transaction,) = calls(case, "system_packages")
    assert transaction["names"][-1].startswith(("linux-headers-", "kernel-devel-"))
    assert ("gcc" in transaction["names"]) == (case != "only the driver")


def test_the_cases_reach_every_task():
    files = [file for file in ROLES.glob("*/tasks/*.yml") if file.name != "main.yml"]
    tasks = {(file, task["name"]) for file in files for task in leaves(tasks_in(file))}
    assert tasks - {task for case in CASES for task in walked(case).reached} == set()


def test_a_modules_spec_its_type_and_its_documentation_name_the_same_options():
    names = {name for case in CASES for name, _ in walked(case).calls if interface(name).options}
    assert "hdk" in names
    for name in names:
        spec, options, _ = interface(name)
        assert spec.keys() - {"run"} == hints_of(options).keys() - {"run"}, name
        for option, documented in documented_options(name).items():
            assert documented.items() <= spec[option].items(), (name, option)
        assert spec.keys() == documented_options(name).keys(), name


def test_the_installers_run_before_each_reboot_and_the_agents_start_after_the_last():
    order = [options.get("phase", name) for name, options in walked("a new node that may reboot").calls]
    order = [name for name in order if name in ("install", "reboot_when_idle", "settle")]
    assert order == ["install", "reboot_when_idle", "install", "reboot_when_idle", "settle"]


def test_only_pruning_asks_for_it():
    assert [calls(case, "remove")[0]["pruning"] for case in ("pruning", "an uninstall")] == [True, False]


def test_the_token_goes_to_the_checkout_and_to_no_step_that_is_kept_in_a_file():
    given = {name for name, options in walked("PyPTO from source").calls if "a token" in str(options)}
    assert given == {"stack_facts", "pypto_checkout"}
    assert interface("pypto_checkout").spec["token"]["no_log"]
