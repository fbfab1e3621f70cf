import pytest

from tests.playbook import SPARES, converger


@pytest.fixture(scope="session")
def converge():
    return converger([*SPARES, "molecule/audit/inventory"])
