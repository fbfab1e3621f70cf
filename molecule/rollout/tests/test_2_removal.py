"""After the first file: one node has CANN 8.5.0 and 9.0.0, all ours; the other's account and past are not."""

from tests.jobs import computes, job, job_on
from tests.lab import hosts, mirror
from tests.playbook import SPARES, play

HOST, OLD = "mpi_source", "handmade"
STACK, PREFIX = "/opt/ascend-stack", "/usr/local/Ascend"


def uninstall(layers, *options, host=HOST, **variables):
    return play(SPARES, host, *options, playbook="playbooks/uninstall.yml", uninstall=layers, **variables)


def listing(folder, host=HOST):
    return hosts.run(host, f"ls {folder}", check=False).stdout.split()


def uninstallers(host=HOST):
    return [call["package"].removeprefix(f"{PREFIX}/").partition("/")[0] for call in hosts.calls(host)]


def test_pruning_spares_the_active_the_previous_and_one_in_use():
    pins = {"cann_version": "9.1.0", "keep_releases": 1}
    with job(HOST, f". {STACK}/releases/8.5.0/env_setup.sh") as pid:
        outcome = play(SPARES, HOST, **pins)
    assert outcome.status(HOST) == "verified"
    assert f"process {pid}" in outcome.findings(HOST)["release-in-use"]["evidence"][0]
    assert listing(f"{STACK}/releases") == ["8.5.0", "9.0.0", "9.1.0"]
    assert play(SPARES, HOST, **pins).status(HOST) == "verified"
    assert listing(f"{STACK}/releases") == ["9.0.0", "9.1.0"]
    assert [name for name in listing(PREFIX) if "cann" in name] == ["cann", "cann-9.0.0", "cann-9.1.0"]
    assert not any("8.5.0" in name for name in listing(f"{STACK}/cache"))
    assert (play(SPARES, HOST, **pins).changed(HOST), computes(HOST)) == (0, "9.1.0")


def test_nothing_is_uninstalled_unasked_in_a_dry_run_or_under_a_job():
    assert "invalid-setting" in uninstall([]).findings(HOST, "error")
    dry = uninstall("all", "--check", "--diff")
    assert "CANN toolkit 9.1.0: installed -> removed" in dry.hosts[HOST]["changes"]
    with job_on(HOST, 1), job(HOST, f"cd {PREFIX}/cann-9.0.0"):
        assert {"chips-held", "release-in-use"} <= set(uninstall("all").findings(HOST, "error"))
    assert (uninstallers(), computes(HOST)) == ([], "9.1.0")


def test_all_takes_what_is_ours_and_leaves_the_driver_until_it_is_named():
    hosts.run(HOST, f"touch {STACK}/third_party/mine {STACK}/releases/9.0.0/notes")
    outcome = uninstall("all")
    assert (outcome.rc, outcome.hosts[HOST]["versions"]["torch"]) == (0, None)
    assert uninstallers() == ["cann-9.0.0", "cann-9.1.0"]
    assert listing(PREFIX) == ["driver", "firmware"]
    left = hosts.run(HOST, f"cd {STACK}; find . ! -type d ! -path './logs/*' ! -name '.*' | sort").stdout.split()
    assert left == ["./driver-files.json", "./releases/9.0.0/notes", "./run.json", "./state.json", "./third_party/mine"]
    assert uninstall("all").changed(HOST) == 0
    assert uninstall("driver").rc == 0
    assert (uninstallers()[2:], listing(PREFIX)) == (["firmware", "driver"], [])
    assert "driver-files.json" not in listing(STACK)


def test_what_someone_else_installed_goes_only_when_told():
    toolkit = f"{mirror.URL}/Ascend-cann-toolkit_8.5.0_linux-x86_64.run"
    hosts.run(
        OLD,
        f"""set -e; python3 -c 'import urllib.request; urllib.request.urlretrieve("{toolkit}", "a.run")'
        bash a.run --install --quiet; : > /var/log/lab/calls.jsonl""",
    )
    assert "CANN toolkit 8.5.0" in uninstall("cann", host=OLD).findings(OLD)["not-ours"]["cause"]
    assert uninstallers(OLD) == ["cann-9.0.0"]
    assert uninstall("cann", host=OLD, uninstall_foreign=True).rc == 0
    assert listing(PREFIX, OLD) == ["driver", "firmware"]
