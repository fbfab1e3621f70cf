"""What a folder node installs: the lab's stand-in packages, without the driver and the firmware."""

import fcntl
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path

from tests.lab.build import archives, extension, installers, pypto_repo, real_wheels, wheels

REAL = ("numpy pybind11 build setuptools pip wheel packaging", "numpy<2", real_wheels.UV)
# Distribution: its module. The stand-ins only look for these, and installing the real ones takes a minute.
HOLLOW = {
    "absl_py": "absl",
    "attrs": "attr",
    "cython": "Cython",
    "pyyaml": "yaml",
    **{name: name for name in ("cffi", "cloudpickle", "decorator", "ipykernel", "ml_dtypes", "pathlib2")},
    **{name: name for name in ("psutil", "requests", "scipy", "sympy", "tornado")},
}
# The lab packs them with makeself, which only root can install.
_RUN_HEADER = b"""\
#!/bin/bash
export LAB_RUN_FILE=$(basename "$0")
folder=$(mktemp -d) && trap 'rm -rf "$folder"' EXIT
sed '1,/^exit$/d' "$0" | tar -x -C "$folder" && cd "$folder" && "$LAB_SHARE/bin/labnode" install "$@"
exit
"""


def build_mirror(folder):
    folder.mkdir()
    for name, spec in (*installers.cann_packages(), *installers.antique_packages()):
        if spec["kind"] != "driver" and spec["arch"] == "x86_64":
            _pack(folder / name, spec)
    archives.build(folder)
    extension.build(folder)
    wheels.build_cpu_torch(folder)


def _pack(target, spec):
    with tempfile.TemporaryDirectory() as scratch, target.open("wb") as stream:
        payload = Path(scratch, target.stem)
        installers.write_payload(payload, spec)
        stream.write(_RUN_HEADER)
        with tarfile.open(fileobj=stream, mode="w|") as archive:
            archive.add(payload, ".")


def build_wheelhouse(folder, downloads):
    """`downloads` outlasts the test run, and is shared by its workers."""
    folder.mkdir()
    wheels.build_index(folder)
    for name, module in HOLLOW.items():
        wheels.write(folder, name, "99.0", {f"{module}/__init__.py": ""})
    wheels.write(folder, "protobuf", "3.20.0", {"google/protobuf/__init__.py": ""})
    with (downloads / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        for wheel in real_wheels.fetch(downloads / "wheels", REAL):
            shutil.copy(wheel, folder)


def build_pypto_repository(repository, mirror):
    history = repository.with_suffix(".fast-import")
    pypto_repo.build(history, mirror)
    subprocess.run(["git", "init", "--quiet", "--bare", "--initial-branch=master", repository], check=True)
    subprocess.run(["git", "-C", repository, "fast-import", "--quiet"], input=history.read_bytes(), check=True)
