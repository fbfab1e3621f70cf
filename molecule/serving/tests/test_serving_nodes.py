"""Root builds the serving environment over SSH, and a user who is not root runs it."""

import hashlib

import pytest

from tests.lab import hosts
from tests.lab.build import serving
from tests.lab.shell import podman
from tests.playbook import SPARES, play

BUILDS = {"spare_a2": "ascend910b1", "spare_a3": "ascend910_9391"}
OFFER = "/opt/offer"


@pytest.fixture
def pins(tmp_path):
    folder = tmp_path / "offer"
    (folder / "index").mkdir(parents=True)
    serving.build_index(folder / "index", tmp_path)
    release = {serving.VERSION: {"commit": serving.build_repository(folder / "vllm-ascend")}}
    archives = {file.name: hashlib.sha256(file.read_bytes()).hexdigest() for file in folder.glob("index/*.tar.gz")}
    for host in BUILDS:
        podman("cp", folder, f"{hosts.container(host)}:{OFFER}")
        hosts.run(host, f"mkdir {OFFER}/model; echo A B C D E > {OFFER}/model/answer.txt; chmod -R a+rX {OFFER}")
    return {
        "environments": {"serve": {"vllm_version": serving.VERSION, "vllm_model": f"{OFFER}/model"}},
        "catalog": {"vllm": {"repository": f"file://{OFFER}/vllm-ascend", "releases": release, "archives": archives}},
        "pip_options": {"find-links": ["/opt/lab/wheelhouse", f"{OFFER}/index"]},
        "lock_file": str(tmp_path / "ascend.lock.json"),
        "cdi": True,  # it must describe the chips that this very run starts
    }


@pytest.mark.uses_up(*BUILDS)
def test_one_pin_gives_each_chip_its_own_build_of_a_checked_server(pins):
    first = play(SPARES, ",".join(BUILDS), **pins)
    for host, soc in BUILDS.items():
        assert (first.status(host), first.hosts[host]["versions"]["cann"]) == ("verified", "8.5.0")
        assert any(call["package"].startswith("Ascend-cann-nnal_8.5.0") for call in hosts.calls(host))
        assert {"vllm", "triton"} <= {one["library"] for one in hosts.computations(host)}
        assert '"/dev/davinci7"' in hosts.run(host, "cat /etc/cdi/npuops-ascend.yaml").stdout
        ask = "python -c 'from vllm_ascend._build_info import SOC_VERSION; print(SOC_VERSION)'"
        assert hosts.run(host, f". /opt/ascend-stack/envs/serve/env_setup.sh && {ask}", user="ops").stdout == f"{soc}\n"

    again = play(SPARES, ",".join(BUILDS), **pins)
    assert [(again.status(host), again.changed(host)) for host in BUILDS] == [("verified", 0)] * 2
