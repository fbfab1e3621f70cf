"""Write a node's capture on the controller, under a name that comes from its content alone."""

from __future__ import annotations

import hashlib
import json
from pathlib import Path
from typing import Annotated, TypedDict, cast

from ..module_utils._base.files import write_record
from ..module_utils._model.captures import Capture, CapturedFacts
from ..module_utils._model.findings import StepError
from ..module_utils._model.results import TaskResult
from ..module_utils._model.typing_forms import Json
from ..plugin_utils._ansible.action import AscendAction
from ..plugin_utils._ansible.arguments import Default


def _understood(facts: CapturedFacts) -> list[str]:
    npu, ports = facts["npu"], facts["hccn"]["ports"]
    versions = {"driver": npu["driver"], "firmware": npu["firmware"], "CANN": facts["cann"]}
    return [
        f"{npu['generation'] or 'no NPU'}: {len(npu['pci_devices'])} PCI functions, {len(npu['chips'])} chips, "
        f"{sum(bool(port['address']) for port in ports)} addresses",
        ", ".join(f"{name} {part['version'] or 'absent'}" for name, part in versions.items()),
        *filter(None, [npu["smi_error"], facts["hccn"]["error"]]),
    ]


class Arguments(TypedDict):
    install_path: str | None
    home: str | None
    names: Annotated[list[str], Default([])]


class Captured(TaskResult, total=False):
    capture: Capture


class Result(TypedDict):
    path: str
    summary: list[str]


class ActionModule(AscendAction[Arguments]):
    takes = Arguments

    def work(self, task_vars: Json) -> Result | Captured:
        result = cast(Captured, self.call("capture", self.arguments, task_vars))
        if "capture" not in result:
            return result
        capture = result["capture"]
        record = {"note": "", **capture}
        digest = hashlib.sha256(json.dumps(record).encode()).hexdigest()[:8]
        name = f"{capture['facts']['npu']['generation'] or 'none'}-{digest}.json"
        path = Path(self.settings(task_vars).report_path, "captures", name)
        if not self.check_mode:
            try:
                write_record(path, record)
            except OSError as error:
                cause = f"{path} cannot be written: {error.strerror}."
                raise StepError("invalid-setting", cause, "Set ascend_report_path to a folder of your own.") from error
        where = f"Would write {path}" if self.check_mode else f"Wrote {path}. Read it before you share it."
        return {"path": str(path), "summary": [*_understood(capture["facts"]), where]}
