"""Claim the node. As our own action, it opens the connection as the uploads that follow need it."""

from __future__ import annotations

from typing import TypedDict

from ..module_utils._model.records import Claim
from ..module_utils._model.steps import RunOptions
from ..module_utils._model.typing_forms import Json
from ..plugin_utils._ansible.action import AscendAction


class Arguments(TypedDict):
    claimant: RunOptions
    seen: Claim | None


class ActionModule(AscendAction[Arguments]):
    takes = Arguments

    def work(self, task_vars: Json) -> Json:
        return self.call("claim", self.arguments, task_vars)
