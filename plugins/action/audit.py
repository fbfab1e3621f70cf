"""Hold a node's facts against its pins, without touching the node."""

from __future__ import annotations

from ..module_utils._model.findings import Facts
from ..plugin_utils._ansible.action import AscendAction
from ..plugin_utils._config.catalog import Catalog
from ..plugin_utils._config.settings import doubts_about
from ..plugin_utils._jobs.audit import audit


class ActionModule(AscendAction):
    _requires_connection = False

    def work(self, task_vars: Facts) -> Facts:
        arguments, settings = self._task.args, self.settings(task_vars)
        notes = doubts_about(task_vars)
        result = audit(settings, Catalog(settings.catalog), arguments["survey"], arguments["facts"], notes)
        pins = {name: value for name, value in vars(settings).items() if name.endswith("_version") and value}
        result["report"].update(groups=list(task_vars["group_names"]), pins=pins)
        errors = dict.fromkeys(finding["id"] for finding in result["findings"] if finding["severity"] == "error")
        return {**result, "failed": True, "msg": f"Found: {', '.join(errors)}."} if errors else result
