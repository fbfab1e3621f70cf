"""Read a log where it lies, so that only the lines that matter travel."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Annotated, TypedDict

from ..module_utils._base.log_scan import excerpt_of_file
from ..module_utils._model.findings import StepError
from ..module_utils._model.typing_forms import Json
from ..plugin_utils._ansible.action import AscendAction
from ..plugin_utils._ansible.arguments import Default
from ..plugin_utils._report.diagnosis.signatures import all_rules


class Arguments(TypedDict):
    path: object  # a list or a number would pass for `str`
    remote_src: Annotated[bool, Default(True)]


class Result(TypedDict):
    lines: list[str]


class ActionModule(AscendAction[Arguments]):
    takes = Arguments

    def work(self, task_vars: Json) -> Result | Json:
        path = self.arguments["path"]
        if not isinstance(path, str) or not path.strip():
            raise StepError(
                "invalid-setting", f"The log's name, {path!r}, is not a path.", "Give the path of one log file."
            )
        if not self.arguments["remote_src"]:
            return Result(lines=excerpt_of_file(Path(os.path.expanduser(path)).absolute(), all_rules()))
        result = self.call("log_excerpt", {"path": path, "rules": [rule.as_dict() for rule in all_rules()]}, task_vars)
        # It would repeat every phrase.
        result.pop("invocation", None)
        return result
