"""Write a node's capture on the controller, under a name that comes from its content alone."""

from __future__ import annotations

import hashlib
import json
from pathlib import Path

from ..module_utils._base.files import write_record
from ..module_utils._model.findings import Facts, StepError
from ..plugin_utils._ansible.action import AscendAction


def _understood(facts: Facts) -> list[str]:
    npu, ports = facts["npu"], facts["hccn"]["ports"]
    versions = {"driver": npu["driver"], "firmware": npu["firmware"], "CANN": facts["cann"]}
    return [
        f"{npu['generation'] or 'no NPU'}: {len(npu['pci_devices'])} PCI functions, {len(npu['chips'])} chips, "
        f"{sum(bool(port['address']) for port in ports)} addresses",
        ", ".join(f"{name} {part['version'] or 'absent'}" for name, part in versions.items()),
        *filter(None, [npu["smi_error"], facts["hccn"]["error"]]),
    ]


class ActionModule(AscendAction):
    def work(self, task_vars: Facts) -> Facts:
        result = self._execute_module("npuops.ascend.capture", self._task.args, task_vars=task_vars)
        if "capture" not in result:
            return result
        record = {"note": "", **result["capture"]}
        digest = hashlib.sha256(json.dumps(record).encode()).hexdigest()[:8]
        name = f"{record['facts']['npu']['generation'] or 'none'}-{digest}.json"
        path = Path(self.settings(task_vars).report_path, "captures", name)
        if not self._task.check_mode:
            try:
                write_record(path, record)
            except OSError as error:
                cause = f"{path} cannot be written: {error.strerror}."
                raise StepError("invalid-setting", cause, "Set ascend_report_path to a folder of your own.") from error
        where = f"Would write {path}" if self._task.check_mode else f"Wrote {path}. Read it before you share it."
        return {"path": str(path), "summary": [*_understood(record["facts"]), where]}
