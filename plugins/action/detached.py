"""The action of every long module; meta/runtime.yml lists them."""

from __future__ import annotations

from ..module_utils._model.typing_forms import Json
from ..plugin_utils._ansible.detached import DetachedAction
from ..plugin_utils._config.settings import convert_setting


class ActionModule(DetachedAction[Json]):
    takes = None

    def work(self, task_vars: Json) -> Json:
        arguments = self.arguments
        if "pip_options" in arguments:
            arguments["pip_options"] = convert_setting("pip_options", arguments["pip_options"])
        if arguments.get("compute") is False and not arguments["query"]["hccn"]:  # a softmax task that only looks
            return self._execute(self._task.action, arguments, task_vars)
        return self.detach(self._task.action, arguments, task_vars)
