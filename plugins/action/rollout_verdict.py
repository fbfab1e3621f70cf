"""Say whether a node that a rollout has changed may return to service."""

from __future__ import annotations

from ..module_utils._model.findings import Facts
from ..plugin_utils._ansible.action import AscendAction
from ..plugin_utils._config.catalog import Catalog
from ..plugin_utils._jobs.rollout.node import verdict, verdict_if_busy
from ..plugin_utils._plan import make_plan


class ActionModule(AscendAction):
    _requires_connection = False

    def work(self, task_vars: Facts) -> Facts:
        settings, survey, facts = self.settings(task_vars), self._task.args["survey"], self._task.args["facts"]
        plan = make_plan(settings, Catalog(settings.catalog), survey, facts, self.chosen_layers(task_vars))
        return verdict(self._task.args["plan"], plan, facts) if self._task.args["idle"] else verdict_if_busy(plan)
