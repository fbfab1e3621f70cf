"""The action of every long module; meta/runtime.yml lists them."""

from __future__ import annotations

from ..module_utils._model.findings import Facts
from ..plugin_utils._ansible.detached import DetachedAction
from ..plugin_utils._config.settings import convert_setting


class ActionModule(DetachedAction):
    def work(self, task_vars: Facts) -> Facts:
        arguments = dict(self._task.args)
        if "pip_options" in arguments:
            arguments["pip_options"] = convert_setting("pip_options", arguments["pip_options"])
        return self.detach(self._task.action, arguments, task_vars)
