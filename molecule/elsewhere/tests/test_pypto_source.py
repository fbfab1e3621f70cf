"""PyPTO from a git address, a private one, and a user's checkout, each built by root."""

import contextlib
import threading
from pathlib import Path

import pytest

from tests.lab import hosts, mirror

HOST = "spare_a2"
CHECKOUT = "/home/ops/pypto"
IN_STACK = ". /opt/ascend-stack/env_setup.sh;"


def builds():
    return [call["args"] for call in hosts.calls(HOST) if call["package"] == "pypto-build"]


@pytest.mark.reads(HOST)
def test_it_was_built_once_with_cann_and_its_own_example_ran(converged):
    assert builds() == [["cann"]]
    assert converged.status(HOST) == "verified"
    assert {"pypto", "example"} <= set(converged.hosts[HOST]["verification"]["verified"])
    commit = hosts.run(HOST, f'{IN_STACK} git -C "$PYPTO_REPO" rev-parse HEAD').stdout.strip()
    assert converged.hosts[HOST]["versions"]["pypto_commit"] == commit


@contextlib.contextmanager
def command_lines():
    """Of every process on the controller, which sees the lab hosts' too."""
    seen, done = set(), threading.Event()

    def watch():
        while not done.wait(0.005):
            for file in Path("/proc").glob("[0-9]*/cmdline"):
                with contextlib.suppress(OSError):
                    seen.add(file.read_bytes().decode(errors="replace"))

    watcher = threading.Thread(target=watch)
    watcher.start()
    try:
        yield seen
    finally:
        done.set()
        watcher.join()


@pytest.mark.changes(HOST)
def test_the_token_shows_nowhere_and_a_failed_build_leaves_pypto_working(site):
    token = mirror.git_token()
    wrong = token[::-1]
    hosts.run(HOST, "git config --system credential.helper store; rm -r /opt/ascend-stack/sources/pypto")

    def run(password, ref):
        return site(HOST, "-vvv", env={"GITCODE_TOKEN": password}, pypto_source=mirror.PRIVATE_GIT_URL, pypto_ref=ref)

    with command_lines() as seen:
        refused, fetched, failed_build = run(wrong, "r0.2.0"), run(token, "r0.2.0"), run(token, "broken")
    assert "GITCODE_TOKEN" in refused.findings(HOST, "error")["checkout-failed"]["fix"]
    assert fetched.status(HOST) == "verified"
    assert "build-failed" in failed_build.findings(HOST, "error")
    assert any("git/private/pypto.git" in line for line in seen)
    shown = "".join([*seen, *(outcome.output + str(outcome.hosts) for outcome in (refused, fetched, failed_build))])
    assert token not in shown
    assert wrong not in shown
    # Bracketed, because the journal records this command's own line.
    patterns = " ".join(f"-e '[{secret[0]}]{secret[1:]}'" for secret in (token, wrong))
    places = "/opt/ascend-stack /home /root /tmp /var/tmp /var/log /etc"
    search = f"grep -rls {patterns} {places}; journalctl --all --output=verbose | grep {patterns}"
    assert hosts.run(HOST, search, check=False).stdout == ""
    after_the_failed_build = f"{IN_STACK} python /opt/ascend-stack/current/lib/softmax_check.py pypto --device 0"
    assert "Softmax test passed" in hosts.run(HOST, after_the_failed_build, user="ops").stdout


@pytest.mark.changes(HOST)
def test_a_users_checkout_is_built_with_its_edits_and_left_as_it_was(site):
    def state():
        return hosts.run(HOST, f"cd {CHECKOUT}; find . -type f -exec sha256sum {{}} + | sort", user="ops").stdout

    hosts.run(
        HOST,
        f"rm -rf {CHECKOUT} && git clone -q -b r0.2.0 {mirror.PUBLIC_GIT_URL} {CHECKOUT} && cd {CHECKOUT} && "
        "mkdir build_out && echo mine > build_out/keep && echo 'EDITED = 1' >> python/pypto/__init__.py",
        user="ops",
    )
    before, built = state(), len(builds())
    assert site(HOST, pypto_source=CHECKOUT).status(HOST) == "verified"
    assert site(HOST, pypto_source=CHECKOUT).changed(HOST) == 0
    assert (state(), len(builds())) == (before, built + 1)
    script = f'{IN_STACK} echo "$PYPTO_REPO"; python -c "import pypto; print(pypto.EDITED)"'
    assert hosts.run(HOST, script, user="ops").stdout.split() == [CHECKOUT, "1"]
