"""The login hook and the Jupyter kernel in a user's home, and a stack whose path is odd."""

import shlex

import pytest

pytestmark = pytest.mark.slow
HOST = "node"


def test_turning_them_off_removes_the_hook_and_the_kernel(verified):
    profile, kernel = verified.home / ".profile", verified.home / ".local/share/jupyter/kernels/ascend/kernel.json"
    verified.run("echo 'umask 022' > .profile")
    assert verified.site(jupyter_kernel=True, login_hook=True).rc == 0
    assert ("ascend" in profile.read_text(), kernel.exists()) == (True, True)
    assert verified.site("--tags", "env_scripts").rc == 0
    assert (profile.read_text(), kernel.exists()) == ("umask 022\n", False)


def test_odd_characters_in_a_path_stay_text(verified, tmp_path):
    path = f"{verified.home}/my \"odd\" 'stack' $(touch pwned) `touch pwned` {{{{ 6 * 7 }}}}"
    (tmp_path / "odd.yml").write_text(f"ascend_stack_path: !unsafe >-\n  {path}\n")
    options = ("-e", f"@{tmp_path}/odd.yml")
    assert "PyPTO cannot compile" in verified.site(*options).findings(HOST, "error")["invalid-setting"]["cause"]
    assert verified.site(*options, pypto_version="none", login_hook=True, quick=False).status(HOST) == "verified"
    python = verified.run(f". {shlex.quote(path)}/env_setup.sh; command -v python").stdout
    assert python == f"{path}/releases/9.0.0/builds/1/venv/bin/python\n"
    assert "ASCEND_HOME_PATH" in verified.run(". ./.profile; env").stdout
    assert verified.playbook("uninstall", *options, uninstall="env_scripts,frameworks").rc == 0
    # CANN stays, and so does the list of its files.
    assert verified.run(f"ls {shlex.quote(path)}/releases/9.0.0").stdout.split() == ["cann-files.json"]
    assert "odd" not in (verified.home / ".profile").read_text()
    assert [*verified.folder.rglob("pwned"), *verified.folder.rglob("*stack*42")] == []
