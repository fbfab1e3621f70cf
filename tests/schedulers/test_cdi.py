"""The CDI specification under the real podman. The chips are device nodes that no driver answers."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.folder_node.kit import write_script
from tests.lab.paths import CLONE
from tests.lab.shell import PODMAN, run
from tests.lab.tools import install_missing
from tests.unit.nodes import Node, write

from .view import view_of

LIMITS = '[containers]\ndefault_ulimits = ["nofile=4096:4096", "nproc=4096:4096"]\n'
# In Python's place. It passes only with the image's CANN loaded, the check's text, and the one chip.
PYTHON = """#!/bin/sh
case "$ASCEND_HOME_PATH $(echo /dev/davinci[0-9]) $3 $4 $5 $2" in
    "/usr/local/Ascend/cann /dev/davinci0 torch --device 0 "*"def reference"*) DOES ;;
    *) exit 1 ;;
esac
"""
CHECK_IMAGE = """
import json, sys
from ansible_collections.npuops.ascend.plugins.module_utils._base.module import Run
from ansible_collections.npuops.ascend.plugins.module_utils._layers.image.apply import check_image
params, facts = json.loads(sys.argv[1])
check_image(Run(params), facts)
"""


def small_system(folder):
    programs = [shutil.which(name) for name in ("bash", "sh", "ls", "cat", "tr", "sleep")]
    libraries = re.findall(r"(/\S+) \(0x", subprocess.check_output(["ldd", *programs], text=True))
    for file in {*programs, *libraries, "/bin/sh"}:
        (folder / file[1:]).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(file, folder / file[1:])
    return folder


@pytest.fixture
def on_node(verified, tmp_path):
    """Runs a command where `podman` is the real one, with a store of its own."""
    install_missing()
    verified.run('echo address_3=10.0.0.4 > "$FOLDER_NODE/etc/hccn.conf"')
    assert verified.site(cdi=True).status("node") == "verified"
    own = [f"--{place}={tmp_path / place}" for place in ("root", "tmpdir")]
    podman = [shutil.which("podman"), *PODMAN[1:], *own, "--storage-driver=vfs"]
    write_script(tmp_path / "bin/podman", f'exec {shlex.join(podman)} "$@"')
    env = {**os.environ, "PATH": f"{tmp_path}/bin:{os.environ['PATH']}", "PYTHONPATH": str(CLONE / "collections")}
    env["CONTAINERS_CONF"] = str(write(tmp_path / "containers.conf", LIMITS))
    with view_of(verified) as enter:
        run(*enter, "mount", "-t", "tmpfs", "run", "/run")
        yield lambda *command, check=True: run(*enter, *command, env=env, check=check)


@pytest.fixture
def podman(on_node, tmp_path):
    def in_container(script, *devices, check=True):
        system = small_system(Path(tmp_path, "-".join(("system", *devices))))
        options = ["--rm", "--network=none", *(f"--device=ascend.com/npu={one}" for one in devices)]
        return on_node("podman", "run", *options, "--rootfs", system, "sh", "-c", script, check=check)

    return in_container


def test_a_container_gets_the_chips_that_it_names_and_no_others_with_the_drivers_files(podman, verified):
    def chips(*devices):
        return sorted(re.findall(r"davinci(\d+)", podman("ls /dev", *devices).stdout))

    assert (chips(), chips("3"), chips("0", "7"), chips("all")) == ([], ["3"], ["0", "7"], list("01234567"))
    assert "unresolvable CDI devices" in podman("true", "8", check=False).stderr

    shared = "ls /dev/davinci_manager /dev/devmm_svm /dev/hisi_hdc /usr/local/bin/npu-smi"
    libraries = "IFS=:; ls $LD_LIBRARY_PATH"
    said = podman(f"set -e; {shared}; cat /etc/hccn.conf; {libraries}", "3").stdout
    assert "address_3=10.0.0.4" in said and "libascend_hal.so" in said
    refusals = podman("cat /dev/davinci3; echo > /etc/hccn.conf", "3", check=False).stderr
    assert "davinci3: No such device or address" in refusals and "Read-only file system" in refusals


def test_the_check_runs_in_an_image_through_the_engine_and_leaves_no_container(on_node, verified, tmp_path):
    facts = Node().converged().inputs()[3]
    facts["stack"]["verification"]["checks"] = {"chip 0": {"fingerprint": facts["stack"]["fingerprint"]}}

    def checked(name, does, ops="910b"):
        system = small_system(tmp_path / name)
        cann = system / "usr/local/Ascend/cann"
        write(cann / "set_env.sh", "export ASCEND_HOME_PATH=/usr/local/Ascend/cann")
        write(cann / "any-linux/ascend_ops_install.info", f"package_name=Ascend-cann-{ops}-ops\nversion=9.0.0\n")
        write(system / "usr/bin/python3", PYTHON.replace("DOES", does)).chmod(0o755)
        archive = shutil.make_archive(str(system), "tar", system)
        on_node("podman", "import", '--change=ENTRYPOINT ["/a/server"]', archive, name)
        step, query = {"timeout": 15, "suited": [], "refused": []}, {"verify_image": name}
        params = {"run": {"timeout": 60}, "stack": {"path": str(verified.stack)}, "step": step, "query": query}
        return on_node(sys.executable, "-c", CHECK_IMAGE, json.dumps([params, facts]), check=False).stderr

    assert checked("right", "echo Softmax test passed") == ""
    assert json.loads((verified.stack / "image-verification.json").read_text())["fault"] is None
    assert "[image-unsuitable] The image other has the operators of a3 chips" in checked("other", "exit 1", "A3")
    assert "stopped at its time limit" in checked("hung", "sleep 100")
    assert on_node("podman", "ps", "--all", "--quiet").stdout == ""
