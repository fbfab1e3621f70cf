import json
import multiprocessing

import pytest
from ansible_collections.npuops.ascend.plugins.module_utils._model.findings import StepError
from ansible_collections.npuops.ascend.plugins.plugin_utils._config.catalog import Artifact
from ansible_collections.npuops.ascend.plugins.plugin_utils._supply.store import Store

from .nodes import settings, write

DIGEST, OTHER = "a" * 64, "b" * 64


def store(tmp_path, lock="lock.json", cache="cache"):
    return Store(settings(lock_file=str(tmp_path / lock), cache_path=str(tmp_path / cache)), tmp_path / "run")


def names_in(lock):
    return list(json.loads(lock.read_text())["files"])


@pytest.mark.needs_controller
def test_writers_with_caches_of_their_own_lose_no_entry(tmp_path):
    def record(writer):
        for number in range(25):
            store(tmp_path, "site/lock.json", f"cache{writer}").record(Artifact(f"{writer}-{number}", None), DIGEST)

    writers = [multiprocessing.get_context("fork").Process(target=record, args=(writer,)) for writer in range(4)]
    for writer in writers:
        writer.start()
    for writer in writers:
        writer.join()
    assert len(names_in(tmp_path / "site/lock.json")) == 100
    assert [file.name for file in (tmp_path / "site").iterdir()] == ["lock.json"]


@pytest.mark.parametrize(
    "text",
    [
        "",
        "\n",
        '{"format": 1}',
        '{"format": 1, "files": []}',
        '{"format": 1, "files": {"a.run": "abc"}}',
        '{"format": 1, "files": {"a.run": {"sha256": ""}}}',
        "[" * 100_000,
    ],
    ids=range(7),
)
def test_a_damaged_lock_file_is_named_and_trusts_nothing(tmp_path, text):
    lock = write(tmp_path / "lock.json", text)
    with pytest.raises(StepError, match=r"(?s)state-unreadable.*lock\.json.*version control"):
        store(tmp_path).record(Artifact("a.run", None), DIGEST)
    assert lock.read_text() == text


def test_a_lock_file_without_the_dot_is_still_enforced_and_moves_when_it_is_next_written(tmp_path):
    store(tmp_path).record(Artifact("a.run", None), DIGEST)
    with pytest.raises(StepError, match=r"(?s)digest-mismatch.*the first one seen"):
        store(tmp_path, ".lock.json").record(Artifact("a.run", None), OTHER)
    store(tmp_path, ".lock.json").record(Artifact("b.run", None), OTHER)
    store(tmp_path).record(Artifact("c.run", None), OTHER)
    assert names_in(tmp_path / ".lock.json") == ["a.run", "b.run", "c.run"]
    assert not (tmp_path / "lock.json").exists()


def test_a_lock_file_that_inventories_share_through_a_link_stays_one(tmp_path):
    store(tmp_path, "shared.json").record(Artifact("a.run", None), DIGEST)
    (tmp_path / "lock.json").symlink_to("shared.json")
    store(tmp_path).record(Artifact("b.run", None), DIGEST)
    assert names_in(tmp_path / "shared.json") == ["a.run", "b.run"]
