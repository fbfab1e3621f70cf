"""What earns `verified`, and what ends it."""

import base64
import hashlib
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from ansible_collections.npuops.ascend.plugins.module_utils._act.withholding import withholding
from ansible_collections.npuops.ascend.plugins.module_utils._base.module import Run
from ansible_collections.npuops.ascend.plugins.module_utils._model.findings import StepError
from ansible_collections.npuops.ascend.plugins.module_utils._model.ports import blank_port
from ansible_collections.npuops.ascend.plugins.module_utils._model.verdicts import judge
from ansible_collections.npuops.ascend.plugins.module_utils._node import observe as _observe
from ansible_collections.npuops.ascend.plugins.module_utils._node.verification import verify
from ansible_collections.npuops.ascend.plugins.module_utils._read import links as _links
from ansible_collections.npuops.ascend.plugins.module_utils._read.vendor_links import displaced

from .nodes import Node, findings, write

TORCH = """
import math, time
float32 = None
class tensor:
    def __init__(self, rows, **_): self.rows = rows
    def cpu(self): return self
    def tolist(self): return self.rows
def softmax(source, dim):
    time.sleep({pause})
    return tensor([[{factor} * math.exp(x) / sum(map(math.exp, row)) for x in row] for row in source.rows])
"""


class CpuNode:
    """A real venv, the real scripts and the real module, with a torch of a few lines."""

    def __init__(self, folder):
        node = Node(None, python="3.11.2")
        node.host["login"] = subprocess.check_output(["id", "-un"], text=True).strip()
        values = {"chip": "none", "pypto_version": "none", "stack_path": str(folder / "stack")}
        self.query = node.inputs(**values)[2]["query"]
        self.release = folder / "stack/releases/cpu"
        for file in node.plan(**values)["steps"]["env_scripts"]["files"]:
            write(Path(file["path"]), file["content"])
        subprocess.run([sys.executable, "-m", "venv", "--without-pip", self.release / "builds/1/venv"], check=True)
        (self.release / "builds/active").symlink_to("1")
        (self.release / "venv").symlink_to("builds/1/venv")
        (self.site,) = self.release.glob("venv/lib/*/site-packages")
        self.install()

    def install(self, version="1", factor=1, pause=0):
        subprocess.run(["rm", "-rf", *self.site.iterdir()], check=True)
        write(self.site / "pip/__init__.py")
        code = write(self.site / "torch/__init__.py", TORCH.format(factor=factor, pause=pause))
        record = self.site / f"torch-{version}.dist-info"
        write(record / "METADATA", f"Name: torch\nVersion: {version}\n")
        write(record / "INSTALLER", "pip\n")
        digest = base64.urlsafe_b64encode(hashlib.sha256(code.read_bytes()).digest()).decode().rstrip("=")
        write(record / "RECORD", f"torch/__init__.py,sha256={digest},{code.stat().st_size}\n")

    def verify(self, **options):
        defaults = {"mode": "cpu", "checks": ["torch"], "timeout": 60, "compute": True, "reuse": True, "waived": False}
        run = Run({**defaults, "query": self.query, **options})
        verify(run)
        return run.returns

    def status(self):
        return judge(_observe.observe(self.query), "cpu", ["torch"])["status"]

    def serves(self):
        return subprocess.run(["sh", "-c", '. "$0"', self.release / "env_setup.sh"], check=False).returncode == 0


@pytest.fixture
def cpu(tmp_path):
    node = CpuNode(tmp_path)
    assert node.verify()["report"]["status"] == node.status() == "verified"
    return node


def test_a_reboot_ends_the_verdict(cpu, monkeypatch):
    monkeypatch.setattr(_observe, "boot_id", lambda: "another")
    assert cpu.status() == "unverified"
    assert cpu.verify()["verdict"].startswith("Softmax test passed")


def test_a_closed_venv_ends_the_verdict_even_for_a_user_who_gets_in(cpu):
    (cpu.release / "venv").chmod(0o700)
    assert cpu.status() == "unverified"
    with pytest.raises(StepError, match="venv has mode 700"):
        cpu.verify()


def test_a_failed_stack_is_withheld_and_going_back_needs_no_new_check(cpu):
    cpu.install("2", factor=2)
    with pytest.raises(StepError, match="Wrong result"):
        cpu.verify()
    assert not cpu.serves()
    cpu.install()
    assert (cpu.status(), cpu.serves()) == ("unverified", False)
    assert "that verdict holds again" in cpu.verify()["verdict"]
    assert (cpu.status(), cpu.serves()) == ("verified", True)
    assert cpu.verify()["verdict"].startswith("Softmax test passed")


@pytest.mark.needs_root(reason="only root can be made to run another's code")
def test_root_does_not_run_the_check_from_what_a_user_can_write(cpu, tmp_path):
    (cpu.release / "venv").chmod(0o777)
    with pytest.raises(StepError, match="root will not run the check"):
        cpu.verify()
    shutil.chown(write(tmp_path / "theirs/bin/python").parents[1], "nobody")
    assert _observe.observe({**cpu.query, "python_env": str(tmp_path / "theirs")})["stack"]["user"] == "nobody"


@pytest.mark.parametrize("text", ["", '{"format": 1, "checks": null}', '{"format": 1, "checks": {"torch": 1}}'])
def test_a_damaged_verdict_is_none_and_is_replaced(cpu, text):
    write(cpu.release / "verification.json", text)
    assert (cpu.status(), cpu.verify()["report"]["status"]) == ("unverified", "verified")


def test_root_makes_no_link_that_is_not_the_vendors(tmp_path):
    tree, other = write(tmp_path / "Ascend/cann-9/set_env.sh").parent, write(tmp_path / "home/mine")
    links = {f"{tmp_path}/Ascend/cann": str(tree), f"{tmp_path}/profile.sh": str(other), f"{tree}/cann": str(other)}
    assert displaced({"moved_links": links}) == {f"{tmp_path}/Ascend/cann": str(tree)}


def test_a_check_that_runs_out_of_time_names_the_setting(cpu):
    cpu.install("2", pause=60)
    with pytest.raises(StepError, match="raise ascend_verify_timeout"):
        cpu.verify(timeout=1)


def test_work_in_place_withholds_the_stack_unless_it_changed_nothing(cpu):
    run, state = {"stack_path": cpu.query["stack_path"], "release": "cpu"}, []
    with withholding(run, "pip is at work.", state.copy):
        assert not cpu.serves()
    assert cpu.serves()
    with withholding(run, "pip is at work.", state.copy):
        state.append("torch 2")
    cpu.verify(compute=False)
    assert not cpu.serves()
    cpu.verify(compute=False, waived=True)
    assert cpu.serves()


@pytest.mark.parametrize("health", ["Critical", "UNKNOWN"])
def test_a_node_with_an_unusable_chip_is_not_verified(health):
    node = Node().converged()
    node.npu["chips"][1].update(health=health, faults=["80E01801"], busy=True)
    report = node.plan()["report"]
    assert report["status"] == "unverified"
    assert report["verification"]["unfit"] == [
        f"The node cannot be verified with chip 1 ({health}, fault code 80E01801)."
    ]


def test_a_pending_reboot_excuses_chips_that_do_not_answer_but_not_a_critical_one():
    node = Node().converged()
    node.stack["reboot"] = {"reason": "a new driver", "tried": False}
    node.npu["chips"][0]["health"] = "Critical"
    assert node.plan()["report"]["verification"]["unfit"]
    node.npu["chips"] = []
    assert not node.plan()["report"]["verification"]["unfit"]


def test_a_chip_in_alarm_is_named_with_its_codes():
    node = Node().converged()
    node.npu["chips"][0].update(health="Alarm", faults=["A4025021", "8C03A000"])
    assert (
        "chip 0 (Alarm, fault codes A4025021 8C03A000)" in findings(node.plan(), "warning")["chip-unhealthy"]["cause"]
    )


def port(chip, **values):
    return {
        **blank_port(chip),
        "address": "10.20.0.2",
        "netmask": "255.255.0.0",
        "link": "UP",
        "health": "Success",
        **values,
    }


@pytest.mark.parametrize("fault", [{"link": "DOWN"}, {"health": "Receive timeout"}])
def test_a_managed_link_that_is_down_or_unhealthy_ends_the_verdict(fault):
    node = Node().converged()
    node.hccn["ports"] = [port(0), port(1, **fault)]
    assert node.plan()["report"]["status"] == "verified"
    plan = node.plan(hccn_ping=True)
    assert (plan["report"]["status"], plan["steps"]) == ("unverified", {})
    assert findings(plan, "warning")["links-down"]["evidence"] == plan["report"]["verification"]["unfit"] != []


@pytest.mark.parametrize("grace, link", [(60, "UP"), (0, "DOWN")])
def test_a_link_is_waited_for_only_soon_after_the_chips_started(tmp_path, monkeypatch, grace, link):
    readings = ({"ports": [port(0, link=state)], "error": None} for state in ("DOWN", "DOWN", "UP"))
    monkeypatch.setattr(_links, "read_ports", lambda *_, **__: next(readings))
    monkeypatch.setattr(_links, "_GRACE_SECONDS", {str(write(tmp_path / "davinci_manager")): grace})
    monkeypatch.setattr(_links, "_POLL_SECONDS", 0)
    assert _links.settled_ports({})["ports"][0]["link"] == link


def test_the_report_gives_the_cann_that_jobs_get_beside_the_staged_one():
    node = Node().converged().with_cann("9.1.0")
    node.cann["version"] = "9.0.0"
    assert {"cann": "9.0.0", "cann_staged": "9.1.0"}.items() <= node.plan(cann_version="9.1.0")["report"][
        "versions"
    ].items()
    assert node.plan()["report"]["versions"]["cann_staged"] is None


def test_a_pinned_host_without_chips_is_blocked_and_a_cpu_node_says_what_it_ignores():
    assert "ascend_cann_version" in findings(Node(None).plan(cann_version="9.0.0"))["chip-unexpected"]["cause"]
    assert findings(Node(None).plan()) == {}
    ignored = findings(Node(None).plan(cann_version="9.0.0", chip="none"), "info")["setting-ignored"]
    assert "ignores ascend_cann_version" in ignored["cause"]


@pytest.mark.parametrize("driver, checks", [("25.5.1", ["torch", "pypto"]), ("25.2.0", ["torch"])])
def test_no_pypto_kernel_runs_on_a_driver_that_it_could_hang(driver, checks):
    node = Node().with_driver(driver, {"25.5.1": "7.8.0.6.201", "25.2.0": "7.7.0.6.236"}[driver])
    assert node.plan(cann_version="9.1.0")["verify"]["checks"] == checks
