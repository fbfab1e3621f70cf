import os

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_configure(config):
    config.addinivalue_line("markers", "needs_root(reason): left out of `make check`, and run by `make test`")
    config.addinivalue_line("markers", "needs_controller: left out of `make unit-3.7`")


def pytest_runtest_setup(item):
    mark = item.get_closest_marker("needs_root")
    if mark and os.geteuid() != 0:
        pytest.skip(f"`make unit-root` runs it: {mark.kwargs['reason']}")
