"""Each test says what it does to which hosts, and gets them as the scenario's converge left them."""

import pytest
import testinfra

from tests.lab import baseline, hosts

MARKS = {
    "reads": "leaves these hosts as it found them",
    "changes": "changes what tests/lab/baseline.py can put back from a copy",
    "uses_up": "changes more, such as the driver, so that the next test needs fresh hosts",
}


def pytest_configure(config):
    for name, meaning in MARKS.items():
        config.addinivalue_line("markers", f"{name}(*hosts): {meaning}")


def pytest_collection_modifyitems(items):
    """Any order works, but this one needs the fewest fresh hosts."""
    items.sort(key=lambda item: item.get_closest_marker("uses_up") is not None)


@pytest.fixture(scope="session")
def node():
    """testinfra's view of a lab host, as root and without the SSH that the product uses."""
    return lambda name: testinfra.get_host(f"podman://{hosts.container(name)}")


@pytest.fixture(scope="session")
def converge():
    """What takes a fresh host to the baseline. A scenario that does not start from bare hosts has its own."""
    return lambda *_names: None


@pytest.fixture(autouse=True)
def at_the_baseline(request, converge):
    named = {kind: {name for mark in request.node.iter_markers(kind) for name in mark.args} for kind in MARKS}
    baseline.restore(sorted(set().union(*named.values())), converge)
    for name in named["changes"] - named["uses_up"]:
        baseline.note_change(name)
    for name in named["uses_up"]:
        baseline.note_used_up(name)
