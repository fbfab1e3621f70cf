"""The action of every long module; meta/runtime.yml lists them."""

from __future__ import annotations

from typing import TypedDict, cast

from ..module_utils._model.query import Query
from ..module_utils._model.typing_forms import Json
from ..plugin_utils._ansible.detached import DetachedAction
from ..plugin_utils._config.settings import convert_setting


class _Softmax(TypedDict, total=False):
    compute: bool
    query: Query


def _only_looks(arguments: _Softmax) -> bool:
    """With nothing to compute and no link to wait for, it takes less time than detaching does."""
    return arguments.get("compute") is False and not arguments["query"]["hccn"]


class ActionModule(DetachedAction[Json]):
    takes = None

    def work(self, task_vars: Json) -> Json:
        arguments = self.arguments
        if "pip_options" in arguments:
            arguments["pip_options"] = convert_setting("pip_options", arguments["pip_options"])
        if _only_looks(cast(_Softmax, arguments)):
            return self._execute(self._task.action, arguments, task_vars)
        return self.detach(self._task.action, arguments, task_vars)
