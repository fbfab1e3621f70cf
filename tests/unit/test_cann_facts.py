import re
import subprocess
import sys
import zipfile

import pytest
from ansible_collections.npuops.ascend.plugins.module_utils._layers.vscode.read import extension_id
from ansible_collections.npuops.ascend.plugins.module_utils._model.cann import TBE
from ansible_collections.npuops.ascend.plugins.module_utils._read.cann import read_cann
from ansible_collections.npuops.ascend.plugins.module_utils._read.frameworks import read_frameworks
from ansible_collections.npuops.ascend.plugins.module_utils._read.te import needed_repairs

from .nodes import ARCH, write


def toolkit(tree, version):
    record = f"package_name=Ascend-cann-toolkit\ninnerversion=V100\nversion={version}\ncompatible_version=[V1]\n"
    write(tree / f"{ARCH}-linux/ascend_toolkit_install.info", record)
    for part in ("compiler/x", "runtime/x", "opp/x", "set_env.sh", "../set_env.sh"):
        write(tree / part)
    return tree


def test_the_link_names_the_active_release_among_both_layouts(tmp_path):
    toolkit(tmp_path / "ascend-toolkit/8.0.RC3", "8.0.RC3")
    (tmp_path / "ascend-toolkit/8.0").symlink_to("8.0.RC3")
    (tmp_path / "ascend-toolkit/latest").symlink_to("gone")
    toolkit(tmp_path / "cann-9.0.0", "9.0.0")
    active = toolkit(tmp_path / "cann-8.5.0", "8.5.0")
    write(active / f"{ARCH}-linux/ascend_ops_install.info", "package_name=Ascend-cann-A3-ops\r\nversion=8.5.1\r\n")
    (tmp_path / "cann").symlink_to(active)
    cann = read_cann(str(tmp_path))
    assert (cann["version"], cann["home"], cann["installed"]) == ("8.5.0", str(active), ["8.0.RC3", "8.5.0", "9.0.0"])
    assert cann["ops"] == {"generation": "a3", "version": "8.5.1"}


@pytest.mark.parametrize(("folder", "generation"), [("ascend910b", "a2"), ("ascend910_93", "a3"), ("config", None)])
def test_the_old_layout_names_the_chip_only_by_its_kernel_folder(tmp_path, folder, generation):
    tree = toolkit(tmp_path / "ascend-toolkit/8.2.RC1", "8.2.RC1")
    write(tmp_path / "ascend-toolkit/latest/version.cfg", "toolkit_running_version=[8.2.0.0.201:8.2.RC1]\n")
    write(tree / TBE / "kernel" / folder / "x.o")
    assert read_cann(str(tmp_path))["ops"] is None
    write(tree / "opp_kernel/version.info", "Version=8.2.0.0.201\nversion_dir=8.2.RC1\n")
    assert read_cann(str(tmp_path))["ops"] == {"generation": generation, "version": "8.2.RC1"}


@pytest.mark.parametrize("linked", [True, False])
def test_nnae_is_a_cann(tmp_path, linked):
    write(tmp_path / "nnae" / ("6.0.1" if linked else "latest") / "ascend_nnae_install.info", "version=6.0.1\n")
    if linked:
        (tmp_path / "nnae/latest").symlink_to("6.0.1")
    cann = read_cann(str(tmp_path))
    assert (cann["version"], cann["layout"], cann["installed"]) == ("6.0.1", "nnae", ["6.0.1"])


def test_a_tree_without_its_runtime_is_incomplete(tmp_path):
    (toolkit(tmp_path / "cann-9.0.0", "9.0.0") / "runtime").rename(tmp_path / "elsewhere")
    assert read_cann(str(tmp_path))["releases"][0]["complete"] is False


def test_a_users_own_prefix_is_found_through_its_record(tmp_path):
    (tmp_path / "data/cann").parent.mkdir()
    (tmp_path / "data/cann").symlink_to(toolkit(tmp_path / "data/cann-9.0.0", "9.0.0"))
    write(tmp_path / "Ascend/ascend_cann_install.info", f"Install_Path={tmp_path}/data\n")
    assert read_cann(home=tmp_path)["prefix"] == f"{tmp_path}/data"


def test_frameworks_are_read_without_importing_and_without_canns_packages(tmp_path, monkeypatch):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / "env"], check=True)
    site = next(tmp_path.glob("env/lib/*/site-packages"))
    write(site / "torch_npu/__init__.py", "raise SystemExit")
    write(site / "torch_npu-2.8.0.post4.dist-info/METADATA", "Name: torch-npu\nVersion: 2.8.0.post4\n")
    write(tmp_path / "cann/python/site-packages/te-0.4.0.dist-info/METADATA", "Name: te\nVersion: 0.4.0\n")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "cann/python/site-packages"))
    found = read_frameworks(str(tmp_path / "env/bin/python"), str(tmp_path / "cann"))
    assert (found["packages"]["torch_npu"], found["packages"]["te"], found["te_stale"]) == ("2.8.0.post4", None, False)
    assert read_frameworks(str(tmp_path / "absent"), None)["packages"]["torch"] is None


def test_te_is_compared_by_content(tmp_path):
    def repairs():
        found = needed_repairs([str(tmp_path / "site")], tmp_path / "cann")
        return [(repair.name, repair.wheel and repair.wheel.name) for repair in found]

    write(tmp_path / "cann/python/site-packages/te/__init__.py", "new")
    write(tmp_path / "site/te/__init__.py", "new")
    write(tmp_path / "site/te/__pycache__/__init__.pyc", "noise")
    assert repairs() == []
    write(tmp_path / "site/te/__init__.py", "old")
    write(tmp_path / "site/topi/__init__.py")
    assert repairs() == [("te", None), ("topi", None)]
    with zipfile.ZipFile(write(tmp_path / "cann/lib64/te-0.4.0-py3-none-any.whl"), "w") as wheel:
        wheel.writestr("te/__init__.py", "new")
    assert repairs() == [("te", "te-0.4.0-py3-none-any.whl"), ("topi", None)]


def test_a_damaged_wheel_or_extension_is_data_and_not_a_crash(tmp_path):
    def damaged(path, member):
        with zipfile.ZipFile(write(path), "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr(member, "x" * 99)
        path.write_bytes(re.sub(rb"(?s)(?<=%b)." % member.encode(), b"\xff", path.read_bytes(), count=1))
        return path

    write(tmp_path / "site/te/__init__.py")
    damaged(tmp_path / "cann/lib64/te-0.4.0-py3-none-any.whl", "te/__init__.py")
    assert [repair.name for repair in needed_repairs([str(tmp_path / "site")], tmp_path / "cann")] == ["te"]
    assert extension_id(damaged(tmp_path / "a.vsix", "extension/package.json")) is None
