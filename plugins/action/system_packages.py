"""Install packages with apt or dnf."""

from __future__ import annotations

from ..module_utils._model.findings import Facts, StepError
from ..module_utils._model.secrets import discreet
from ..plugin_utils._ansible.detached import DetachedAction

_LIMIT_SECONDS = 7200
_OPTIONS: dict[str, Facts] = {
    "apt": {"install_recommends": False, "fail_on_autoremove": True},
    "dnf": {"install_weak_deps": False},
}
_HEADERS = ("linux-headers-", "kernel-devel-")


class ActionModule(DetachedAction):
    def work(self, task_vars: Facts) -> Facts:
        names, manager = self._task.args["names"], self._task.args["manager"]
        # A dry run cannot ask apt: a bare node has neither its package lists nor its Python binding. The plan has told.
        if self._task.check_mode:
            return {}
        arguments = {"name": names, "lock_timeout": 300, **_OPTIONS[manager]}
        if manager == "apt":
            arguments["update_cache"] = self._task.args.get("refresh", True)
        self.renew_claim(task_vars)
        result = self.detach(
            f"ansible.builtin.{manager}", arguments, task_vars, _LIMIT_SECONDS, self._task.args.get("run")
        )
        result = discreet(result)  # a repository's address may hold a password
        headers = next((name for name in names if name.startswith(_HEADERS)), None)
        if result.get("failed") and headers:
            raise StepError(
                "driver-build-failed",
                f"The driver needs {headers}, which {manager} did not install. The driver was not touched.",
                "Give the node a repository that has it, or boot a kernel whose headers it has.",
                [*str(result.get("msg")).splitlines(), *result.get("failures", [])][-8:],
            )
        return result
