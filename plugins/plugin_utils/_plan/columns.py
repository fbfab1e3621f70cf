"""The audit's columns, in their order."""

from __future__ import annotations

from .layers import SPECS

COLUMNS = list(dict.fromkeys(["chips", *(column for spec in SPECS for column in spec.columns)]))
