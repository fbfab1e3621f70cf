"""Each release of vllm-ascend in the catalog must resolve, on each of its Pythons, and bring nothing of CUDA's."""

import pytest
from ansible_collections.npuops.ascend.plugins.module_utils._base.download import accept
from ansible_collections.npuops.ascend.plugins.module_utils._layers.environments.corrections import uv_tables
from ansible_collections.npuops.ascend.plugins.module_utils._layers.environments.resolve import refuse_unwanted
from ansible_collections.npuops.ascend.plugins.module_utils._model.locks import pins_of, read_lock
from ansible_collections.npuops.ascend.plugins.plugin_utils._config.catalog import Catalog
from ansible_collections.npuops.ascend.plugins.plugin_utils._jobs.bundle.wheels import Downloader, Platform, WheelOrder
from packaging.version import Version

from tests.lab.build import wheels
from tests.unit.nodes import ITS_OWN_PYTHON, Node

from .clients import ARCHITECTURES, Resolver, between, for_each, published

RELEASES = Catalog().data["vllm"]["releases"]
GLIBC = "2.34"
CASES = [
    (one, python, arch) for one in RELEASES for python in between(*RELEASES[one]["python"]) for arch in ARCHITECTURES
]
# Only Huawei's own index has this release. These are the tight pins in the setup.py of the one before it.
TRITON = ("3.2.2", ["attrs==24.2.0", "numpy==1.26.4", "scipy==1.13.1", "decorator==5.1.1", "psutil==6.0.0", "triton"])


def inputs_of(version, python, arch):
    node = Node("a2", arch, f"{python}.0")
    node.host["glibc"] = GLIBC
    plan = node.plan(environments={"serve": {"vllm_version": version}}, driver_version="25.5.1", **ITS_OWN_PYTHON)
    assert not plan["blockers"]
    return plan["steps"]["environments"]["each"][0]["inputs"]


@pytest.fixture(scope="module")
def answers(tmp_path_factory):
    resolver, inputs = Resolver(tmp_path_factory.mktemp("serving")), {case: inputs_of(*case) for case in CASES}
    for requirement in {one for given in inputs.values() for one in given["requirements"] if one.endswith("+cpu")}:
        wheels.write(resolver.wheels, *requirement.split("=="), {})
    wheels.write(resolver.wheels, "triton_ascend", TRITON[0], {}, requires=TRITON[1])

    def resolve(*case):
        corrections = inputs[case]["corrections"]
        options = [f"--no-binary={one['package']}" for one in corrections["from_source"]]
        return resolver.resolve(inputs[case]["requirements"], *case[1:], GLIBC, uv_tables(corrections), options)

    return for_each(resolve, CASES)


@pytest.mark.parametrize("case", CASES, ids="-".join)
def test_a_release_resolves_without_cuda(answers, case):
    assert answers[case].returncode == 0, answers[case].stderr
    entries, row = read_lock(answers[case].stdout), RELEASES[case[0]]
    refuse_unwanted("serve", entries, inputs_of(*case))
    pins = pins_of(entries)
    assert (pins["vllm_ascend"], pins.get("triton_ascend"), pins.get("triton")) == (case[0], row["triton_ascend"], None)


def test_every_stable_release_is_in_the_catalog():
    stable = {one for one in published("vllm-ascend") if one >= Version("0.11")}
    assert stable == set(map(Version, RELEASES))


@pytest.mark.parametrize("name", Catalog().data["vllm"]["archives"])
def test_a_bundle_can_take_each_source_archive_as_the_catalog_knows_it(tmp_path, name):
    page = tmp_path / "none.html"
    page.write_text("<!DOCTYPE html>")
    platform = Platform("aarch64", "3.11", GLIBC)
    (archive,) = Downloader(platform, {}, tmp_path, page).again([name], WheelOrder("environments", platform, []))
    accept(archive, name, "the index", Catalog().data["vllm"]["archives"][name])
    assert archive.name == name
