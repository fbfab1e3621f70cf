import os
import tempfile
from pathlib import Path

import pytest

from tests.folder_node.kit import Kit
from tests.folder_node.nodes import Nodes, remove


@pytest.fixture(scope="session")
def node_maker(pytestconfig):
    """In a folder that the nodes' user can enter, unlike pytest's own."""
    folder = Path(tempfile.mkdtemp(prefix="ascend-nodes-")).resolve()
    folder.chmod(0o755)
    umask = os.umask(0o022)
    try:
        yield Nodes(Kit(folder, pytestconfig.cache.mkdir("folder-node")))
    finally:
        os.umask(umask)
        remove(folder)


@pytest.fixture
def nodes(node_maker):
    yield node_maker
    node_maker.clear()


@pytest.fixture
def bare(nodes):
    return nodes.bare()


@pytest.fixture
def verified(nodes):
    """An A2 node with the default release, CANN 9.0.0."""
    return nodes.converged()


@pytest.fixture
def older(nodes):
    """An A2 node with CANN 8.5.0 and the optional parts."""
    return nodes.converged(driver="25.5.0", cann_version="8.5.0", mindspore_version="2.7.2", nnal=True, login_hook=True)
