"""Bring the files that a node's plan needs into its cache."""

from __future__ import annotations

import contextlib
from collections.abc import Callable
from pathlib import Path

from ansible import constants
from ansible.errors import AnsibleError
from ansible.utils.display import Display

from ..module_utils._base.download import full_disk
from ..module_utils._model.findings import Facts, StepError
from ..module_utils._model.sources import public_url
from ..plugin_utils._ansible.action import AscendAction
from ..plugin_utils._config.catalog import Artifact
from ..plugin_utils._supply.heartbeat import heartbeat
from ..plugin_utils._supply.store import Store, is_url

_FULL_DISK = ("No space left on device", "Disk quota exceeded")


class ActionModule(AscendAction):
    def work(self, task_vars: Facts) -> Facts:
        settings = self.settings(task_vars)
        store = Store(settings, Path(constants.DEFAULT_LOCAL_TMP))
        staged, recorded = [], []
        result: Facts = {}
        for artifact in (Artifact(**entry) for entry in self._task.args["artifacts"]):
            try:
                result = self._stage(store, artifact, settings.artifact_pull, task_vars)
                if result.get("sha256") and store.record(artifact, result["sha256"]):
                    recorded.append(artifact.name)
            except StepError as error:
                result = {"failed": True, "msg": str(error), "findings": [error.finding.as_dict()]}
            if result.get("failed"):
                break
            if result["changed"]:
                staged.append(artifact.name)
        findings = result.get("findings", [])
        if recorded:
            note = store.first_seen(recorded)
            Display().warning(f"{note.cause} The run {note.action}.")
            findings.append(note.as_dict())
        failure = {key: result[key] for key in ("failed", "msg") if result.get("failed")}
        diff = {"before": "", "after": "".join(f"{name}\n" for name in staged)}
        return {**failure, "changed": bool(staged), "staged": staged, "findings": findings, "diff": diff}

    def _on_node(self, artifact: Artifact, task_vars: Facts, **source: object) -> Facts:
        arguments = {"stack_path": self._task.args["stack_path"], "name": artifact.name, **source}
        arguments["run"] = self._task.args.get("run")
        return self._execute_module("npuops.ascend.stage", arguments, task_vars=task_vars)

    def _stage(self, store: Store, artifact: Artifact, pull: bool, task_vars: Facts) -> Facts:
        wanted, location = store.wanted_digest(artifact), store.location(artifact)
        pull = pull and is_url(location)
        if pull and not store.prefers_zip(artifact):
            return self._pull(store, artifact, task_vars)
        known = {"members": artifact.members} if artifact.members else {"sha256": wanted}
        may_be_there = artifact.name in self._task.args.get("cached", [artifact.name])
        result = self._on_node(artifact, task_vars, **known) if may_be_there and (artifact.members or wanted) else {}
        if result.get("sha256") or result.get("whole") or result.get("failed"):
            return result
        if self._task.check_mode:
            return {"changed": True}
        with self._meanwhile(task_vars, lambda: store.activity(artifact)):
            pull = pull and not store.fetch_from_zip(artifact)
        return (self._pull if pull else self._push)(store, artifact, task_vars)

    def _pull(self, store: Store, artifact: Artifact, task_vars: Facts) -> Facts:
        location = store.location(artifact)
        # Ansible writes a module's ordinary options to the node's journal.
        source = {"url" if location == public_url(location) else "secret_url": location}
        with heartbeat(task_vars["inventory_hostname"], lambda: f"downloading {artifact.name} on the node"):
            result = self._on_node(artifact, task_vars, sha256=store.wanted_digest(artifact), **source)
        # Only the controller unpacks Huawei's zips.
        return self._push(store, artifact, task_vars) if result.get("absent") and artifact.zip_name else result

    def _meanwhile(self, task_vars: Facts, activity: Callable[[], str]) -> contextlib.AbstractContextManager[None]:
        """While the controller works, no step is at the node to hold the claim."""

        def renew() -> None:
            with contextlib.suppress(AnsibleError, StepError):  # the next step meets either again
                self.renew_claim(task_vars)

        return heartbeat(task_vars["inventory_hostname"], activity, renew)

    def _push(self, store: Store, artifact: Artifact, task_vars: Facts) -> Facts:
        try:
            with self._meanwhile(task_vars, lambda: store.activity(artifact)):
                file, digest = (store.pack(artifact), None) if artifact.members else store.fetch(artifact)
        except OSError as error:
            cause = f"The controller cannot store {artifact.name}: {error}."
            raise StepError("download-failed", cause, "Make room, or choose another ascend_cache_path.") from error
        upload = self._connection._shell.join_path(self._connection._shell.tmpdir or self._make_tmp_path(), "upload")
        try:
            with self._meanwhile(task_vars, lambda: f"sending {artifact.name}, {file.stat().st_size // 10**6:,} MB"):
                self._transfer_file(str(file), upload)
        except AnsibleError as error:
            reason = next((text for text in _FULL_DISK if text in str(error)), None)
            if reason is None:
                raise
            raise full_disk(f"{upload} on the node", "Ansible's remote_tmp", reason) from None
        return self._on_node(artifact, task_vars, sha256=digest, members=artifact.members, upload=upload)
