"""One pin gives an environment that serves. uv is the real one; vllm, its plugin and Triton are stand-ins."""

import hashlib
import shutil

import pytest

from tests.folder_node import account
from tests.folder_node.index import Index
from tests.lab.build import serving, wheels

pytestmark = pytest.mark.slow
HOST = "node"


def offer_vllm(node, tmp_path, **more):
    index, repository = Index(node), node.root / "vllm-ascend"
    serving.build_index(index.folder, tmp_path)
    release = {serving.VERSION: {"commit": serving.build_repository(repository)}}
    account.hand_over(repository)
    archives = {file.name: hashlib.sha256(file.read_bytes()).hexdigest() for file in index.folder.glob("*.tar.gz")}
    node.pins["catalog"] = {"vllm": {"repository": repository.as_uri(), "releases": release, "archives": archives}}
    node.pins["environments"] = {"serve": {"vllm_version": serving.VERSION, **more}}
    return index


def computed_by(node, library):
    return [one["device"] for one in node.computations() if one["library"] == library]


@pytest.mark.parametrize("model", ["a2", "a3"])
def test_one_pin_takes_a_bare_node_to_a_checked_server_with_the_build_for_its_chips(nodes, tmp_path, model):
    node = nodes.bare(model, driver="25.5.0")
    offer_vllm(node, tmp_path, vllm_model="~/model")
    node.run("mkdir model; echo A B C D E > model/answer.txt")
    with node.job_on(0):
        assert node.site().status(HOST) == "partial"
    assert computed_by(node, "triton") == computed_by(node, "vllm") != [] and 0 not in computed_by(node, "vllm")
    assert any(name.startswith("Ascend-cann-nnal_8.5.0") for name in node.installers())
    (lock,) = (file.read_text() for file in (node.controller / "ascend.lock.d").glob("serve-*"))
    assert ("vllm-ascend @ git+file://" in lock) == (model == "a3")
    assert "\nvllm==0.13.0 \\\n    --hash=sha256:" in lock and "\ntriton==" not in lock

    assert node.site().status(HOST) == "verified"
    again = node.site()
    assert (again.status(HOST), again.changed(HOST), again.findings(HOST, "error")) == ("verified", 0, {})


def test_a_bundle_of_its_lock_takes_a_node_that_has_no_index_to_a_checked_server(nodes, tmp_path):
    node = nodes.bare("a2", driver="25.5.0")
    index = offer_vllm(node, tmp_path)
    assert node.site().rc == 0
    inside = index.bundled()
    assert [file.name for file in node.controller.glob("bundle/wheels/vllm-*")] == ["vllm-0.13.0.tar.gz"]
    assert node.playbook("uninstall", uninstall="environments").rc == 0
    shutil.rmtree(node.stack / "envs/.shared/cache", ignore_errors=True)
    node.forget_logs()
    assert node.site(**inside).status(HOST) == "verified"
    assert computed_by(node, "triton") and node.site(**inside).changed(HOST) == 0


def test_each_way_of_not_serving_is_named_and_no_such_build_is_switched_to(older, tmp_path):
    index = offer_vllm(older, tmp_path)
    serve = older.pins["environments"]["serve"]

    def failure(finding, **given):
        outcome = older.site(environments={"serve": {**serve, **given}})
        assert not (older.stack / "envs/serve/env_setup.sh").exists()
        return str(outcome.findings(HOST, "error")[finding])

    wheels.write(index.folder, "kernels", "1.0", {}, requires=["triton"])
    assert "kernels==1.0 -> triton==79.0" in failure("unwanted-package", python_packages=["kernels"])

    damage = "import sys; sys.modules['torchvision'] = None\nimport os; os.environ['PATH'] = '/nowhere'\n"
    wheels.write(index.folder, "saboteur", "1.0", {"saboteur.pth": damage})
    failed = failure("verification-failed", python_packages=["saboteur"], vllm_model="/absent")
    assert "failed for vllm, triton, generation" in failed and "did not load vllm-ascend" in failed
