"""Report one host's share of the comparison, and send its pings."""

from __future__ import annotations

import json

from ..module_utils._model.findings import Facts, Finding
from ..plugin_utils._ansible.action import AscendAction


class ActionModule(AscendAction):
    def work(self, task_vars: Facts) -> Facts:
        share = json.loads(task_vars["_ascend_comparison"]["shares"].get(task_vars["inventory_hostname"], "{}"))
        findings = share.get("findings", [])
        if share.get("pings"):
            result = self._execute_module("npuops.ascend.hccn_check", {"pings": share["pings"]}, task_vars=task_vars)
            if result.get("failed") and "findings" not in result:
                return result
            findings += result.get("findings", [])
        if self._task.args.get("audit"):
            return {"for_audit": findings}
        failed = any(finding["severity"] == "error" for finding in findings)
        lines = [str(Finding(**finding)) for finding in findings]
        # A role that runs alone has no report to show them in.
        warnings = {} if failed or task_vars.get("_ascend_reported") else {"warnings": lines}
        return {"findings": findings, "failed": failed, "msg": "\n".join(lines), **warnings}
