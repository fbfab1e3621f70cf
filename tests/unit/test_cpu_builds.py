"""Nothing of NVIDIA's is downloaded unless a pin asks for it."""

import shutil

import pytest
from ansible_collections.npuops.ascend.plugins.module_utils._act.pip import Environment
from ansible_collections.npuops.ascend.plugins.module_utils._base.module import Run
from ansible_collections.npuops.ascend.plugins.module_utils._base.stack import Stack
from ansible_collections.npuops.ascend.plugins.module_utils._layers.frameworks.apply import install_packages
from ansible_collections.npuops.ascend.plugins.module_utils._model.findings import StepError
from ansible_collections.npuops.ascend.plugins.plugin_utils._config.settings import SettingsError

from .environments import BASE, Venv, wheel
from .nodes import Node, findings, packages_step, settings, write
from .step_options import pip_options
from .test_bundle import fill

INDEX = "https://download.pytorch.org/whl/cpu"
FOR_CUDA = ['nvidia-cublas; platform_system == "Linux"']


def publish(folder, name, version, **more):
    project = wheel(folder / name.replace("_", "-"), name, version, **more).parent
    links = "".join(f'<a href="{file.as_uri()}">{file.name}</a>' for file in project.glob("*.whl"))
    write(project / "index.html", f"<!DOCTYPE html>{links}")


@pytest.fixture
def own(tmp_path):
    """pip's own index, which like the public one has the CUDA build. The other has a bait beside the CPU build."""
    publish(tmp_path / "own", "torch", "2.13.0", requires=[*FOR_CUDA, "helper"])
    for name in ("helper", "nvidia_cublas", "numpy"):
        publish(tmp_path / "own", name, "1.0")
    publish(tmp_path / "other", "torch", "2.13.0+cpu", requires=["helper"])
    publish(tmp_path / "other", "helper", "99.0")
    return tmp_path / "own"


def pip_settings(own, **more):
    nothing = write(own.parent / "nothing/.keep").parent
    return {"config-file": "/dev/null", "index-url": own.as_uri(), "find-links": nothing.as_uri(), **more}


@pytest.fixture(scope="module")
def blank(tmp_path_factory):
    folder = tmp_path_factory.mktemp("blank") / "venv"
    Environment(str(folder), Stack(folder.parent)).create(BASE)
    return folder


@pytest.fixture
def venv(tmp_path, blank):
    venv = Venv(tmp_path)
    shutil.copytree(blank, venv.path, symlinks=True)
    return venv


def install(venv, own, repairs=(), **more):
    offers = [("torch==2.13.0+cpu", None), ("torch==2.13.0+cpu", (own.parent / "other").as_uri())]
    offers = [{"requirement": one, "index": index} for one, index in (*offers, ("torch===2.13.0", None))]
    step = {"requirements": ["torch==2.13.0"], "cpu_builds": {"torch": offers}, "repairs": list(repairs)}
    install_packages(Run(pip_options(venv.stack, venv.path, pip_settings(own, **more), **step), False))
    installed = Environment(str(venv.path), Stack(venv.stack)).installed()
    return {name: installed[name] for name in installed if name not in ("pip", "setuptools")}


def test_the_other_index_gives_torch_and_nothing_else_and_repairs_it(venv, own):
    assert install(venv, own) == {"torch": "2.13.0+cpu", "helper": "1.0"}
    (venv.site / "torch/core.py").unlink()
    assert install(venv, own, ["torch"]) == {"torch": "2.13.0+cpu", "helper": "1.0"}
    assert venv.health()["damaged"] == {}


def test_a_cpu_build_in_pips_own_sources_comes_first(venv, own):
    publish(own, "torch", "2.13.0+cpu")
    assert install(venv, own) == {"torch": "2.13.0+cpu"}


def test_with_no_index_only_a_sites_own_build_will_do(venv, own):
    offline = {"no-index": "true", "find-links": (own / "torch").as_uri()}
    with pytest.raises(StepError, match=r"(?s)no-cpu-build.*torch-2\.13\.0-py3-none-any\.whl needs nvidia_cublas"):
        install(venv, own, **offline)
    assert not (venv.site / "torch").exists()
    publish(own, "torch", "2.13.0", requires=["nvidia-cublas; extra == 'more'"])
    assert install(venv, own, **offline) == {"torch": "2.13.0"}


def frameworks_step(node, **pins):
    return packages_step(node.plan(**pins))


def sought(step):
    return [(offer["requirement"], offer["index"]) for offer in step["cpu_builds"].get("torch", [])]


@pytest.mark.parametrize("arch", ["x86_64", "aarch64"])
def test_a_cpu_node_looks_for_the_cpu_build(arch):
    expected = [("torch==2.13.0+cpu", None), ("torch==2.13.0+cpu", INDEX), ("torch===2.13.0", None)]
    assert sought(frameworks_step(Node(None, arch), chip="none")) == expected
    assert sought(frameworks_step(Node(None, arch), chip="none", catalog={"cpu_index": None})) == expected[::2]


def test_where_the_usual_build_needs_no_cuda_nothing_is_looked_for():
    assert sought(frameworks_step(Node(None, "aarch64"), chip="none", torch_version="2.8.0")) == []


def test_an_npu_node_takes_only_the_suffixed_build_where_the_catalog_has_no_wheel():
    step = frameworks_step(Node(), cann_version="9.1.0", torch_npu_version="2.11.0")
    assert sought(step) == [("torch==2.11.0+cpu", None), ("torch==2.11.0+cpu", INDEX)]


def test_a_cuda_build_that_is_installed_stays():
    plan = Node(None, "x86_64").with_packages(torch="2.13.0", pypto="0.2.0").plan(chip="none")
    assert "frameworks" not in plan["steps"]


@pytest.mark.parametrize(
    ("pin", "wanted"), [("2.13.0+CUDA", "torch===2.13.0"), ("2.13.0+cu130", "torch==2.13.0+cu130")]
)
def test_a_pin_may_ask_for_cuda_but_not_beside_torch_npu(pin, wanted):
    node = Node(None, "x86_64").with_packages(torch="2.13.0+cpu")
    step = frameworks_step(node, chip="none", torch_version=pin)
    assert (wanted in step["inputs"]["requirements"], sought(step)) == (True, [])
    assert "CUDA build" in findings(Node().plan(torch_version=pin))["torch-npu-torch-mismatch"]["cause"]


def test_an_index_with_a_password_is_kept_out_of_plans():
    with pytest.raises(SettingsError, match="ascend_pip_options") as error:
        settings(catalog={"cpu_index": "https://me:hunter2@index.test/cpu"})
    assert "hunter2" not in str(error.value)


@pytest.mark.parametrize(
    ("pin", "expected"),
    [(None, ["helper-1.0", "torch-2.13.0+cpu"]), ("2.13.0+cuda", ["helper-1.0", "nvidia_cublas-1.0", "torch-2.13.0"])],
)
def test_a_bundle_takes_cuda_only_for_a_pin_and_finds_a_lost_wheel_again(tmp_path, own, pin, expected):
    pins = {"chip": "none", "arch": "x86_64", "pypto_version": "none", "torch_version": pin}
    pins.update(catalog={"cpu_index": (tmp_path / "other").as_uri()}, pip_options=pip_settings(own))
    for _run in range(2):
        fill(tmp_path, **pins)
        wheels = sorted((tmp_path / "bundle_path/wheels").iterdir())
        assert [file.name[: -len("-py3-none-any.whl")] for file in wheels if "numpy" not in file.name] == expected
        wheels[-1].unlink()
