from tests.behaviour.conftest import node_maker, nodes, verified  # noqa: F401
