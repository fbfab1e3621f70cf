"""MindSpore beside torch, CANN without hardware, and MPI."""

import pytest

from tests.lab import hosts

pytestmark = pytest.mark.reads("builder", "mpi_source")


def test_none_of_mindspores_own_checks_complains():
    name = "mpi_source"
    script = "python -c 'import mindspore, numpy; mindspore.set_device(\"Ascend\"); print(numpy.__version__)' 2>&1"
    assert hosts.run(name, f". /opt/ascend-stack/env_setup.sh; {script}", user="ops").stdout.strip().startswith("1.")
    assert "WARNING" not in hosts.run(name, f". /opt/ascend-stack/env_setup.sh; {script}", user="ops").stdout


def test_every_optional_part_was_verified(converged):
    assert {"chip 7", "mindspore", "pypto", "mpi"} <= set(converged.hosts["mpi_source"]["verification"]["verified"])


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


@pytest.mark.changes("builder")
def test_ranks_that_do_not_hear_each_other_fail(site):
    launcher = """printf '#!/bin/sh\\n"$3"; "$3"\\n' > /opt/ascend-stack/mpi/bin/mpiexec"""
    hosts.run("builder", launcher)
    finding = site("builder", verify="always").findings("builder", "error")["verification-failed"]
    assert "rank 0 has 10" in finding["evidence"][-1]
