"""PyPTO from a git address. The lab tests a private one, and root building a user's checkout."""

import pytest

pytestmark = pytest.mark.slow
HOST = "node"


def from_git(node, ref):
    return node.site(pypto_source=node.kit.pypto_repository.as_uri(), pypto_ref=ref)


def test_a_wheel_revision_on_a_cann_with_its_own_pypto_stops_in_preflight(verified):
    verified.run(f"git clone -q -b r0.2.0 {verified.kit.pypto_repository} pypto")
    outcome = verified.site(pypto_source=f"{verified.home}/pypto", cann_version="9.1.0")
    assert (outcome.status(HOST), outcome.changed(HOST)) == ("blocked", 0)
    assert "PyPTO" in str(outcome.findings(HOST, "error"))


def test_a_run_revision_goes_into_cann_and_gets_newer_headers(verified):
    outcome = from_git(verified, "v9.1.0")
    versions = outcome.hosts[HOST]["versions"]
    assert (outcome.status(HOST), versions["pypto"]) == ("verified", "0.2.1")
    assert versions["pto_isa"].startswith("pto-isa-3186c381")
    assert verified.calls()[-1]["args"][:3] == ["--full", "-q", "--pylocal"]


def test_a_branch_is_followed_and_then_left_alone(verified):
    assert from_git(verified, "v9.1.0").status(HOST) == "verified"
    assert from_git(verified, "master").status(HOST) == "verified"
    assert from_git(verified, "master").changed(HOST) == 0
