"""Going from one CANN release to another, and the PTO-ISA headers that go with each."""

import pytest

pytestmark = pytest.mark.slow
HOST = "node"
BEFORE_THE_RENAME = "pto-isa-316069dac1d58a001dcd7392dd13bcf49d79628a"


def test_a_new_release_is_installed_beside_a_job_and_becomes_active_when_idle(verified):
    def active():
        return [link.resolve().name for link in (verified.prefix / "cann", verified.stack / "current")]

    with verified.job_on(1):
        outcome = verified.site(cann_version="v9.1.0")
    assert outcome.status(HOST) == "deferred"
    assert {"cann": "9.0.0", "cann_staged": "9.1.0"}.items() <= outcome.hosts[HOST]["versions"].items()
    assert active() == ["cann-9.0.0", "9.0.0"]
    outcome = verified.site(cann_version="9.1.0")
    assert outcome.status(HOST) == "verified"
    wanted = {"cann": "9.1.0", "pypto": "0.2.1", "torch_npu": "2.9.0.post6"}
    assert wanted.items() <= outcome.hosts[HOST]["versions"].items()
    assert active() == ["cann-9.1.0", "9.1.0"]


def test_reverting_the_pin_is_a_switch_without_a_download_an_installer_or_pip(older, tmp_path):
    assert older.site(cann_version="9.0.0", mindspore_version="2.9.0").status(HOST) == "verified"
    older.run("rm -r ascend-stack/cache ascend-stack/logs")
    older.forget_logs()
    outcome = older.playbook("rollout", artifact_source=str(tmp_path), cache_path=str(tmp_path))
    assert (outcome.rc, outcome.status(HOST)) == (0, "verified")
    links = (older.prefix / "cann", older.prefix / "nnal/atb/latest", older.stack / "current")
    assert [link.resolve().name for link in links] == ["cann-8.5.0", "8.5.0", "8.5.0"]
    assert (older.computes(), older.calls()) == ("8.5.0", [])
    assert [*older.stack.glob("cache/*"), *older.stack.glob("logs/*pip*")] == []


def test_leaving_the_old_layout_needs_consent_and_takes_the_users_pto_isa(nodes):
    node = nodes.bare("a3", cann_version="8.2.rc1", nnal=True)
    assert node.site("--tags", "cann").rc == 0
    pins = {"cann_version": "9.0.0", "nnal": False, "pto_isa_source": f"{node.kit.mirror}/{BEFORE_THE_RENAME}.tar.gz"}
    assert "irreversible-change" in node.site(**pins).findings(HOST, "error")
    outcome = node.site(allow_irreversible=True, **pins)
    assert (outcome.status(HOST), outcome.hosts[HOST]["versions"]["pto_isa"]) == ("verified", BEFORE_THE_RENAME)


def test_headers_that_are_too_new_are_refused_and_the_old_ones_stay(older):
    outcome = older.site(pto_isa_source="3186c381bd49e1164092e67ff1b3564302754e76")
    assert "TSETFMATRIX" in outcome.findings(HOST, "error")["pto-isa-mismatch"]["cause"]
    assert outcome.hosts[HOST]["versions"]["pto_isa"] == BEFORE_THE_RENAME


def test_the_vendors_pto_isa_installer_serves_a_newer_pypto(verified):
    installer = verified.kit.mirror / "cann-pto-isa_linux-x86_64.run"
    outcome = verified.site(cann_version="9.1.0", pto_isa_source=str(installer))
    assert (outcome.status(HOST), outcome.hosts[HOST]["versions"]["pto_isa"]) == ("verified", installer.stem)
