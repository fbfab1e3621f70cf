"""Turn a node's facts and pins into its plan, without touching the node."""

from __future__ import annotations

from pathlib import Path

from ansible import constants

from ..module_utils._model.findings import Facts
from ..plugin_utils._ansible.action import AscendAction
from ..plugin_utils._ansible.claimant import identity
from ..plugin_utils._config.catalog import Catalog
from ..plugin_utils._config.settings import doubts_about
from ..plugin_utils._jobs.bundle.check import plan_with_bundle
from ..plugin_utils._jobs.rollout.node import drained_plan, staging_plan
from ..plugin_utils._plan import make_plan, make_uninstall_plan
from ..plugin_utils._supply.bundle_manifest import Manifest


class ActionModule(AscendAction):
    _requires_connection = False

    def work(self, task_vars: Facts) -> Facts:
        arguments, settings = self._task.args, self.settings(task_vars)
        scope, purpose = self.chosen_layers(task_vars, arguments.get("layers")), arguments.get("purpose")
        if not scope:
            return {
                "steps": {},
                "artifacts": [],
                "needs_consent": [],
                "blockers": "",
                "summary": "No layer is selected.",
            }
        node, notes = (arguments["survey"], arguments["facts"]), doubts_about(task_vars)

        def make(bundle: Manifest | None) -> Facts:
            planner = {"rollout": staging_plan, "drained": drained_plan}.get(purpose, make_plan)
            unverified = "verify" in task_vars["ansible_skip_tags"]
            return planner(settings, Catalog(settings.catalog, bundle), *node, scope, notes, unverified)

        if purpose == "uninstall":
            plan = make_uninstall_plan(settings, Catalog(settings.catalog), *node, notes)
        else:
            plan = plan_with_bundle(make, settings, task_vars["inventory_hostname"], Path(constants.DEFAULT_LOCAL_TMP))
        run = {**identity(constants.DEFAULT_LOCAL_TMP), "stack_path": plan["stack"]["path"]}
        run["release"] = plan["stack"]["release"]
        # Some of what a dry run would change, only the plan can foresee.
        foreseen = plan["steps"] or plan["artifacts"] or plan.get("rollout", {}).get("waits")
        return {
            **plan,
            "run": {**run, "timeout": settings.install_timeout, "agents": settings.agents},
            "changed": self._task.check_mode and bool(foreseen),
        }
