import pytest
from ansible_collections.npuops.ascend.plugins.module_utils._model.findings import StepError
from ansible_collections.npuops.ascend.plugins.plugin_utils._config.catalog import Catalog

from .nodes import ITS_OWN_PYTHON, Node, chip, files, findings, settings, wanted


@pytest.mark.parametrize(
    ("cann", "driver", "firmware", "torch_npu", "pypto"),
    [
        ("8.2.RC1", "25.2.0", "7.7.0.6.236", "2.6.0", None),
        ("8.3.RC1", "25.3.rc1", "7.8.0.2.212", "2.8.0", None),
        ("8.5.0", "25.5.0", "7.8.0.5.216", "2.8.0.post2", "0.1.2"),
        ("9.0.0", "25.5.1", "7.8.0.6.201", "2.8.0.post4", "0.2.0"),
        ("9.1.0", "26.0.rc1", "9.0.0.0.205", "2.9.0.post6", None),
    ],
)
@pytest.mark.parametrize("generation", ["a2", "a3"])
@pytest.mark.parametrize("arch", ["x86_64", "aarch64"])
def test_one_pin_is_enough(cann, driver, firmware, torch_npu, pypto, generation, arch):
    plan = Node(generation, arch).plan(cann_version=cann)
    steps = plan["steps"]
    assert plan["findings"] == []
    assert (steps["driver"]["driver"]["version"], steps["driver"]["firmware"]["version"]) == (driver, firmware)
    assert f"torch_npu=={torch_npu}" in wanted(plan)
    bundled = ["pybind11>=2.13.6"] if cann == "9.1.0" else []
    assert [one for one in wanted(plan) if one[:4] in ("pypt", "pybi")] == ([f"pypto=={pypto}"] if pypto else bundled)
    foreign = {"a2": "A3", "a3": "910b"}[generation], {"x86_64": "aarch64", "aarch64": "x86"}[arch]
    assert not [name for name in files(plan) if any(word in name for word in foreign)]
    assert any("+cpu" in name for name in files(plan)) == (arch == "x86_64")


def test_addresses_follow_the_vendors_spelling_and_say_when_they_are_inferred():
    artifacts = Node("a3", "x86_64").plan(cann_version="8.3.rc1")["artifacts"]
    assert artifacts[0]["url"].endswith("HDK%2025.3.RC1/Atlas-A3-hdk-npu-driver_25.3.rc1_linux-x86-64.run")
    assert artifacts[3]["url"].endswith("CANN%208.3.RC1/Atlas-A3-cann-kernels_8.3.RC1_linux-x86_64.run")
    assert "%2Bcpu" in artifacts[4]["url"]
    assert not any(artifact["inferred"] for artifact in artifacts)
    newer = Node().plan(cann_version="9.1.0")["artifacts"]
    assert [artifact["inferred"] for artifact in newer[:4]] == [True, True, False, True]


@pytest.mark.parametrize("cann", Catalog().data["cann"])
def test_every_release_is_planned_or_asks_for_what_is_unpublished(cann):
    assert findings(Node(python="3.10.9").plan(cann_version=cann)).keys() <= {"version-unknown"}


def test_a_user_can_describe_a_new_release():
    release = {"default": {"driver": "26.1.1", "torch_npu": "2.12.0"}, "url": "https://mirror.test/9.9"}
    plan = Node().plan(cann_version="9.9.0", catalog={"cann": {"9.9.0": release}})
    assert "https://mirror.test/9.9/Ascend-cann-toolkit_9.9.0_linux-aarch64.run" in [
        a["url"] for a in plan["artifacts"]
    ]


def test_an_addition_to_the_catalog_counts_however_its_versions_are_spelt():
    mirror = {"url": "https://mirror.test"}
    additions = {"cann": {"8.3.rc1": mirror}, "hdk": {"25.3.RC1": mirror}}
    artifacts = Node().plan(cann_version="8.3.RC1", catalog=additions)["artifacts"]
    assert all(artifact["url"].startswith(mirror["url"]) for artifact in artifacts if artifact["name"].endswith(".run"))
    new = {"cann": {"9.9.0": {"drivers": {"paired": ["26.2.RC1"]}}}, "hdk": {"26.2.RC1": {"firmware": "9.0.0.9.220"}}}
    assert Catalog(settings(catalog=new).catalog).default_driver("9.9.0", "a2") == "26.2.RC1"


@pytest.mark.parametrize("additions", [{"cann": None}, {"hdk": {"27.0.0": None}}, {"cann": {"9.0.0": {"pypto": None}}}])
def test_an_empty_part_of_an_addition_adds_nothing(additions):
    assert Node().plan(catalog=additions) == Node().plan()


def test_a_converged_node_has_no_step():
    plan = Node().converged().plan(accept_eula=False)
    assert (plan["steps"], plan["artifacts"], plan["findings"], plan["report"]["status"]) == ({}, [], [], "verified")


def test_without_pins_what_is_installed_stays():
    plan = Node().with_driver("25.2.0", "7.7.0.6.236").with_cann("8.5.0").plan()
    assert plan["stack"]["release"] == "8.5.0"
    assert not {"driver", "cann"} & plan["steps"].keys()
    assert "pairing-unknown" in findings(plan, "warning")


@pytest.mark.parametrize(
    ("node", "pins", "finding"),
    [
        (Node("910"), {}, "chip-unsupported"),
        (Node("a3"), {"chip": "a2"}, "chip-unexpected"),
        (Node(), {"chip": "none"}, "chip-unexpected"),
        (Node(), {"chip_count": 8}, "chip-unexpected"),
        (Node(None), {"chip": "a2"}, "chip-unexpected"),
        (Node(None).with_driver(), {}, "driver-without-chip"),
        (Node().with_driver("25.0.rc1.1", "7.7.0.1.231"), {"cann_version": "9.1.0"}, "driver-cann-mismatch"),
        (Node().with_driver("25.5.2"), {"firmware_version": "9.0.0.0.205"}, "driver-firmware-mismatch"),
        (Node(), {"torch_npu_version": "2.8.0"}, "framework-cann-mismatch"),
        (Node(), {"torch_npu_version": "2.8.0.post4", "torch_version": "2.9.0"}, "torch-npu-torch-mismatch"),
        (Node(), {"cann_version": "9.1.0", "pypto_version": "0.2.0"}, "framework-cann-mismatch"),
        (Node(python="3.12.3"), {"cann_version": "8.2.RC1", **ITS_OWN_PYTHON}, "python-unsupported"),
        (Node(None, python="3.13.0"), {"chip": "none", **ITS_OWN_PYTHON}, "python-unsupported"),
        (Node(), {"accept_eula": False}, "eula-not-accepted"),
        (Node().with_driver(), {"cann_version": "9.0.7", "torch_version": "none"}, "version-unknown"),
        (Node().with_driver(), {"driver_version": "25.5.0"}, "irreversible-change"),
        (Node().with_driver().with_cann("8.2.RC1"), {"cann_version": "9.0.0"}, "irreversible-change"),
        (
            Node().with_driver().with_cann(),
            {"cann_version": "8.2.RC1", "allow_irreversible": True},
            "irreversible-change",
        ),
        (Node(root=False), {}, "root-required"),
        (Node(), {"stack_path": "/opt/my stack"}, "invalid-setting"),
    ],
)
def test_what_blocks_a_host(node, pins, finding):
    plan = node.plan(**pins)
    assert list(findings(plan)) == [finding]
    assert (plan["steps"], plan["artifacts"], plan["report"]["status"]) == ({}, [], "blocked")


def test_blocking_findings_come_together():
    node = Node(python="3.8.10")
    node.host["glibc"] = "2.17"
    node.stack["tools"]["cmake"] = "3.12.1"
    node.stack["places"]["driver"].update(free_mb=10, device=2)
    node.stack["places"]["driver"]["parents"][0]["mode"] = "750"
    found = findings(node.plan(accept_eula=False, **ITS_OWN_PYTHON))
    assert found.keys() == {
        "python-unsupported",
        "system-libs-too-old",
        "build-tools-missing",
        "disk-space",
        "prefix-permissions",
        "eula-not-accepted",
    }
    assert "3.9 or 3.10 or 3.11 or 3.12." in found["python-unsupported"]["fix"]


def test_a_host_without_an_npu_is_left_untouched():
    plan = Node(None).plan()
    assert (plan["steps"], plan["blockers"], list(findings(plan, "info"))) == ({}, "", ["no-npu"])


def test_a_cpu_node_gets_no_vendor_package_whatever_the_cluster_pins():
    plan = Node(None).plan(chip="none", cann_version="8.5.0", torch_npu_version="2.8.0.post2", accept_eula=False)
    assert list(plan["steps"]) == ["frameworks", "health", "env_scripts", "verify"]
    assert (wanted(plan), plan["artifacts"]) == (["numpy", "pypto==0.2.0", "sympy", "torch==2.13.0"], [])


def test_another_generation_keeps_its_cann_and_gets_te_and_scripts():
    node = Node("910").with_driver().with_cann().with_packages(torch="2.8.0", torch_npu="2.8.0.post4")
    node.frameworks["te_repairs"] = ["te"]
    steps = node.plan()["steps"]
    assert steps["frameworks"]["te"]
    assert "env_scripts" in steps
    assert not {"driver", "cann", "pypto"} & steps.keys()


@pytest.mark.parametrize(
    ("cann", "have", "want"),
    [
        ("9.0.0", "2.7.1.post4", "2.8.0.post4"),
        ("9.0.0", "2.9.0.post2", "2.9.0.post2"),
        ("9.0.0", "2.9.0", "2.9.0"),
        ("9.0.0", "2.9.0.post3", "2.9.0.post3"),
        ("9.0.0", "2.10.0.post7", "2.10.0.post7"),
        ("8.3.RC1", "2.10.0.post7", "2.8.0"),
        ("8.3.RC1", "2.14.0", "2.8.0"),
    ],
)
def test_an_older_torch_npu_is_upgraded_and_a_newer_kept_unless_another_canns(cann, have, want):
    requirements = wanted(Node().with_driver().with_cann(cann).with_packages(torch_npu=have).plan())
    assert {f"torch=={want.partition('.post')[0]}", f"torch_npu=={want}"} <= set(requirements)


@pytest.mark.parametrize(("cann", "numpy"), [("8.5.0", "numpy<2"), ("9.0.0", "numpy")])
def test_numpy_2_only_from_cann_9_and_never_te_by_name(cann, numpy):
    requirements = wanted(Node().plan(cann_version=cann))
    assert numpy in requirements
    assert not {"te", "topi"} & set(requirements)


@pytest.mark.parametrize(
    ("state", "packages"),
    [({"ops": "a3"}, ["ops"]), ({"ops": None}, ["ops"]), ({"complete": False}, ["toolkit", "ops"])],
)
def test_a_damaged_cann_is_repaired_but_not_under_a_job(state, packages):
    node = Node().with_driver().with_cann(**state)
    assert list(node.plan()["steps"]["cann"]["packages"]) == packages
    node.npu["chips"][1] = chip(1, busy=True)
    assert findings(node.plan())["chips-held"]["evidence"] == ["process 4242 (train) runs on chip 1"]


def test_an_interrupted_install_is_redone_though_its_tree_looks_whole():
    node = Node().converged()
    node.stack["unfinished"] = ["ops 9.0.0 in /usr/local/Ascend"]
    assert list(node.plan()["steps"]["cann"]["packages"]) == ["ops"]


def test_a_new_release_goes_beside_a_job_and_is_switched_to_after_verification():
    node = Node().converged()
    node.npu["chips"][0] = chip(0, busy=True)
    plan = node.plan(cann_version="9.1.0")
    assert plan["blockers"] == ""
    assert {link["path"].rpartition("/")[2]: link["target"] for link in plan["verify"]["links"]} == {
        "previous": "releases/9.0.0",
        "current": "releases/9.1.0",
        "cann": "/usr/local/Ascend/cann-9.1.0",
    }
    assert "active CANN: 9.0.0 -> 9.1.0" in plan["needs_consent"]


def test_consent_is_asked_for_replacements_or_on_request():
    assert Node().plan()["needs_consent"] == []
    assert Node().plan(confirm=True)["needs_consent"]
    assert Node().converged().plan(driver_version="25.5.2")["needs_consent"] == [
        "driver: 25.5.1 -> 25.5.2 (no switch back)"
    ]
    assert Node().converged().plan(driver_version="25.5.2", confirm="false")["needs_consent"] == []


def test_download_only_stages_everything_and_needs_no_licence():
    plan = Node().plan(["download"], accept_eula=False)
    assert (plan["steps"], plan["blockers"]) == ({}, "")
    assert files(plan) == [*files(Node().plan()), "pto-isa-316069dac1d58a001dcd7392dd13bcf49d79628a.tar.gz"]


def test_a_layer_alone_is_not_blocked_by_another_and_proves_nothing_unbuilt():
    plan = Node().plan(["env_scripts"], accept_eula=False)
    assert (list(plan["steps"]), plan["artifacts"], plan["verify"]["compute"]) == (["env_scripts"], [], False)


@pytest.mark.parametrize(
    ("manager", "packages"),
    [
        ("apt", ["dkms", "g++", "python3.11-dev", "linux-headers-5.10.0"]),
        ("dnf", ["chkconfig", "gcc-c++", "python3-devel", "kernel-devel-5.10.0"]),
    ],
)
def test_missing_tools_become_the_familys_packages(manager, packages):
    node = Node()
    node.host["package_manager"] = manager
    node.stack["tools"].update(dict.fromkeys(("g++", "dkms", "chkconfig", "python-headers", "kernel-headers"), False))
    steps = node.plan()["steps"]
    assert steps["os_packages"]["packages"] + steps["driver"]["packages"] == packages


def test_nobody_is_added_to_the_root_group():
    node = Node().converged()
    node.npu["driver"]["group"] = "root"
    assert node.plan()["steps"] == {}


def test_a_forgotten_sudo_password_does_not_start_a_second_stack_in_the_home_folder():
    node = Node()
    node.host["sudo"] = "password"
    with pytest.raises(StepError, match="ask-become-pass"):
        node.plan()


@pytest.mark.parametrize(
    ("allowed", "tried", "reboots"), [(False, False, False), (True, False, True), (True, True, False)]
)
def test_a_pending_reboot_is_reported_and_done_only_if_allowed_and_useful(allowed, tried, reboots):
    node = Node().converged()
    node.stack["reboot"] = {"reason": "new firmware", "tried": tried}
    plan = node.plan(allow_reboot=allowed)
    assert (plan["report"]["status"], list(findings(plan, "warning"))) == ("reboot_pending", ["reboot-pending"])
    assert ("driver" in plan["steps"]) is reboots


def test_verification_is_due_for_an_idle_chip_that_has_not_passed_on_this_stack():
    node = Node().converged()
    node.stack["verification"]["checks"]["chip 1"]["fingerprint"] = "before"
    assert node.plan()["verify"]["due"]
    assert node.plan(verify="never")["steps"] == {}
    node.npu["chips"][1] = chip(1, busy=True)
    plan = node.plan()
    assert (plan["steps"], plan["report"]["status"]) == ({}, "partial")


@pytest.mark.parametrize(
    ("cann", "version"), [("8.2.RC1", "2.10.0"), ("8.5.0", "2.7.2"), ("9.0.0", "2.9.0"), ("9.1.0", "2.10.0")]
)
def test_mindspore_suits_cann_and_brings_its_limits(cann, version):
    requirements = wanted(Node().plan(cann_version=cann, mindspore_version="auto"))
    assert f"mindspore=={version}" in requirements
    assert ("numpy<2" in requirements) == (cann != "9.1.0")
    assert ("protobuf>=7.34.1" in requirements) == (version == "2.10.0")


@pytest.mark.parametrize(
    ("node", "pins", "finding"),
    [
        (Node(), {"mindspore_version": "2.7.2"}, "framework-cann-mismatch"),
        (
            Node(python="3.12.1"),
            {"cann_version": "8.3.RC1", "mindspore_version": "2.7.1", **ITS_OWN_PYTHON},
            "python-unsupported",
        ),
        (Node(), {"pypto_source": "/src/absent"}, "checkout-failed"),
        (Node(), {"pypto_source": "https://git.test/p.git", "pypto_version": "0.2.0"}, "invalid-setting"),
        (Node(), {"pypto_source": "https://git.test/p.git", "torch_version": "none"}, "invalid-setting"),
        (Node(), {"mpi": "source", "mpi_version": "3.2"}, "invalid-setting"),
        (Node(), {"python_env": "/absent"}, "python-unsupported"),
        (Node(None), {"require_hardware": False}, None),
    ],
)
def test_an_impossible_combination_stops_in_preflight(node, pins, finding):
    plan = node.plan(**pins)
    assert (list(findings(plan)), plan["steps"]) == ([finding] if finding else [], {})


def test_without_root_a_tool_that_the_run_needs_blocks_with_the_administrators_command():
    node = Node(root=False).with_driver()
    node.stack["tools"].update({"g++": False, "ninja": False})
    assert findings(node.plan())["build-tools-missing"]["fix"].endswith("apt-get install g++ ninja-build")


def test_without_root_a_user_outside_the_drivers_group_is_told_so():
    node = Node(root=False).with_driver()
    node.npu["chips"], node.stack["groups"]["ops"] = [], ["ops"]
    assert "usermod -aG HwHiAiUser ops" in findings(node.plan())["device-permission"]["fix"]


def test_root_in_a_container_leaves_the_driver_alone():
    node = Node().with_driver()
    node.host["systemd"] = node.npu["driver"]["complete"] = False
    node.stack["groups"]["ops"] = ["ops"]
    assert "driver" not in node.plan()["steps"]
    assert "container" in findings(node.plan(driver_version="25.5.2"))["root-required"]["cause"]


def test_a_chip_that_failed_is_not_redeemed_by_being_busy():
    node = Node().converged()
    del node.stack["verification"]["checks"]["chip 1"]
    node.stack["verification"].update(passed=False, failed={"chip 1": "now"})
    node.npu["chips"] = [chip(0, busy=True), chip(1, busy=True)]
    plan = node.plan()
    assert (plan["report"]["status"], plan["verify"]["due"]) == ("unverified", True)


def test_memory_in_use_by_an_unlisted_process_holds_a_chip():
    node = Node().converged()
    node.npu["chips"][0]["hbm_used_mb"] = 60000
    assert findings(node.plan(torch_version="2.9.0", python_env="/env"))["chips-held"]["evidence"] == [
        "an unlisted user has 60000 MB on chip 0"
    ]


def test_a_driver_that_a_kernel_update_left_without_modules_is_built_again():
    node = Node().converged()
    node.npu["chips"] = []
    node.npu["driver"].update(loaded=False, built_for_kernel=False, running_version=None)
    step = node.plan()["steps"]["driver"]
    assert (step["driver"]["version"], step["firmware"]) == ("25.5.1", None)


def test_root_installs_cann_with_the_base_python_and_never_a_users():
    node = Node().with_driver().with_packages()
    node.frameworks["python"] = {**node.frameworks["python"], "executable": "/home/alice/env/bin/python"}
    assert node.plan(python_env="/home/alice/env")["steps"]["cann"]["python"] == "/usr/bin/python3"


def test_an_image_build_on_an_ascend_host_installs_the_named_chips_cann_and_no_driver():
    node = Node("a3")
    node.host["systemd"] = False
    plan = node.plan(chip="a2", require_hardware=False)
    assert (plan["blockers"], plan["steps"]["cann"]["chip"], "driver" in plan["steps"]) == ("", "a2", False)


def test_protobuf_is_canns_advised_one_unless_the_environment_has_its_own():
    assert "protobuf>=3.20,<3.21" in wanted(Node().plan())
    assert "protobuf" in wanted(Node().with_packages().plan())


def test_mindspore_gets_the_openmp_library_that_its_wheel_lacks():
    node = Node(None)
    node.stack["tools"]["libgomp"] = False
    assert node.plan(chip="none", mindspore_version="auto")["steps"]["os_packages"]["packages"] == ["libgomp1"]
