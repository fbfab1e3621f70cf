"""The files and the lines of ascend_slurm, under the real Slurm. The chips are device nodes that no driver answers."""

import re

import pytest

from tests.folder_node.kit import write_script
from tests.lab.shell import run

from .slurm_cluster import ROOT, install, running_slurm
from .support import wait_for
from .view import CGROUPS, view_of

CONTROLLERS = ("devices", "freezer")
# The other job is running by the time that this one has looked.
LOOK = """
echo "$ASCEND_VISIBLE_DEVICES $ASCEND_RT_VISIBLE_DEVICES"
LC_ALL=C cat /dev/davinci[0-9] /dev/davinci_manager 2>&1
echo done; exec sleep 100
"""


@pytest.mark.skipif(not (CGROUPS / "devices").is_dir(), reason="With cgroup v2, slurmd needs a systemd of its own.")
def test_two_jobs_on_a_node_get_different_chips_and_neither_can_open_the_others(verified):
    install()
    plugins = next(ROOT.glob("usr/lib/*/slurm-wlm"))
    version = run(ROOT / "usr/sbin/slurmd", "-V", env={"LD_LIBRARY_PATH": f"{plugins}:{plugins.parent}"}).stdout
    write_script(verified.root / "usr/bin/slurmd", f"echo {version}")  # the node's user may not reach the clone
    lines = verified.site(slurm=True).site_files["slurm.conf"]
    resource = re.search(r"Gres=(\S+):8\n", lines)[1]
    files = sorted(verified.root.glob("etc/slurm/*.conf"))

    with view_of(verified, controllers=CONTROLLERS) as enter, running_slurm(["node"], enter, lines, files) as slurm:
        outputs = {count: slurm.folder / f"job-{count}" for count in (3, 5)}
        for count, output in outputs.items():
            slurm("sbatch", f"--gres={resource}:{count}", "--mem=1", f"--output={output}", f"--wrap={LOOK}")
        wait_for(lambda: all(one.exists() and "done" in one.read_text() for one in outputs.values()), "both jobs")
        said = {count: output.read_text() for count, output in outputs.items()}

    given = {}
    for count, text in said.items():
        physical, logical = (ids.split(",") for ids in text.splitlines()[0].split())
        given[count] = set(physical)
        assert (len(physical), logical) == (count, list("01234")[:count]), text
        assert set(re.findall(r"davinci(\w+): No such device", text)) == {*physical, "_manager"}
        assert set(re.findall(r"davinci(\d): Operation not permitted", text)) == set("01234567") - given[count]
    assert not given[3] & given[5]
