"""After each fault on the way from CANN 8.5.0 to 9.0.0, the previous stack still works."""

import http.server
import tarfile
import threading

import pytest

HOST = "node"
TOOLKIT = "Ascend-cann-toolkit_9.0.0_linux-x86_64.run"
# A new NNAL would rewrite the active one, and so put the previous stack in doubt.
UPGRADE = {"cann_version": "9.0.0", "mindspore_version": "2.9.0", "nnal": False}


class Origin(http.server.BaseHTTPRequestHandler):
    """Serves the mirror's files, unless `server.fault` says otherwise."""

    def do_GET(self):
        fault, first = self.server.fault, int(self.headers.get("Range", "bytes=0-")[6:-1])
        self.server.offsets.append(first)
        if isinstance(fault, int):
            return self.send_error(fault)
        body = b"<html>Sign in</html>" if fault == "page" else (self.server.files / self.path[1:]).read_bytes()[first:]
        self.send_response(206 if first else 200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body[: len(body) // 2] if fault in ("cut", "stall") else body)
        return self.server.released.wait() if fault == "stall" else None

    def log_message(self, *_):
        pass


@pytest.fixture
def origin(nodes):
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Origin) as server:
        server.files, server.fault, server.offsets, server.released = nodes.kit.mirror, None, [], threading.Event()
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever).start()
        yield server
        server.released.set()
        server.shutdown()


@pytest.mark.parametrize(
    ("fault", "finding"),
    [(403, "download-failed"), (503, "download-failed"), ("cut", "download-failed"), ("page", "digest-mismatch")],
)
def test_a_bad_download_changes_nothing(older, origin, fault, finding):
    origin.fault = fault
    outcome = older.site(**UPGRADE, artifact_source=origin.url)
    assert {finding, "previous-stack-kept"} <= set(outcome.findings(HOST))
    assert (outcome.rc, older.calls(), (older.stack / "cache" / TOOLKIT).exists()) == (2, [], False)


def test_the_controller_killed_in_a_stalled_download_leaves_an_honest_report_and_no_lock(older, origin):
    origin.fault = "stall"
    run = older.start(**UPGRADE, artifact_source=origin.url)
    run.until(lambda: origin.offsets)
    killed = run.kill()
    assert (killed.status(HOST), set(killed.findings(HOST))) == (
        "unverified",
        {"run-unfinished", "previous-stack-kept"},
    )
    assert older.site("--tags", "download", **UPGRADE).rc == 0
    assert ((older.stack / "cache" / TOOLKIT).exists(), older.computes()) == (True, "8.5.0")


def test_an_archive_that_reaches_outside_its_folder_is_never_unpacked(older, tmp_path):
    with tarfile.open(tmp_path / "pto-isa-odd.tar.gz", "w:gz") as archive:
        archive.addfile(tarfile.TarInfo("../../escaped"))
    outcome = older.site(pto_isa_source=archive.name)
    assert "../../escaped" in outcome.findings(HOST, "error")["download-failed"]["cause"]
    assert (list(older.folder.rglob("escaped")), older.computes()) == ([], "8.5.0")


@pytest.mark.parametrize(
    ("fault", "value", "cause"),
    [
        ("installer-does-nothing", "", "exited with 0"),
        ("installer-slow", "600", "stopped at its time limit"),
        ("toolkit-fails-halfway", "", "exited with 4"),
    ],
)
def test_an_installer_that_lies_hangs_or_fails_leaves_the_old_release_active(older, fault, value, cause):
    older.set_fault(fault, value)
    outcome = older.site(**UPGRADE, install_timeout=5 if fault == "installer-slow" else 3000)
    assert cause in outcome.findings(HOST, "error")["installer-failed"]["cause"]
    assert "previous-stack-kept" in outcome.findings(HOST)
    assert ((older.prefix / "cann").readlink(), older.computes()) == (older.prefix / "cann-8.5.0", "8.5.0")
    assert older.processes() == []
