import functools

import pytest

from tests.lab import baseline
from tests.playbook import SPARES, converger, play

INVENTORY = [*SPARES, "molecule/elsewhere/inventory"]
HOSTS = ("handmade", "notebook", "builder", "spare_a2", "mpi_source")


@pytest.fixture(scope="session")
def site():
    return functools.partial(play, INVENTORY)


@pytest.fixture(scope="session")
def converged(site, converge):
    """The report of a later run, on hosts that no test has changed."""
    baseline.restore(HOSTS, converge)
    return site(",".join(HOSTS))


@pytest.fixture(scope="session")
def converge():
    return converger(INVENTORY)
