"""The audit's columns, in their order."""

from __future__ import annotations

from .layers import SPECS

COLUMNS = list(dict.fromkeys(["chips", *(column for spec in SPECS for column in spec.columns)]))
# A stored audit that lacks one of these was made before the column existed.
WITH_VALUES = {column for spec in SPECS if spec.cells for column in spec.columns}
