"""Bring the files that a node's plan needs into its cache."""

from __future__ import annotations

import contextlib
import posixpath
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, TypedDict, cast

from ansible import constants
from ansible.errors import AnsibleError
from ansible.utils.display import Display

from ..module_utils._act.staging import StageOptions, StageReturns, Upload
from ..module_utils._base.download import full_disk
from ..module_utils._model.findings import StepError
from ..module_utils._model.results import TaskResult
from ..module_utils._model.sources import key_of, public_url
from ..module_utils._model.steps import ArtifactData, RunOptions
from ..module_utils._model.typing_forms import Json
from ..plugin_utils._ansible.action import AscendAction
from ..plugin_utils._ansible.arguments import Default
from ..plugin_utils._ansible.connection import temporary_folder
from ..plugin_utils._config.catalog import Artifact
from ..plugin_utils._config.settings import invalid_setting
from ..plugin_utils._supply.heartbeat import heartbeat
from ..plugin_utils._supply.sources import is_url
from ..plugin_utils._supply.store import Store
from ..plugin_utils._supply.swarm import Peer, Swarm, tar_of

_FULL_DISK = ("No space left on device", "Disk quota exceeded")
# Small files share one call of the module. They wait in Ansible's remote_tmp, which may have little room.
_WAITING_BYTES = 50 * 10**6


class Arguments(TypedDict):
    stack_path: str
    artifacts: list[ArtifactData]
    cached: list[str] | None
    run: RunOptions | None
    seeds: Annotated[bool, Default(False)]


class _OfSeeding(TypedDict, total=False):
    swarm: str


class Result(TaskResult, _OfSeeding):
    staged: list[str]
    diff: dict[str, str]


class _Answer(TaskResult, StageReturns):
    """The module's."""


@dataclass
class _Waiting:
    """Files that have been sent, and that the module has yet to take into the cache."""

    uploads: list[Upload] = field(default_factory=list)
    size: int = 0

    def add(self, upload: Upload, size: int) -> None:
        self.uploads.append(upload)
        self.size += size


def _failed(answer: _Answer) -> bool:
    return "failed" in answer and answer["failed"]


def _artifact(entry: ArtifactData) -> Artifact:
    try:
        return Artifact(**entry)
    except TypeError as error:
        cause = f"A task gives npuops.ascend.stage an entry of `artifacts` that is not one of a plan's: {error}."
        raise invalid_setting(cause, "Pass the plan's artifacts on unchanged.") from None


class ActionModule(AscendAction[Arguments]):
    takes = Arguments

    def work(self, task_vars: Json) -> Result:
        settings, run_folder = self.settings(task_vars), Path(constants.DEFAULT_LOCAL_TMP)
        store = Store(settings, run_folder)
        recorded, trust = [], {}
        self._staged: list[str] = []
        self._waiting = _Waiting()
        answer: _Answer = {}
        swarm = Swarm(run_folder, key_of([self._task._uuid, task_vars.get("ansible_play_batch")]))
        peer: Peer = {"parcels": [], "folders": {}, "listens": None, "job": None}
        # After a fan-out, the node has files that its facts do not know of.
        self._cached = None if settings.artifact_fanout and not self.arguments["seeds"] else self.arguments["cached"]
        for artifact in list(map(_artifact, self.arguments["artifacts"])):
            try:
                if self.arguments["seeds"]:
                    answer = self._seed(store, artifact, swarm, peer, task_vars)
                else:
                    answer = self._stage(
                        store, artifact, settings.artifact_pull and not settings.artifact_fanout, task_vars
                    )
                if "sha256" in answer and store.record(artifact, answer["sha256"]):
                    recorded.append(artifact.name)
            except StepError as error:
                answer = {"failed": True, "msg": str(error), "findings": [error.finding.as_dict()]}
            if _failed(answer):
                break
            if not (artifact.members or self.check_mode):
                trust[artifact.name] = store.trust.basis(artifact)
            if answer["changed"]:
                self._staged.append(artifact.name)
        last = self._take_uploads(task_vars)
        answer = last if _failed(last) and not _failed(answer) else answer
        staged, findings = self._staged, answer.get("findings", [])
        if recorded:
            note = store.trust.first_seen(recorded)
            Display().warning(f"{note.cause} The run {note.action}.")
            findings.append(note.as_dict())
        diff = {"before": "", "after": "".join(f"{name}\n" for name in staged)}
        result: Result = {"changed": bool(staged), "staged": staged, "findings": findings, "diff": diff}
        if trust:
            result["report"] = {"trust": trust}
        if self.arguments["seeds"]:
            swarm.enrol(task_vars["inventory_hostname"], peer)
            result["swarm"] = swarm.name
        return {**result, "failed": True, "msg": answer["msg"]} if _failed(answer) else result

    def _on_node(
        self, artifact: Artifact, sha256: str | None, task_vars: Json, url: str | None = None, upload: str | None = None
    ) -> _Answer:
        """With neither `url` nor `upload`, the node only says whether it has the file."""
        # Ansible writes a module's ordinary options to the node's journal.
        secret = url is not None and url != public_url(url)
        options: StageOptions = {
            "stack_path": self.arguments["stack_path"],
            "uploads": None,
            "name": artifact.name,
            "sha256": sha256,
            "url": None if secret else url,
            "secret_url": url if secret else None,
            "upload": upload,
            "members": artifact.members,
        }
        return cast(_Answer, self.call("stage", {**options, "run": self.arguments["run"]}, task_vars))

    def _if_there(self, store: Store, artifact: Artifact, task_vars: Json) -> _Answer | None:
        wanted = store.trust.wanted_digest(artifact)
        if (self._cached is None or artifact.name in self._cached) and (artifact.members or wanted):
            answer = self._on_node(artifact, wanted, task_vars)
            if "sha256" in answer or answer.get("whole") or _failed(answer):
                return answer
        return None

    def _seed(self, store: Store, artifact: Artifact, swarm: Swarm, peer: Peer, task_vars: Json) -> _Answer:
        """Send the file only to the first nodes that lack it, and note for the others what they are to fetch."""
        if answer := self._if_there(store, artifact, task_vars):
            if "sha256" in answer:
                swarm.takes_as_seed(answer["sha256"])
                peer["parcels"].append({"name": artifact.name, "sha256": answer["sha256"], "size": None})
            return answer
        file, digest = self._on_controller(store, artifact, task_vars)
        answer = {"changed": False} if artifact.members else {"changed": False, "sha256": digest}
        if artifact.members:
            peer["folders"][artifact.name], artifact = artifact.members, Artifact(tar_of(artifact.name), None)
        is_seed = swarm.takes_as_seed(digest)
        peer["parcels"].append(
            {"name": artifact.name, "sha256": digest, "size": None if is_seed else file.stat().st_size}
        )
        sent = self._send(file, artifact, digest, task_vars) if is_seed else answer
        return sent if _failed(sent) else answer

    def _stage(self, store: Store, artifact: Artifact, pull: bool, task_vars: Json) -> _Answer:
        pull = pull and is_url(store.sources.location(artifact))
        if pull and not store.trust.prefers_zip(artifact):
            return self._pull(store, artifact, task_vars)
        if answer := self._if_there(store, artifact, task_vars):
            return answer
        if self.check_mode:
            return {"changed": True}
        with self._meanwhile(task_vars, lambda: store.transport.activity(artifact)):
            pull = pull and not store.transport.fetch_from_zip(artifact)
        return (self._pull if pull else self._push)(store, artifact, task_vars)

    def _pull(self, store: Store, artifact: Artifact, task_vars: Json) -> _Answer:
        wanted, location = store.trust.wanted_digest(artifact), store.sources.location(artifact)
        with heartbeat(task_vars["inventory_hostname"], lambda: f"downloading {artifact.name} on the node"):
            answer = self._on_node(artifact, wanted, task_vars, url=location)
        # Only the controller unpacks Huawei's zips.
        return self._push(store, artifact, task_vars) if "absent" in answer and artifact.zip_name else answer

    def _meanwhile(self, task_vars: Json, activity: Callable[[], str]) -> contextlib.AbstractContextManager[None]:
        """While the controller works, no step is at the node to hold the claim."""

        def renew() -> None:
            with contextlib.suppress(AnsibleError, StepError):  # the next step meets either again
                self.renew_claim(task_vars, self.arguments["run"])

        return heartbeat(task_vars["inventory_hostname"], activity, renew)

    def _on_controller(self, store: Store, artifact: Artifact, task_vars: Json) -> tuple[Path, str]:
        transport = store.transport
        try:
            with self._meanwhile(task_vars, lambda: transport.activity(artifact)):
                return (transport.pack if artifact.members else transport.fetch)(artifact)
        except OSError as error:
            cause = f"The controller cannot store {artifact.name}: {error}."
            fix = "Make the cache's folder writable, or set ascend_cache_path to one that is."
            raise StepError("download-failed", cause, fix) from error

    def _push(self, store: Store, artifact: Artifact, task_vars: Json) -> _Answer:
        file, digest = self._on_controller(store, artifact, task_vars)
        return self._send(file, artifact, digest, task_vars)

    def _send(self, file: Path, artifact: Artifact, digest: str, task_vars: Json) -> _Answer:
        upload = posixpath.join(temporary_folder(self), f"upload-{len(self._waiting.uploads)}")
        try:
            with self._meanwhile(task_vars, lambda: f"sending {artifact.name}, {file.stat().st_size // 10**6:,} MB"):
                self._transfer_file(str(file), upload)
        except AnsibleError as error:
            reason = next((text for text in _FULL_DISK if text in str(error)), None)
            if reason is None:
                raise
            raise full_disk(f"{upload} on the node", "Ansible's remote_tmp", reason) from None
        if artifact.members:
            return self._on_node(artifact, digest, task_vars, upload=upload)
        self._waiting.add({"name": artifact.name, "sha256": digest, "path": upload}, file.stat().st_size)
        answer = self._take_uploads(task_vars) if self._waiting.size > _WAITING_BYTES else {}
        return answer if _failed(answer) else {"changed": False, "sha256": digest}

    def _take_uploads(self, task_vars: Json) -> _Answer:
        uploads, self._waiting = self._waiting.uploads, _Waiting()
        if not uploads:
            return {}
        options = {"stack_path": self.arguments["stack_path"], "uploads": uploads, "run": self.arguments["run"]}
        answer = cast(_Answer, self.call("stage", options, task_vars))
        self._staged += answer.get("taken", [])
        return answer
