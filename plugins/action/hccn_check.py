"""Report one host's share of the comparison, and send its pings."""

from __future__ import annotations

import json
from typing import Annotated, TypedDict, cast

from ..module_utils._model.findings import Finding, FindingData
from ..module_utils._model.results import TaskResult
from ..module_utils._model.typing_forms import Json
from ..plugin_utils._ansible.action import AscendAction
from ..plugin_utils._ansible.arguments import Default
from ..plugin_utils._ansible.registered import Registered
from ..plugin_utils._jobs.network.share import Share, empty_share


class Arguments(TypedDict):
    audit: Annotated[bool, Default(False)]


class Result(TaskResult, total=False):
    for_audit: list[FindingData]
    warnings: list[str]


class ActionModule(AscendAction[Arguments]):
    takes = Arguments

    def work(self, task_vars: Json) -> Result:
        registered = Registered(task_vars)
        text = registered.network_shares.get(task_vars["inventory_hostname"])
        share: Share = json.loads(text) if text else empty_share()
        findings = share["findings"]
        if share["pings"]:
            pinged = cast(Result, self.call("hccn_check", {"pings": share["pings"]}, task_vars))
            if pinged.get("failed") and "findings" not in pinged:
                return pinged
            findings += pinged.get("findings", [])
        if self.arguments["audit"]:
            return {"for_audit": findings}
        failed = any(finding["severity"] == "error" for finding in findings)
        lines = [str(Finding(**finding)) for finding in findings]
        result: Result = {"findings": findings, "failed": failed, "msg": "\n".join(lines)}
        # A role that runs alone has no report to show them in.
        return result if failed or registered.has_report else {**result, "warnings": lines}
