"""Read a log where it lies, so that only the lines that matter travel."""

from __future__ import annotations

import os
from pathlib import Path

from ..module_utils._base.log_scan import excerpt_of_file
from ..module_utils._model.findings import Facts, StepError
from ..plugin_utils._ansible.action import AscendAction
from ..plugin_utils._config.conversions import to_flag
from ..plugin_utils._report.diagnosis.signatures import all_rules


class ActionModule(AscendAction):
    def work(self, task_vars: Facts) -> Facts:
        path = self._task.args.get("path")
        if not isinstance(path, str) or not path.strip():
            raise StepError("invalid-setting", f"The log's name, {path!r}, is not a path.", "Name one log file.")
        if not to_flag(self._task.args.get("remote_src", True)):
            return {"lines": excerpt_of_file(Path(os.path.expanduser(path)).absolute(), all_rules())}
        arguments = {"path": path, "rules": [rule.as_dict() for rule in all_rules()]}
        result = self._execute_module("npuops.ascend.log_excerpt", arguments, task_vars=task_vars)
        # It would repeat every phrase.
        result.pop("invocation", None)
        return result
