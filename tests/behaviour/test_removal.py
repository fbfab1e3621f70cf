"""Pruning old releases, and uninstalling."""

import os

import pytest

HOST = "node"


def uninstall(node, layers, *options, **variables):
    return node.playbook("uninstall", *options, uninstall=layers, **variables)


def uninstallers(node):
    return [call["package"].removeprefix(f"{node.prefix}/").partition("/")[0] for call in node.calls()]


def listing(folder):
    return sorted(os.listdir(folder))


@pytest.fixture
def two_releases(nodes):
    """9.1.0 is active, and 9.0.0 was before it."""
    return nodes.converged(then={"cann_version": "9.1.0"})


@pytest.mark.slow
def test_pruning_spares_the_active_the_previous_and_one_in_use(older):
    older.pins.update(mindspore_version="none", nnal=False)
    assert older.site(cann_version="9.0.0").status(HOST) == "verified"
    older.pins.update(cann_version="9.1.0", keep_releases=1)
    with older.job(f". {older.stack}/releases/8.5.0/env_setup.sh") as pid:
        outcome = older.site()
    assert outcome.status(HOST) == "verified"
    assert f"process {pid}" in outcome.findings(HOST)["release-in-use"]["evidence"][0]
    assert listing(older.stack / "releases") == ["8.5.0", "9.0.0", "9.1.0"]
    assert older.site().status(HOST) == "verified"
    assert listing(older.stack / "releases") == ["9.0.0", "9.1.0"]
    assert [name for name in listing(older.prefix) if name.startswith("cann")] == ["cann", "cann-9.0.0", "cann-9.1.0"]
    assert not any("8.5.0" in name for name in listing(older.stack / "cache"))
    assert (older.site().changed(HOST), older.computes()) == (0, "9.1.0")


def test_nothing_is_uninstalled_unasked_in_a_dry_run_or_under_a_job(two_releases):
    node = two_releases
    assert "invalid-setting" in uninstall(node, []).findings(HOST, "error")
    dry = uninstall(node, "all", "--check", "--diff")
    assert "CANN toolkit 9.1.0: installed -> removed" in dry.hosts[HOST]["changes"]
    with node.job_on(1), node.job(f"cd {node.prefix}/cann-9.0.0"):
        assert {"chips-held", "release-in-use"} <= set(uninstall(node, "all").findings(HOST, "error"))
    assert (uninstallers(node), node.computes()) == ([], "9.1.0")


def test_all_takes_what_is_ours_and_leaves_the_users_files(two_releases):
    node = two_releases
    node.run("touch ascend-stack/third_party/mine ascend-stack/releases/9.0.0/notes")
    outcome = uninstall(node, "all")
    assert (outcome.rc, outcome.hosts[HOST]["versions"]["torch"]) == (0, None)
    assert (uninstallers(node), list(node.prefix.glob("*"))) == (["cann-9.0.0", "cann-9.1.0"], [])
    left = node.run("cd ascend-stack; find . ! -type d ! -path './logs/*' ! -name '.*' | sort").stdout.split()
    assert left == ["./driver-files.json", "./releases/9.0.0/notes", "./run.json", "./state.json", "./third_party/mine"]
    assert uninstall(node, "all").changed(HOST) == 0


def test_what_someone_else_installed_goes_only_when_told(verified):
    verified.install_by_hand("Ascend-cann-toolkit_8.5.0_linux-x86_64.run")
    assert "CANN toolkit 8.5.0" in uninstall(verified, "cann").findings(HOST)["not-ours"]["cause"]
    assert uninstallers(verified) == ["cann-9.0.0"]
    assert uninstall(verified, "cann", uninstall_foreign=True).rc == 0
    assert list(verified.prefix.glob("*")) == []
