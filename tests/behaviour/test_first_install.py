"""Nodes that have a driver and nothing else."""

import os
import pty
import subprocess
import time

import pytest

from tests.folder_node.node import controller_for, play
from tests.playbook import ROOT, clean_environment, command

HOST = "node"


@pytest.mark.slow
def test_ansible_itself_packs_and_detaches_the_modules_that_take_a_node_to_verified(bare):
    first, again = (bare.site(quick=False) for _run in range(2))
    assert (first.rc, first.status(HOST), bare.computes()) == (0, "verified", "9.0.0")
    assert (again.status(HOST), again.changed(HOST), again.findings(HOST)) == ("verified", 0, {})
    assert bare.installers() == [f"Ascend-cann-{name}_9.0.0_linux-x86_64.run" for name in ("toolkit", "910b-ops")]


def test_the_oldest_release_converges_and_is_then_left_alone(nodes):
    node = nodes.bare(driver="25.2.0", cann_version="8.2.RC1")
    first, again = node.site(), node.site()
    assert (first.status(HOST), first.hosts[HOST]["versions"]["cann"]) == ("verified", "8.2.RC1")
    assert (again.status(HOST), again.changed(HOST)) == ("verified", 0)


def test_mindspore_alone_computes_on_every_chip_and_none_of_its_own_checks_complains(nodes):
    node = nodes.bare("a3", driver="25.5.0", cann_version="8.5.0", mindspore_version="auto", torch_version="none")
    report = node.site().hosts[HOST]
    assert report["status"] == "verified"
    assert (report["versions"]["mindspore"], report["versions"]["torch"]) == ("2.7.2", None)
    computed = {(entry["library"], entry["run_mode"], entry["device"]) for entry in node.computations()}
    assert computed == {("mindspore", "npu", chip) for chip in range(16)}
    script = "python -c 'import mindspore, numpy; mindspore.set_device(\"Ascend\"); print(numpy.__version__)' 2>&1"
    said = node.in_stack(script).stdout
    assert (said.startswith("1."), "WARNING" in said) == (True, False)
    assert node.site().changed(HOST) == 0


def test_a_disk_without_room_for_the_real_packages_blocks(bare):
    bare.leave_free(500)
    outcome = bare.site()
    assert (outcome.status(HOST), list(outcome.findings(HOST, "error"))) == ("blocked", ["disk-space"])
    assert not bare.stack.exists()


def test_confirmation_without_a_terminal_stops(bare):
    outcome = bare.site(confirm=True)
    assert (outcome.rc, outcome.changed(HOST)) == (2, 0)
    assert "no terminal" in outcome.findings(HOST)["not-confirmed"]["cause"]


def answer_on_a_terminal(answer, nodes, reports, *options):
    keyboard, terminal = pty.openpty()
    inventories, limit, env, program = controller_for(nodes)
    argv = command(inventories, limit, *options, program=program, report_path=str(reports), confirm=True)
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), terminal)
    # setsid makes the terminal the run's own, as a login does.
    argv = ["setsid", "--ctty", "--wait", *argv]
    with subprocess.Popen(argv, cwd=ROOT, env={**clean_environment(), **env}, **streams) as run:
        os.close(terminal)
        screen = b""
        while b"Go on?" not in screen:
            screen += os.read(keyboard, 65536)
        # The prompt discards what was typed before it began to listen.
        time.sleep(1)
        os.write(keyboard, answer + b"\r")
        while b"The whole report" not in screen:
            screen += os.read(keyboard, 65536)
    os.close(keyboard)
    return run.returncode, screen.decode()


def test_a_no_at_the_one_confirmation_stops_every_host(nodes, tmp_path):
    pair = [nodes.bare("a2", name="one"), nodes.bare("a3", name="two")]
    rc, screen = answer_on_a_terminal(b"n", pair, tmp_path)
    assert (rc, screen.count("Go on?")) == (2, 1)
    assert "CANN toolkit: absent -> 9.0.0  on 2: one, two" in screen
    assert not any(node.stack.exists() for node in pair)


def test_a_yes_goes_on_and_a_tag_limits_the_run_to_its_layer(bare, tmp_path):
    rc, _screen = answer_on_a_terminal(b"Y", [bare], tmp_path, "--tags", "third_party")
    assert (rc, bare.calls()) == (0, [])
    assert (bare.stack / "third_party/json-3.11.3.tar.gz").is_file()


def test_a_dry_run_leaves_nothing_behind(nodes):
    pair = [nodes.bare("a2", name="one"), nodes.bare("a3", name="two")]
    outcome = play(pair, "--check", "--diff")
    assert (outcome.rc, outcome.changed("one") > 0) == (0, True)
    assert not any(node.stack.exists() or node.prefix.exists() or node.calls() for node in pair)
