"""The files for container engines, Slurm and environment modules. tests/schedulers gives them to the real programs."""

import json

import pytest
import yaml

from tests.folder_node.kit import write_script

HOST = "node"
SPEC = "etc/cdi/npuops-ascend.yaml"
slow = pytest.mark.slow


def with_slurm(node, version, **files):
    write_script(node.root / "usr/bin/slurmd", f"echo slurm-wlm {version}")
    node.run('mkdir -p "$FOLDER_NODE/etc/slurm"')
    for name, text in {"slurm": "", **files}.items():
        node.run(f'touch "$FOLDER_NODE/etc/slurm/{name}.conf"')
        (node.root / f"etc/slurm/{name}.conf").write_bytes(text.encode("latin-1"))
    node.pins["slurm"] = True


def outside(node):
    files = (file for top in ("etc", "home/ops/modules") for file in (node.root / top).rglob("*") if file.is_file())
    return {str(file.relative_to(node.root)): file.read_bytes() for file in files}


def devices(node):
    found = yaml.safe_load((node.root / SPEC).read_text())["devices"]
    return {one["name"]: [entry["path"] for entry in one["containerEdits"]["deviceNodes"]] for one in found}


def test_each_is_foreseen_written_once_audited_and_removed_with_the_sites_lines_kept(verified):
    with_slurm(verified, "24.05.1", gres="# caf\xe9\r\nName=fpga Count=1")
    verified.pins.update(cdi=True, modulefiles="~/modules")
    before = outside(verified)
    foreseen = verified.site("--check", "--diff")
    assert "+Name=npu File=/dev/davinci7" in foreseen.output and outside(verified) == before

    assert (verified.site().status(HOST), verified.computations()) == ("verified", [])
    written = outside(verified)
    assert written["etc/slurm/gres.conf"].startswith(before["etc/slurm/gres.conf"] + b"\n# BEGIN")
    assert devices(verified)["3"] == ["/dev/davinci3"] and len(devices(verified)["all"]) == 8
    assert {"home/ops/modules/ascend/9.0.0", "etc/slurm/cgroup.conf"} <= set(written)

    (verified.root / SPEC).write_bytes(written[SPEC].replace(b"davinci3", b"davinci4"))
    assert "npuops-ascend.yaml" in verified.playbook("audit").findings(HOST)["handover-drift"]["cause"]
    assert (verified.site().changed(HOST), outside(verified)) == (1, written)

    assert verified.playbook("uninstall", uninstall="cdi,slurm,modulefiles").rc == 0
    assert outside(verified) == {**before, "etc/slurm/gres.conf": before["etc/slurm/gres.conf"] + b"\n"}


@slow
def test_a_chip_that_drops_out_is_no_longer_offered_and_the_others_keep_their_names(verified):
    with_slurm(verified, "22.05.8")
    verified.pins.update(cdi=True)
    assert verified.site().rc == 0
    (verified.root / "dev/davinci2").unlink()
    outcome = verified.site()
    assert "2" not in devices(verified) and "/dev/davinci2" not in devices(verified)["all"]
    assert devices(verified)["3"] == ["/dev/davinci3"]
    assert "davinci2" not in (verified.root / "etc/slurm/gres.conf").read_text()
    assert "NodeName=node Gres=gpu:npu:7\n" in outcome.site_files["slurm.conf"]


@slow
def test_what_the_site_has_set_or_written_itself_stays(verified):
    with_slurm(verified, "23.02.0", gres="Name=npu File=/dev/davinci[0-3]\n", cgroup="constraindevices = no\n")
    before = outside(verified)
    warnings = [one["cause"] for one in verified.site().hosts[HOST]["findings"] if one["id"] == "setting-ignored"]
    assert len(warnings) == 2 and before.items() <= outside(verified).items()

    verified.run("""cd "$FOLDER_NODE/etc"; mkdir cdi; echo '{"kind": "ascend.com/npu"}' > cdi/theirs.json""")
    verified.run("mkdir -p modules/ascend; echo '#%Module' > modules/ascend/9.0.0")
    before = outside(verified)
    refused = verified.site(cdi=True, modulefiles="~/modules").hosts[HOST]["findings"]
    causes = " ".join(one["cause"] for one in refused if one["id"] == "path-in-use")
    assert "theirs.json" in causes and "ascend/9.0.0" in causes and outside(verified) == before


@slow
def test_the_modulefile_of_a_pruned_release_goes_in_the_same_run(nodes):
    node = nodes.converged(driver="25.5.1", cann_version="8.5.0", then={"cann_version": "9.0.0"})
    node.pins.update(modulefiles="~/modules", cann_version="9.1.0")
    assert node.site(cann_version="9.0.0").rc == 0 and (node.home / "modules/ascend/8.5.0").exists()
    assert node.site(keep_releases=1, driver_version="25.5.1").rc == 0
    assert sorted(file.name for file in (node.home / "modules/ascend").iterdir()) == [
        ".version",
        "9.0.0",
        "9.1.0",
        "current",
    ]


# It knows one image, whose id and whose doing the test writes into the home folder.
ENGINE = """
echo "$*" >> ~/engine.log
case $1 in image) cat ~/image-id ;; pull) echo first > ~/image-id ;; run) . ~/image-does ;; esac
"""


@slow
def test_an_image_is_checked_once_for_each_stack_and_its_fault_is_not_the_nodes(verified):
    write_script(verified.root / "usr/bin/podman", ENGINE)
    verified.pins.update(cdi=True, verify_image="registry.test/cann:9")
    verified.run("echo 'echo Softmax test passed' > image-does")
    with verified.job_on(0):
        assert verified.site().rc == 0
    assert verified.site().changed(HOST) == 0
    calls = [line for line in (verified.home / "engine.log").read_text().splitlines() if line.startswith("run ")]
    assert len(calls) == 1 and "--device=ascend.com/npu=1 " in calls[0]

    verified.run("echo second > image-id")
    assert "image-unverified" in verified.playbook("audit").findings(HOST)
    verified.run("echo 'echo image: package_name=Ascend-cann-A3-ops version=9.0.0; exit 1' > image-does")
    failed = verified.site()
    assert "has the operators of a3 chips" in failed.findings(HOST, "error")["image-unsuitable"]["cause"]
    assert (failed.hosts[HOST]["verification"]["passed"], verified.computes()) == (True, "9.0.0")
    assert list(verified.playbook("audit").findings(HOST, "error")) == ["image-unsuitable"]


def test_ascend_chips_gives_each_chip_all_of_its_names(nodes):
    node = nodes.converged()
    node.run('echo address_5=10.0.0.6 > "$FOLDER_NODE/etc/hccn.conf"')
    program = f'"$LAB_SHARE/bin/python" {node.stack}/current/bin/ascend-chips'
    with node.job_on(5) as pid:
        chips = json.loads(node.run(f"ASCEND_RT_VISIBLE_DEVICES=4,5 {program} --json").stdout)
        table = node.run(program).stdout.splitlines()
    assert [chip["logical_id"] for chip in chips] == [None] * 4 + [0, 1, None, None]
    assert [holder["pid"] for chip in chips for holder in chip["holders"]] == [pid]
    assert table[6].split()[:9] == ["5", "0", "5", "5", "0000:02:00.0", "0", "10.0.0.6", "OK", "sleep"]
    node.run('rm "$FOLDER_NODE/usr/local/bin/npu-smi"')
    without = node.run(program, check=False)
    assert without.returncode == 2 and "npu-smi is not on PATH" in without.stderr
