"""What a run tells its operator: the table, cluster.json, the page, the metrics and the diagnosis."""

from .report import Report

__all__ = ["Report"]
