"""Read the settings and the login, and say where to look for the stack."""

from __future__ import annotations

from collections.abc import Mapping
from typing import cast

from ..module_utils._model.query import Login
from ..module_utils._model.results import TaskResult
from ..module_utils._model.typing_forms import Json
from ..plugin_utils._ansible.action import AscendAction
from ..plugin_utils._ansible.arguments import NoArguments
from ..plugin_utils._config.catalog import Catalog
from ..plugin_utils._config.conversions import to_flag
from ..plugin_utils._plan.survey import survey

_PASSWORDS = ("ansible_become_password", "ansible_become_pass", "ansible_sudo_pass")


class Surveyed(TaskResult, total=False):
    host: Login


class ActionModule(AscendAction[NoArguments]):
    takes = NoArguments

    def work(self, task_vars: Json) -> Mapping[str, object]:
        settings = self.settings(task_vars)
        switch = self.variable(task_vars, "ansible_become")
        forbidden = switch is not None and not to_flag(switch)
        method = self.variable(task_vars, "ansible_become_method") or self._task.become_method or "sudo"
        has_password = self._play_context.become_pass or any(task_vars.get(name) for name in _PASSWORDS)
        configured = not forbidden and bool(has_password or not method.endswith("sudo"))
        arguments = {
            "paths": [path for path in (settings.stack_path, settings.python_env) if path],
            "try_sudo": not (forbidden or configured),
        }
        result = cast(Surveyed, self.call("survey", arguments, task_vars))
        if "host" not in result:
            return result
        found = survey(settings, Catalog(settings.catalog), result["host"], configured)
        found["local"] = self._connection.transport.endswith("local")
        return {**result, **found}
