"""Stand-ins for vllm-ascend 0.13.0 and what it needs, with the traps of the real packages."""

import shutil
import subprocess

from .. import paths
from .wheels import MANYLINUX, package, write

VERSION = "0.13.0"
_COMMON = ["xgrammar", "opencv-python-headless>=4.13"]
_OF_CUDA = ["torch==2.9.0", "torchvision==0.24.0", "flashinfer-python"]
_OF_PLUGIN = [
    *("torch==2.8.0", "torch-npu==2.8.0.post2", "torchvision", "triton-ascend==3.2.0"),
    *("opencv-python-headless<=4.11.0.86", "arctic-inference==0.1.1"),
]
_HOLLOW = {
    **dict.fromkeys(("jinja2", "ninja", "setuptools_rust", "setuptools_scm", "setuptools", "triton"), "79.0"),
    "opencv_python_headless": "4.11.0.86",
}
_PROJECT = '[build-system]\nrequires = ["torch==2.9.0"]\nbuild-backend = "serving_backend"\nbackend-path = ["."]\n'


def _plugin(folder, soc):
    files = package("vllm_ascend", {"_build_info.py": f"SOC_VERSION = {soc!r}\n"})
    write(folder, "vllm_ascend", VERSION, files, tag="cp311-cp311-manylinux_2_24_x86_64", requires=_OF_PLUGIN)


def _project(folder, target):
    """Returns the folder for the wheel that a build for this target gives."""
    (folder / "built" / target).mkdir(parents=True)
    (folder / "pyproject.toml").write_text(_PROJECT)
    shutil.copy(paths.STANDINS / "serving_backend.py", folder)
    return folder / "built" / target


def build_index(folder, scratch):
    write(folder, "vllm", VERSION, {"vllm/__init__.py": "import flashinfer\n"}, requires=[*_COMMON, *_OF_CUDA])
    source = scratch / f"vllm-{VERSION}"
    write(_project(source, "empty"), "vllm", f"{VERSION}+empty", package("vllm", {}), requires=_COMMON)
    shutil.make_archive(str(folder / source.name), "gztar", scratch, source.name)
    _plugin(folder, "ascend910b1")
    shutil.make_archive(str(folder / f"vllm_ascend-{VERSION}"), "gztar", scratch, _without_submodules(scratch))
    write(folder, "triton_ascend", "3.2.0", package("triton", {}), tag=MANYLINUX, requires=["triton"])
    write(folder, "xgrammar", "0.1.27", {"xgrammar/__init__.py": ""}, requires=["triton"])
    for_cuda = 'raise RuntimeError("operator torchvision::nms does not exist")\n'
    for version, code in (("0.23.0", for_cuda), ("0.23.0+cpu", "")):
        write(folder, "torchvision", version, {"torchvision/__init__.py": code}, tag=MANYLINUX)
    for name, version in _HOLLOW.items():
        write(folder, name, version, {f"{name}/__init__.py": ""})


def _without_submodules(scratch):
    source = scratch / f"vllm_ascend-{VERSION}"
    _project(source, "nothing")
    return source.name


def build_repository(folder):
    """Returns its commit."""
    _plugin(_project(folder, "ascend910_9391"), "ascend910_9391")
    git = ["git", "-C", folder, "-c", "user.name=lab", "-c", "user.email=lab@lab.test"]
    for arguments in (["init", "--quiet"], ["add", "."], ["commit", "--quiet", "--message=A stand-in"]):
        subprocess.run([*git, *arguments], check=True)
    return subprocess.run([*git, "rev-parse", "HEAD"], check=True, capture_output=True, text=True).stdout.strip()
