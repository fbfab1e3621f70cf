"""MindSpore, CANN without hardware, MPI and the editor extension."""

import pytest

from tests.lab import hosts, mirror


def test_mindspore_alone_computes_on_every_chip(converged):
    report = converged.hosts["spare_a3"]
    assert (report["status"], report["versions"]["mindspore"], report["versions"]["torch"]) == (
        "verified",
        "2.7.2",
        None,
    )
    computed = {(entry["library"], entry["run_mode"], entry["device"]) for entry in hosts.computations("spare_a3")}
    assert computed == {("mindspore", "npu", chip) for chip in range(16)}


@pytest.mark.parametrize("name", ["spare_a3", "mpi_source"])
def test_none_of_mindspores_own_checks_complains(name):
    script = "python -c 'import mindspore, numpy; mindspore.set_device(\"Ascend\"); print(numpy.__version__)' 2>&1"
    assert hosts.run(name, f". /opt/ascend-stack/env_setup.sh; {script}", user="ops").stdout.strip().startswith("1.")
    assert "WARNING" not in hosts.run(name, f". /opt/ascend-stack/env_setup.sh; {script}", user="ops").stdout


def test_mindspore_on_the_cpu_fails_an_npu_node(site, converged):
    assert {"chip 7", "mindspore", "pypto", "mpi"} <= set(converged.hosts["mpi_source"]["verification"]["verified"])
    hosts.set_fault("mpi_source", "mindspore-falls-back")
    finding = site("mpi_source", verify="always").findings("mpi_source", "error")["verification-failed"]
    hosts.clear_faults("mpi_source")
    assert "MindSpore computed on CPU, not on Ascend." in finding["evidence"]
    assert hosts.run("mpi_source", ". /opt/ascend-stack/env_setup.sh", check=False).returncode == 1
    assert site("mpi_source").status("mpi_source") == "verified"


def test_without_hardware_the_report_says_what_was_not_verified(converged):
    report = converged.hosts["builder"]
    assert (report["status"], report["versions"]["cann"], report["versions"]["driver"]) == ("unverified", "9.0.0", None)
    assert (report["verification"]["verified"], report["verification"]["unverified"]) == (
        ["torch", "imports", "mpi"],
        ["npu"],
    )
    assert "are not verified" in converged.findings("builder")["npu-unverified"]["cause"]
    assert [call["package"].split("_")[0] for call in hosts.calls("builder")] == [
        "Ascend-cann-toolkit",
        "Ascend-cann-910b-ops",
    ]


@pytest.mark.parametrize("name", ["builder", "mpi_source"])
def test_mpi_is_the_stacks_own(name):
    script = '. /opt/ascend-stack/env_setup.sh; echo "$MPI_HOME"; command -v mpirun; mpirun -n 2 echo rank'
    assert hosts.run(name, script, user="ops").stdout.split() == [
        "/opt/ascend-stack/mpi",
        "/opt/ascend-stack/mpi/bin/mpirun",
        "rank",
        "rank",
    ]


def test_ranks_that_do_not_hear_each_other_fail(site):
    launcher = """printf '#!/bin/sh\\n"$3"; "$3"\\n' > /opt/ascend-stack/mpi/bin/mpiexec"""
    hosts.run("builder", launcher)
    finding = site("builder", verify="always").findings("builder", "error")["verification-failed"]
    assert "rank 0 has 10" in finding["evidence"][-1]


def test_the_extension_is_installed_once_for_the_user(site):
    assert hosts.run("spare_a2", "code-server --list-extensions", user="ops").stdout.split() == ["lab.pypto-toolkit"]
    assert [call["package"] for call in hosts.calls("spare_a2")].count("code-server") == 1
    without_editor = site("handmade", vscode_extension=f"{mirror.URL}/pypto-toolkit-1.0.0.vsix")
    assert (without_editor.changed("handmade"), without_editor.findings("handmade")["no-editor"]["severity"]) == (
        0,
        "info",
    )
