"""What a run tells its operator: the table, cluster.json, the page, the metrics and the diagnosis."""

from ...module_utils._model.wording import some_names
from .report import Report

__all__ = ["Report", "some_names"]
