"""The driver layer of the plan, and how the module calls the driver's installer."""

import functools

import pytest
from ansible_collections.npuops.ascend.plugins.module_utils._base.module import Run
from ansible_collections.npuops.ascend.plugins.module_utils._base.stack import Stack
from ansible_collections.npuops.ascend.plugins.module_utils._layers.driver import apply as _hdk_install
from ansible_collections.npuops.ascend.plugins.module_utils._model.findings import StepError
from ansible_collections.npuops.ascend.plugins.module_utils._read import hdk as _hdk

from .nodes import Node, findings, write
from .step_options import hdk_options, hdk_package
from .vendor import Vendor

EXPORTER = {"kind": "process", "id": "7", "name": "npu-exporter", "devices": [], "unit": "npu-exporter.service"}
NEW_DRIVER = {"driver_version": "25.5.2"}


def watched(**agent):
    node = Node().converged()
    node.npu["agents"] = [{**EXPORTER, **agent}]
    return node


def test_an_agent_that_can_be_stopped_blocks_nothing_and_its_stop_is_announced():
    plan = watched().plan(**NEW_DRIVER)
    assert not plan["blockers"]
    assert "npu-exporter.service: running -> stopped, and started again" in plan["report"]["changes"]
    assert watched().plan()["steps"] == {}


def test_an_agent_that_cannot_be_stopped_blocks_only_the_driver_and_the_firmware():
    node = watched(unit=None)
    for pins in (NEW_DRIVER, {"firmware_version": "7.8.0.7.220"}):
        assert "cannot be stopped" in findings(node.plan(**pins))["chips-held"]["cause"]
    assert not node.plan(["download"], **NEW_DRIVER)["blockers"]
    assert not node.plan(torch_npu_version="2.7.1.post4")["blockers"]


def test_agents_that_a_run_left_stopped_are_started_even_beside_a_job():
    node = Node().converged()
    node.stack["stopped_agents"] = ["npu-exporter.service"]
    node.npu["holders"] = [{**EXPORTER, "name": "train"}]
    step = node.plan()["steps"]["driver"]
    assert (step["settle"], step["install"]) == (True, False)
    assert "agent-stopped" in findings(node.audit())


@pytest.mark.parametrize(
    ("virtual", "pin"), [(True, None), (True, "7.8.0.6.201"), (False, "none")], ids=["guest", "pinned-guest", "none"]
)
def test_no_firmware_is_flashed_or_owed_in_a_virtual_machine_or_with_none(virtual, pin):
    bare, indebted = Node(), Node().converged()
    bare.npu["virtual"] = indebted.npu["virtual"] = virtual
    step = bare.plan(firmware_version=pin)["steps"]["driver"]
    assert (step["driver"]["version"], step["firmware"]) == ("25.5.1", None)
    indebted.npu["firmware"]["version"] = None
    indebted.stack["unfinished"] = ["firmware"]
    step = indebted.plan(firmware_version=pin)["steps"]["driver"]
    assert (step["install"], step["settle"], step["forget_firmware"]) == (False, True, True)


def test_damaged_files_bring_the_same_driver_back():
    node = Node().with_driver("25.5.0", "7.8.0.5.216").with_cann("8.5.0")
    node.stack["damage"]["driver"] = [f"lib{number}.so is missing" for number in range(5)]
    plan = node.plan(["driver"])
    assert {"version": "25.5.0", "damaged": True}.items() <= plan["steps"]["driver"]["driver"].items()
    assert "lib2.so is missing; and more) -> 25.5.0" in plan["report"]["changes"][0]


@pytest.mark.parametrize(
    ("has", "wanted", "reinstalls"),
    [(True, None, False), (True, True, False), (False, True, True), (True, False, True)],
)
def test_access_for_all_is_changed_only_by_the_setting(has, wanted, reinstalls):
    node = Node().converged()
    node.npu["driver"]["for_all"] = has
    assert ("driver" in node.plan(driver_for_all=wanted)["steps"]) is reinstalls


@pytest.mark.parametrize(("firmware", "taken"), [("6.4.0.4.220", True), ("6.5.0.1.1", False), ("7.7.0.1.231", True)])
def test_each_of_several_firmware_ranges_counts(tmp_path, firmware, taken):
    text = "Version=25.5.1\r\ncompatible_version_fw=[6.4.0,6.4.99],[7.0.0,7.7.99]\r\n"
    write(tmp_path / "usr/local/Ascend/driver/version.info", text)
    driver, _ = _hdk.installed_hdk(tmp_path)
    assert driver["firmware_range"] == ["7.0.0", "7.7.99"]
    node = Node().with_driver(firmware=firmware)
    node.npu["driver"]["firmware_ranges"] = driver["firmware_ranges"]
    assert ("driver-firmware-mismatch" not in findings(node.plan())) is taken


@pytest.fixture
def vendor(tmp_path, monkeypatch):
    def installed_hdk():
        driver, firmware = _hdk.installed_hdk(tmp_path)
        return {**driver, "prefix": f"{tmp_path}{driver['prefix']}"}, firmware

    monkeypatch.setattr(_hdk_install, "installed_hdk", installed_hdk)
    monkeypatch.setattr(_hdk_install, "recorded_account", functools.partial(_hdk.recorded_account, tmp_path))
    monkeypatch.setattr(_hdk_install, "has_kernel_headers", lambda: True)
    return Vendor(tmp_path)


def install(vendor, **package):
    run = Run(hdk_options(vendor.stack, driver=hdk_package("25.5.1", vendor.package("driver", "25.5.1"), **package)))
    _hdk_install.install_hdk(run)
    return run


PATH = "Driver_Install_Path_Param=/usr/local/Ascend\n"
ROOTS = "UserName=root\nUserGroup=root\n"
OPEN = "UserName=npu\nUserGroup=ml\nDriver_Install_For_All=yes\n"


@pytest.mark.parametrize(
    ("record", "for_all", "options"),
    [
        ("", None, "--full"),
        ("", True, "--full --install-for-all"),
        (ROOTS + PATH, None, "--upgrade"),
        (OPEN + PATH, None, "--upgrade"),
        (OPEN + PATH, True, "--upgrade"),
        (OPEN + PATH, False, "--full --install-path=PREFIX --install-username=npu --install-usergroup=ml"),
        (OPEN, None, "--full --install-username=npu --install-usergroup=ml --install-for-all"),
        (ROOTS, None, "--full --install-username=root --install-usergroup=root --install-for-all"),
    ],
)
def test_a_driver_without_version_info_keeps_its_recorded_account_and_access(vendor, record, for_all, options):
    write(vendor.root / "etc/ascend_install.info", record)
    install(vendor, for_all=for_all)
    called = (vendor.cache / "options").read_text().replace(str(vendor.prefix), "PREFIX")
    assert called == f"--nox11 {options} --quiet\n"


def test_a_damaged_driver_is_reinstalled_and_an_installer_that_does_nothing_is_no_repair(vendor):
    install(vendor)
    assert install(vendor).changes == []
    assert [finding.id for finding in install(vendor, damaged=True).findings] == ["files-damaged"]
    vendor.fault("driver:nothing")
    with pytest.raises(StepError, match="exited with 0"):
        install(vendor, damaged=True)


def test_a_firmware_debt_is_dropped_once(vendor):
    stack = Stack(vendor.stack)
    stack.remember(unfinished=["firmware"], installed=["driver 25.5.1", "firmware 7.8.0.6"])
    runs = [Run(hdk_options(stack.path, "settle", forget_firmware=True)) for _ in "12"]
    for run in runs:
        _hdk_install.install_hdk(run)
    assert [bool(run.changes) for run in runs] == [True, False]
    assert (stack.state()["unfinished"], stack.state()["installed"]) == ([], ["driver 25.5.1"])


def test_settling_runs_no_installer_of_the_step(vendor):
    driver = hdk_package("25.5.1", vendor.package("driver", "25.5.1"))
    run = Run(hdk_options(vendor.stack, "settle", driver=driver))
    _hdk_install.install_hdk(run)
    assert (run.changes, (vendor.cache / "calls").exists()) == ([], False)
