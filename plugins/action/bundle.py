"""Collect what the inventory's hosts need into a bundle, without touching any of them."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import Annotated, TypedDict, cast

from ansible import constants
from ansible.utils.display import Display

from ..module_utils._base.files import read_record, write_record
from ..module_utils._model.results import TaskResult
from ..module_utils._model.sources import key_of
from ..module_utils._model.typing_forms import Json
from ..plugin_utils._ansible.action import AscendAction
from ..plugin_utils._ansible.arguments import Default
from ..plugin_utils._config.inventory_folder import is_read_as_inventory
from ..plugin_utils._config.settings import Settings, doubts_about, invalid_setting
from ..plugin_utils._jobs.bundle.collect import Collector
from ..plugin_utils._jobs.bundle.declared import declared_need
from ..plugin_utils._supply.once import once


class Arguments(TypedDict):
    finish: Annotated[bool, Default(False)]


class Result(TaskResult):
    added: list[str]
    diff: dict[str, str]


class _Filled(TypedDict):
    path: str


class ActionModule(AscendAction[Arguments]):
    takes = Arguments
    _requires_connection = False

    def work(self, task_vars: Json) -> Result:
        settings, run_folder = self.settings(task_vars), Path(constants.DEFAULT_LOCAL_TMP)
        if is_read_as_inventory(settings.bundle_path, task_vars.get("ansible_inventory_sources") or []):
            cause = f"ascend_bundle_path, {settings.bundle_path}, is in the inventory's folder."
            fix = "Set ascend_bundle_path to a folder outside it."
            raise invalid_setting(f"{cause} Ansible would parse every installer as an inventory.", fix)
        if self.arguments["finish"]:
            all_served = len(task_vars["ansible_play_hosts"]) == len(task_vars["ansible_play_hosts_all"])
            collectors = self._finish(settings, run_folder, all_served)
        else:
            collectors = self._collect(settings, run_folder)
        notes = [note for collector in collectors for note in collector.notes]
        for note in [*notes, *doubts_about(task_vars)]:
            Display().warning(f"{note.cause} {note.fix}")
        added = [name for collector in collectors for name in collector.added]
        diff = {"before": "", "after": "".join(f"{name}\n" for name in added)}
        return {"changed": bool(added), "added": added, "findings": [note.as_dict() for note in notes], "diff": diff}

    def _collect(self, settings: Settings, run_folder: Path) -> list[Collector]:
        """Nothing for a host whose settings are those of an earlier one."""
        collectors = []

        def collect() -> None:
            need = declared_need(settings)
            collectors.append(Collector(settings, run_folder, self.check_mode))
            collectors[0].add_need(need)
            memo = run_folder / f"ascend-filled-{key_of(settings.bundle_path)}"
            write_record(memo, _Filled(path=settings.bundle_path))

        deciding = [item for item in vars(settings).items() if not item[0].startswith(("hccn_", "rollout_"))]
        once(run_folder, ["need", repr(deciding)], collect)
        return collectors

    def _finish(self, settings: Settings, run_folder: Path, all_served: bool) -> list[Collector]:
        """Groups may have bundles of their own."""
        paths = sorted(cast(_Filled, read_record(memo))["path"] for memo in run_folder.glob("ascend-filled-*"))
        collectors = [Collector(replace(settings, bundle_path=p), run_folder, self.check_mode) for p in paths]
        for collector in collectors:
            collector.add_controller()
            if all_served:
                collector.drop_lost()
        return collectors
