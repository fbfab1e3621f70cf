import pytest

from tests.lab import hosts
from tests.playbook import SPARES, converger
from tests.schedulers.slurm_cluster import running_slurm

NODES = ("spare_a2", "mpi_source", "handmade")


@pytest.fixture
def slurm():
    """One for each test, so that no node starts drained."""
    with running_slurm(NODES) as cluster:
        yield cluster


@pytest.fixture(scope="session")
def converge():
    return converger([*SPARES, "molecule/rollout/inventory"])


@pytest.fixture(autouse=True)
def fresh_logs(at_the_baseline):
    for host in NODES:
        hosts.run(host, ": > /var/log/lab/calls.jsonl")
