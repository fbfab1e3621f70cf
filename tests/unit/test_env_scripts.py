import subprocess
from pathlib import Path

import pytest

from .nodes import Node, write

HOME = "/usr/local/Ascend/cann-9.0.0"
LISTS = ("PATH", "PYTHONPATH", "LD_LIBRARY_PATH", "CMAKE_PREFIX_PATH")


def scripts(folder, node=None, **values):
    plan = (node or Node()).plan(**{"stack_path": str(folder), **values})
    step = plan["steps"]["env_scripts"]
    write(Path(plan["stack"]["environment"], "bin/python")).chmod(0o755)
    write(Path(plan["stack"]["environment"], "pyvenv.cfg"))
    return {
        file["path"].split("/")[-1]: write(folder / file["path"].split("/")[-1], file["content"])
        for file in step["files"]
    }


def source(*paths, shell="bash", **environment):
    """With a PATH in which no program can be found: sourcing must run none."""
    program = 'set -eu; for script; do . "$script"; done; /usr/bin/env -0'
    argv = [f"/bin/{shell}", "-c", program, shell, *paths]
    run = subprocess.run(argv, env={"PATH": "/nowhere", **environment}, capture_output=True, text=True, check=True)
    assert run.stderr == ""
    return dict(entry.split("=", 1) for entry in run.stdout.split("\0") if entry)


@pytest.mark.parametrize("shell", ["bash", "sh"])
@pytest.mark.parametrize("name", ["set_env.sh", "env_setup.sh"])
def test_sourcing_is_silent_repeatable_and_leaves_no_empty_entry(tmp_path, shell, name):
    script = scripts(tmp_path)[name]
    own = {"PYTHONPATH": ":/my code/*::/my code/*:", "LD_LIBRARY_PATH": ""}
    once = source(script, shell=shell, **own)
    assert source(script, script, shell=shell, **own) == once
    assert all(variable.isidentifier() for variable in once)
    assert not [variable for variable in LISTS if "" in once[variable].split(":")]
    assert once["PYTHONPATH"].endswith("/tbe:/my code/*")


def test_set_env_satisfies_mindspores_checks_and_leaves_python_alone(tmp_path):
    found = source(scripts(tmp_path, nnal=True)["set_env.sh"])
    assert (found["ASCEND_HOME_PATH"], found["ASCEND_OPP_PATH"]) == (HOME, f"{HOME}/opp")
    assert "opp/built-in/op_impl/ai_core/tbe" in found["PYTHONPATH"]
    assert "/compiler/ccec_compiler/bin" in found["PATH"]
    assert {"/usr/local/Ascend/driver/lib64/driver", f"{found['ATB_HOME_PATH']}/lib"} <= set(
        found["LD_LIBRARY_PATH"].split(":")
    )
    assert "venv" not in found["PATH"]
    assert "devlib" not in found["LD_LIBRARY_PATH"]


def test_env_setup_adds_the_venv_and_pyptos_variables(tmp_path):
    script = scripts(tmp_path, device_id=3)["env_setup.sh"]
    found = source(script)
    assert found["PATH"].startswith(f"{tmp_path}/releases/9.0.0/builds/1/venv/bin:")
    assert found["PTO_TILE_LIB_CODE_PATH"] == f"{tmp_path}/releases/9.0.0/pto-isa"
    assert found["PYPTO_THIRD_PARTY_PATH"] == f"{tmp_path}/third_party"
    assert (found["TILE_FWK_DEVICE_ID"], source(script, TILE_FWK_DEVICE_ID="5")["TILE_FWK_DEVICE_ID"]) == ("3", "5")


def test_another_releases_script_replaces_this_ones_paths(tmp_path):
    old, new = (
        scripts(tmp_path / cann, cann_version=cann, stack_path=str(tmp_path))["env_setup.sh"]
        for cann in ("8.5.0", "9.0.0")
    )
    assert source(old, new) == source(new)


def test_a_cpu_node_exports_nothing_of_cann(tmp_path):
    made = scripts(tmp_path, Node(None), chip="none")
    assert source(made["set_env.sh"]) == source()
    assert source(made["env_setup.sh"]).keys() - source().keys() == {
        "TILE_FWK_DEVICE_ID",
        "NPUOPS_STACK",
        "VIRTUAL_ENV",
    }


def test_a_path_stays_text(tmp_path):
    path = f"{tmp_path}/it's $(exit 1) {{{{ x }}}} %s *"
    found = source(scripts(tmp_path, stack_path=path, pypto_version="none")["env_setup.sh"])
    assert found["PATH"].startswith(f"{path}/releases/")
    assert found["PYPTO_THIRD_PARTY_PATH"] == f"{path}/third_party"


def shell_run(program, script, shell="bash", **environment):
    argv = [f"/bin/{shell}", "-c", program, shell, script]
    return subprocess.run(argv, env={"PATH": "/nowhere", **environment}, capture_output=True, text=True, check=False)


def test_tritons_compiler_is_on_the_path_from_cann_8_5(tmp_path):
    assert f"{HOME}/tools/bishengir/bin" in source(scripts(tmp_path)["set_env.sh"])["PATH"].split(":")


@pytest.mark.parametrize("shell", ["bash", "sh"])
def test_a_stack_whose_python_cannot_be_run_is_not_loaded_and_says_so(tmp_path, shell):
    script = scripts(tmp_path)["env_setup.sh"]
    (tmp_path / "releases/9.0.0/builds/1/venv/bin/python").unlink()
    done = shell_run('. "$1"; echo "$? $PATH"', script, shell)
    assert done.stdout == "1 /nowhere\n"
    assert f"you cannot run {tmp_path}/releases/9.0.0/builds/1/venv/bin/python" in done.stderr


@pytest.mark.parametrize("shell", ["bash", "sh"])
def test_a_withheld_stack_is_loaded_only_on_request(tmp_path, shell):
    script = scripts(tmp_path)["env_setup.sh"]
    write(tmp_path / "releases/9.0.0/withheld", "Its check failed.\n")
    done = shell_run('. "$1"; echo "$? $PATH"', script, shell)
    assert (done.stdout, "not verified. Its check failed." in done.stderr) == ("1 /nowhere\n", True)
    assert source(script, shell=shell, NPUOPS_UNCHECKED="1")["NPUOPS_STACK"] == f"{tmp_path}/releases/9.0.0"


@pytest.mark.parametrize("shell", ["bash", "sh"])
def test_the_users_own_venv_is_named_and_comes_back_on_leaving(tmp_path, shell):
    script, own = scripts(tmp_path)["env_setup.sh"], {"VIRTUAL_ENV": "/my env", "PYTHONPATH": "/my code/*"}
    done = shell_run('set -eu; . "$1"; . "$1"; leave_ascend; /usr/bin/env', script, shell, **own)
    assert done.stderr.count("not /my env") == 1
    assert sorted(done.stdout.splitlines()) == sorted(
        shell_run("/usr/bin/env", script, shell, **own).stdout.splitlines()
    )
