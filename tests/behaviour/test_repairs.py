"""Verified nodes that people have changed, and a node that someone else built."""

import json

HOST = "node"
CANN = "Ascend/cann-9.0.0"
VENV = "ascend-stack/releases/9.0.0/venv"


def test_wrong_ops_a_stranger_te_and_an_edited_script_are_repaired(verified):
    verified.run(f"bash {CANN}/x86_64-linux/script/ops_uninstall.sh && {VENV}/bin/pip install te topi")
    verified.run("echo 'export EDITED=1' >> ascend-stack/env_setup.sh")
    verified.install_by_hand("Ascend-cann-A3-ops_9.0.0_linux-x86_64.run")
    outcome = verified.site()
    assert outcome.status(HOST) == "verified"
    assert all(outcome.findings(HOST)[name]["action"] for name in ("ops-package-missing", "te-topi-stale"))
    assert verified.installers() == ["ops_uninstall.sh", "Ascend-cann-910b-ops_9.0.0_linux-x86_64.run"]
    assert not (verified.home / VENV / "lib/python3.11/site-packages/te").exists()
    assert "EDITED" not in (verified.stack / "env_setup.sh").read_text()


def test_damage_that_keeps_size_and_time_is_found_by_verify_always(verified):
    library = f"{CANN}/x86_64-linux/lib64/libhccl.so"
    verified.run(f"cp -p {library} was && printf X | dd of={library} conv=notrunc && touch -r was {library}")
    assert verified.site().changed(HOST) == 0
    assert verified.site(verify="always").findings(HOST)["files-damaged"]["action"]
    verified.run(f"cmp {library} was")


def test_a_venv_that_lost_its_interpreter_its_pip_and_packages_is_repaired(verified):
    lost = "pyvenv.cfg lib/*/site-packages/pip/_internal lib/*/site-packages/numpy/_core lib/*/site-packages/sympy*"
    verified.run(f"cd {VENV} && rm -r {lost}")
    outcome = verified.site()
    assert (outcome.status(HOST), "files-damaged" in outcome.findings(HOST, "info")) == ("verified", True)
    verified.run(f"{VENV}/bin/python -m pip check")


def test_the_extension_is_installed_once_and_a_node_without_an_editor_is_told(verified):
    extension = str(verified.kit.mirror / "pypto-toolkit-1.0.0.vsix")
    without = verified.site(vscode_extension=extension)
    assert (without.changed(HOST), without.findings(HOST)["no-editor"]["severity"]) == (0, "info")
    verified.add_code_server()
    assert [verified.site(vscode_extension=extension).rc for _run in range(2)] == [0, 0]
    assert verified.run("code-server --list-extensions").stdout.split() == ["lab.pypto-toolkit"]
    assert verified.installers() == ["code-server"]


def test_a_cann_from_before_the_catalog_is_repaired_but_nothing_is_installed_on_its_generation(nodes):
    node = nodes.bare("910", driver="23.0.rc1", python_env="~/env")
    node.install_by_hand("Ascend-cann-nnae_6.0.1_linux-x86_64.run")
    stale = f"{node.kit.leftovers}/te-*.whl {node.kit.leftovers}/topi-*.whl"
    node.run(f"python3 -m venv env && env/bin/pip install --no-deps {stale}")
    assert node.site().rc == 0
    again = node.site()
    assert (again.status(HOST), again.hosts[HOST]["versions"]["cann"]) == ("unverified", "6.0.1")
    assert (again.changed(HOST), node.calls()) == (0, [])
    for name in ("te", "topi", "hccl"):
        origin = json.loads(node.run(f"cat env/lib/*/site-packages/{name}-*.dist-info/direct_url.json").stdout)
        assert f"{node.prefix}/nnae/latest/" in origin["url"]
    assert f"ASCEND_NNAE_HOME={node.prefix}/nnae/latest" in node.in_stack("python -c 'import te, topi' && env").stdout

    refused = node.site(cann_version="8.2.RC1")
    assert (refused.status(HOST), refused.changed(HOST)) == ("blocked", 0)
    assert "chip-unsupported" in refused.findings(HOST, "error")
