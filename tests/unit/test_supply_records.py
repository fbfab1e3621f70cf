"""The lock file and ascend-bundle.json. The files in golden/supply were written by 46b07ae; never write them anew."""

import json
from pathlib import Path
from types import SimpleNamespace

import pytest
from ansible_collections.npuops.ascend.plugins.plugin_utils._config.catalog import Artifact
from ansible_collections.npuops.ascend.plugins.plugin_utils._jobs.bundle import collect, own_collection
from ansible_collections.npuops.ascend.plugins.plugin_utils._jobs.bundle.declared import Need
from ansible_collections.npuops.ascend.plugins.plugin_utils._supply.bundle_manifest import Manifest
from ansible_collections.npuops.ascend.plugins.plugin_utils._supply.lock_file import LockFile

from .nodes import settings, write
from .test_artifacts import BODY
from .test_bundle import DECLARED, index_options, wheel
from .test_download_faults import sha, zip_of

GOLDEN = Path(__file__).with_name("golden") / "supply"


def stored(name):
    return (GOLDEN / name).read_text()


@pytest.fixture
def bundle(tmp_path, monkeypatch):
    """One with every kind of entry: first seen, out of a published zip, wheels, lists and this collection."""
    zipped = zip_of({"zipped.run": BODY + b"zipped"})
    write(tmp_path / "source/bare.run").write_bytes(BODY)
    write(tmp_path / "source/zipped.zip").write_bytes(zipped)
    wheel(tmp_path / "index", "app")
    wheel(tmp_path / "index", "tool")
    here = SimpleNamespace(machine=lambda: "x86_64", python_version=lambda: "3.12.1", libc_ver=lambda: ("", "2.36"))
    monkeypatch.setattr(collect, "platform", here)
    monkeypatch.setattr(own_collection, "tarball_name", lambda: "npuops-ascend-1.0.0.tar.gz")
    monkeypatch.setattr(own_collection, "sources_digest", lambda: sha(b"sources"))
    monkeypatch.setattr(own_collection, "controller_requirements", lambda: ["tool"])
    monkeypatch.setattr(own_collection, "build_tarball", lambda scratch: write(scratch / "tarball", "packed"))
    paths = {name: str(tmp_path / name) for name in ("bundle_path", "cache_path", "lock_file")}
    chosen = settings(**DECLARED, **paths, artifact_source=f"{tmp_path}/source", pip_options=index_options(tmp_path))
    artifacts = [
        Artifact("bare.run", None),
        Artifact("zipped.run", None, None, False, 1, None, "zipped.zip", sha(zipped)),
    ]
    collector = collect.Collector(chosen, tmp_path / "run", False)
    collector.add_need(Need(artifacts, ["app"], {}, {"apt": ["gcc"]}, []))
    collector.add_controller()
    return tmp_path / "bundle_path"


def test_they_are_written_as_they_always_were(bundle, tmp_path):
    written = {
        "ascend.lock.json": tmp_path / "lock_file",
        **{name: bundle / name for name in ("ascend-bundle.json", "SHA256SUMS")},
    }
    for name, file in written.items():
        assert file.read_text().replace(str(tmp_path), "/site") == stored(name)


def test_a_stored_lock_file_opens_whole_and_loses_nothing_when_it_grows(tmp_path):
    lock = LockFile(str(write(tmp_path / "lock.json", stored("ascend.lock.json"))))
    files = json.loads(stored("ascend.lock.json"))["files"]
    assert lock.read() == files
    added = {"url": "https://mirror.test/new.run", "sha256": sha(b"new")}
    lock.add("new.run", added)
    assert json.loads(lock.path.read_text()) == {"format": 1, "files": {**files, "new.run": added}}


def test_a_stored_manifest_opens_whole_and_is_saved_as_it_was(tmp_path):
    file = write(tmp_path / "ascend-bundle.json", stored("ascend-bundle.json"))
    manifest = Manifest(tmp_path)
    assert {"format": 1, "files": manifest.files, "wheel_sets": manifest.wheel_sets} == json.loads(file.read_text())
    file.unlink()
    manifest.save()
    assert file.read_text() == stored(file.name)
    assert (tmp_path / "SHA256SUMS").read_text() == stored("SHA256SUMS")
