"""Stand-in wheels."""

import base64
import hashlib
import zipfile

from .. import paths
from . import headers, releases

MANYLINUX = "cp311-cp311-manylinux_2_28_x86_64"
TE_NEEDS = ("attrs", "cloudpickle", "decorator", "ml-dtypes", "psutil", "scipy", "tornado")


def build_cpu_torch(folder):
    for version, platform in releases.CPU_TORCH.items():
        files = package("torch", {"version.py": f'__version__ = "{version}+cpu"\ncuda = None\n'})
        write(folder, "torch", f"{version}+cpu", files, tag=f"cp311-cp311-{platform}")


def build_index(folder):
    """What the public index offers, traps included."""
    cuda_torch = package("torch", {"version.py": '__version__ = "2.8.0+cu128"\ncuda = "12.8"\n'})
    write(folder, "torch", "2.8.0", cuda_torch, tag=MANYLINUX)
    for version in releases.TORCH_NPU:
        files = package("torch_npu", {"version.py": f'__version__ = "{version}"\n'})
        torch = f"torch=={version.partition('.post')[0]}+cpu"
        write(folder, "torch_npu", version, files, tag=MANYLINUX, requires=[torch])
    for version in releases.PYPTO:
        _build_pypto(folder, version, "cp311-cp311-manylinux2014_x86_64")
    for version, accepted in releases.MINDSPORE.items():
        files = package("mindspore", {"version.py": f'__version__ = "{version}"\nACCEPTED = {accepted}\n'})
        write(folder, "mindspore", version, files, tag=MANYLINUX, requires=["numpy<2", "protobuf>=3.13.0"])
    for name in ("te", "topi"):
        write(folder, name, "1.0.0", {f"{name}/__init__.py": '"""An unrelated project of the same name."""\n'})


def build_bundled(folder, release):
    """The wheels inside a CANN toolkit. te is 0.4.0 in all of them; only its content differs."""
    stamp = f'version = "{release["inner"]}"\n'
    te = {"te/__init__.py": "from . import version\n", "te/version.py": stamp}
    write(folder, "te", "0.4.0", te, requires=TE_NEEDS)
    write(folder, "hccl", "0.1.0", {"hccl/__init__.py": "", "hccl/sys_version.py": stamp})
    if "topi" in release:
        write(folder, "topi", "0.4.0", {"topi/__init__.py": stamp})
    if "pypto" in release:
        _build_pypto(folder, release["pypto"], "py3-none-any", prebuilt=False)


def build_leftovers(folder):
    """What users installed long ago: an older CANN's wheels, and a package of their own."""
    build_bundled(folder, releases.LEFTOVER)
    write(folder, "alice_tools", "1.0", {"alice_tools/__init__.py": ""})


def pypto_sources(version):
    return package("pypto", {"_release.py": f'RELEASE = "{version}"\nNAMES = {headers.PYPTO[version]}\n'})


def _build_pypto(folder, version, tag, prebuilt=True):
    built = {f"pypto/{path}": text for path, text in headers.tileop(version).items()}
    built["pypto/_build.py"] = "WITH_CANN = True\n"
    if not prebuilt:
        built["pypto/lib/pypto_impl/src/CMakeLists.txt"] = "project(pypto_impl)\n"
    write(folder, "pypto", version, {**pypto_sources(version), **built}, tag=tag)


def package(name, generated):
    folder = paths.STANDINS / "wheels" / name
    sources = {str(path.relative_to(folder)): path.read_text() for path in sorted(folder.rglob("*.py"))}
    return {f"{name}/{path}": text for path, text in {**sources, **generated}.items()}


def write(folder, name, version, files, *, tag="py3-none-any", requires=()):
    info = f"{name}-{version}.dist-info"
    metadata = f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\nSummary: Lab stand-in\n"
    files = {
        **files,
        f"{info}/METADATA": metadata + "".join(f"Requires-Dist: {item}\n" for item in requires),
        f"{info}/WHEEL": f"Wheel-Version: 1.0\nGenerator: lab\nRoot-Is-Purelib: true\nTag: {tag}\n",
        f"{info}/top_level.txt": f"{name}\n",
    }
    record = "".join(_record_line(path, text.encode()) for path, text in files.items())
    files[f"{info}/RECORD"] = f"{record}{info}/RECORD,,\n"
    with zipfile.ZipFile(folder / f"{name}-{version}-{tag}.whl", "w") as wheel:
        for path, text in files.items():
            wheel.writestr(zipfile.ZipInfo(path), text)


def _record_line(path, data):
    digest = base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=").decode()
    return f"{path},sha256={digest},{len(data)}\n"
