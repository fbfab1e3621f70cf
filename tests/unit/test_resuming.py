"""A download without a published digest is never a splice of two files, on the controller or on a node."""

import hashlib
import http.server
import threading

import pytest
from ansible_collections.npuops.ascend.plugins.module_utils._base import download as _download
from ansible_collections.npuops.ascend.plugins.module_utils._model.findings import StepError
from ansible_collections.npuops.ascend.plugins.plugin_utils._config.catalog import Artifact

from .nodes import write
from .test_artifacts import store
from .test_download_faults import stage

OLD, NEW = (b'#!/bin/sh\nfilesizes="3000"\nskip="3"\n' + letter * 3000 for letter in (b"o", b"n"))


class Server(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        server, asked = self.server, self.headers["Range"]
        if server.answers_left == 0:
            return self.send_error(503)
        server.answers_left -= 1
        server.ranges.append(asked)
        body, manner = server.body, server.manner
        tag = {"weak tag": 'W/"1"', "one tag": '"1"'}.get(manner, f'"{hashlib.sha256(body).hexdigest()}"')
        current = manner == "ignores If-Range" or self.headers["If-Range"] in (None, tag)
        start = int(asked[6:-1]) if asked and current and manner != "ignores ranges" else 0
        named = start - 500 if start and manner == "another range" else start
        sent = body if manner == "whole as a range" else body[named:]
        self.send_response(206 if start else 200)
        if start and manner != "names no range":
            self.send_header("Content-Range", f"bytes {named}-{len(body) - 1}/{len(body)}")
        if manner != "no validator":
            self.send_header("ETag", tag)
        self.send_header("Content-Length", str(len(sent)))
        self.end_headers()
        return self.wfile.write(sent[:1000] if server.answers_left == 0 else sent)

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setattr(_download.time, "sleep", lambda _: None)
    with http.server.HTTPServer(("127.0.0.1", 0), Server) as one:
        one.body, one.manner, one.ranges, one.answers_left = OLD, "honest", [], -1
        one.url = f"http://127.0.0.1:{one.server_port}"
        threading.Thread(target=one.serve_forever, args=(0.01,)).start()
        yield one
        one.shutdown()


@pytest.fixture(params=["controller", "node"])
def fetch(request, tmp_path, server):
    def on_either(folder=""):
        if request.param == "node":
            stage(tmp_path, url=f"{server.url}{folder}/a.run")
        else:
            store(tmp_path, f"{server.url}{folder}", f"run{len(server.ranges)}").transport.fetch(
                Artifact("a.run", None)
            )
        assert not list(tmp_path.glob("cache/*.part*"))
        return (tmp_path / "cache/a.run").read_bytes()

    return on_either


def interrupt(server, fetch, manner):
    server.manner, server.answers_left = manner, 1
    with pytest.raises(StepError, match="download-failed"):
        fetch()
    server.answers_left = -1


def test_an_unchanged_file_is_resumed(server, fetch):
    interrupt(server, fetch, "honest")
    assert (fetch(), server.ranges) == (OLD, [None, "bytes=1000-"])


@pytest.mark.parametrize("manner", ["honest", "ignores If-Range", "ignores ranges", "no validator", "weak tag"])
def test_a_file_that_changed_meanwhile_is_fetched_whole(server, fetch, manner):
    interrupt(server, fetch, manner)
    server.body = NEW
    assert fetch() == NEW


@pytest.mark.parametrize("manner", ["another range", "whole as a range", "names no range"])
def test_a_wrong_range_is_not_added_to_the_part(server, fetch, manner):
    interrupt(server, fetch, manner)
    assert fetch() == OLD


def test_a_part_from_another_address_is_not_resumed(server, fetch):
    interrupt(server, fetch, "one tag")
    server.body = NEW
    assert fetch("/other") == NEW


def test_a_part_of_unknown_origin_is_not_resumed(tmp_path, server, fetch):
    write(tmp_path / "cache/a.run.part").write_bytes(NEW[:1000])
    assert fetch() == OLD
