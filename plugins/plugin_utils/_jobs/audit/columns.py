"""Which of the audit's columns a fault belongs to, and what each column holds."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from ....module_utils._model.chips import chips_fitted
from ....module_utils._model.finding_ids import FindingId
from ....module_utils._model.findings import Finding
from ....module_utils._model.results import AuditCell
from ..._plan.draft import Draft
from ..._plan.layer import Cell, LayerSpec

_BY_FINDING: dict[FindingId, str] = {
    "chip-unexpected": "chips",
    "chip-unhealthy": "chips",
    "chip-unsupported": "chips",
    "driver-without-chip": "chips",
    "reboot-pending": "driver",
    "driver-cann-mismatch": "driver",
    "driver-firmware-mismatch": "firmware",
    "links-down": "hccn",
    "ops-package-missing": "ops",
    "stack-withheld": "scripts",
    "chips-busy": "softmax",
    "npu-unverified": "softmax",
}


def column_of(finding: Finding, otherwise: str) -> str:
    return _BY_FINDING.get(finding.id, otherwise)


def column_of_node(finding: Finding) -> str:
    """For a finding that is no layer's. The only pairings among those are the driver's."""
    return column_of(finding, "driver" if finding.id == "pairing-unknown" else "system")


def _text(value: object) -> str | None:
    return str(value) if value else None


def judged_specs(draft: Draft) -> Iterator[LayerSpec[Any]]:
    """Up to the first layer that all later ones stand on and that is missing."""
    for spec in draft.specs:
        yield spec
        if draft.layers[spec.name].lacks_foundation:
            return


def table_row(draft: Draft) -> dict[str, AuditCell]:
    cells = {"chips": Cell(draft.settings.chip_count, chips_fitted(draft.npu), len(draft.npu["chips"]))}
    for spec in draft.specs:
        cells.update(spec.cells(draft, draft.steps[spec.name]) if spec.cells else {})
    # A column with no cell and no finding reads ok, which scripts that were never compared are not.
    if not any("scripts" in spec.columns for spec in judged_specs(draft)):
        cells["scripts"] = Cell()
    return {
        column: {"wanted": _text(cell.wanted), "on_disk": _text(cell.on_disk), "running": _text(cell.running)}
        for column, cell in cells.items()
    }
