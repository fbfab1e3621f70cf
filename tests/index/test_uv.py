"""A node's pip takes the newest kind of wheel that its glibc allows, and the catalog must know that one's digest."""

import hashlib
import sys

import pytest
from ansible_collections.npuops.ascend.plugins.plugin_utils._config.catalog import Catalog
from ansible_collections.npuops.ascend.plugins.plugin_utils._jobs.bundle.wheels import Platform

from tests.lab.shell import run

from .clients import ARCHITECTURES


@pytest.mark.parametrize("glibc", ["2.17", "2.41"])
@pytest.mark.parametrize("arch", ARCHITECTURES)
def test_the_uv_that_a_node_gets_has_a_digest_in_the_catalog(tmp_path, arch, glibc):
    uv, target = Catalog().data["uv"], Platform(arch, "3.11", glibc).options()
    wanted = ("--no-deps", "--only-binary=:all:", f"--dest={tmp_path}", f"uv=={uv['version']}")
    run(sys.executable, "-m", "pip", "download", *target, *wanted)
    (wheel,) = tmp_path.iterdir()
    assert hashlib.sha256(wheel.read_bytes()).hexdigest() in uv["sha256"]
