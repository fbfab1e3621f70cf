"""The modulefiles under the real Lmod and Environment Modules, against env_setup.sh."""

import re
import shlex

import pytest

from tests.lab.shell import run

from .support import PROGRAMS, unpack
from .view import view_of

COMMANDS = {
    "lmod": "/usr/bin/lua5.3 /usr/share/lmod/lmod/libexec/lmod",
    "environment-modules": "/usr/bin/tclsh8.6 /usr/lib/x86_64-linux-gnu/modulecmd.tcl",
}
BOOKKEEPING = re.compile(r"_|LOADEDMODULES|MODULE|LMOD_|NPUOPS_MODULE_")
START = {"PATH": "/usr/bin:/bin", "PYTHONPATH": "/mine", "HOME": "/nonexistent", "LMOD_IGNORE_CACHE": "1"}


@pytest.fixture(params=COMMANDS)
def shell(request, nodes):
    """Runs a script that has `module`, and gives the variables that it ends with."""
    programs = PROGRAMS / request.param
    unpack(programs, [request.param, "tcl8.6", *(["lua5.3"] if request.param == "lmod" else [])])
    node = nodes.converged(cann_version="8.5.0", then={"cann_version": "9.0.0"})
    node.pins.update(modulefiles="~/modules", environments={"train": {}})
    assert node.site().status("node") == "verified" and node.site().changed("node") == 0

    with view_of(node, programs) as enter:

        def variables_after(script):
            module = f'module() {{ code=$({COMMANDS[request.param]} bash "$@") && eval "$code"; }}'
            env = {**START, "MODULEPATH": str(node.home / "modules")}
            done = run(*enter, "env", "-i", *map("=".join, env.items()), "bash", "-ec", f"{module}; {script}; env -0")
            found = dict(entry.split("=", 1) for entry in done.stdout.split("\0") if entry)
            return {name: value for name, value in found.items() if not BOOKKEEPING.match(name)}

        variables_after.node = node
        yield variables_after


def test_a_module_gives_what_its_script_gives_and_unloading_undoes_it_whatever_has_changed_since(shell):
    node, untouched = shell.node, shell(":")
    scripts = {"ascend": "", "ascend/9.0.0": "", "ascend/8.5.0": "releases/8.5.0", "ascend/train": "envs/train"}
    for name, folder in scripts.items():
        assert shell(f"module load {name}") == shell(f". {node.stack / folder}/env_setup.sh") != untouched
        assert shell(f"module load {name}; module unload ascend") == untouched
    assert shell("module load ascend/8.5.0; module switch ascend ascend/train") == shell("module load ascend/train")
    chosen = f"export TILE_FWK_DEVICE_ID=5; . {node.stack}/set_env.sh"
    assert shell(f"{chosen}; module load ascend; module unload ascend") == shell(chosen)

    release = node.stack / "releases/9.0.0"
    description = shlex.quote(f"{release}/lib/module.tcl")
    moved_on = f"sed -i.was s,builds/1,builds/2,g {description}"
    assert (
        shell(f"module load ascend; {moved_on}; module unload ascend; mv {description}.was {description}") == untouched
    )

    (release / "withheld").write_text("Its check failed.")
    assert shell("! module load ascend") == untouched
    assert "ASCEND_HOME_PATH" in shell("export NPUOPS_UNCHECKED=1; module load ascend")
