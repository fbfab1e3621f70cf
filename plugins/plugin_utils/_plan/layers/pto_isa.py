"""The PTO-ISA headers that PyPTO compiles against."""

from __future__ import annotations

from ....module_utils._model.sources import is_commit, source_name
from ....module_utils._model.steps import PtoIsaStep
from ..._config.catalog import Artifact
from ..._config.conversions import file_name
from ..draft import Draft
from ..layer import Cell, Change, Layer, LayerSpec


def _pto_isa_sources(draft: Draft) -> list[Artifact]:
    pin = draft.settings.pto_isa_source
    if pin:
        return [
            draft.catalog.pto_isa(pin) if is_commit(pin) else Artifact(file_name(pin), None, setting="pto_isa_source")
        ]
    # Which revision a source build needs is known only once it is built.
    commits = (
        draft.catalog.pto_isa_commits()
        if draft.settings.pypto_source
        else [draft.catalog.cann(draft.release)["pto_isa"]]
    )
    return [draft.catalog.pto_isa(commit) for commit in commits if commit]


def _plan(draft: Draft, layer: Layer) -> PtoIsaStep:
    step: PtoIsaStep = {"use_cann": False, "sources": []}
    found = draft.stack["pto_isa"]
    if draft.cpu_only or draft.environment.pypto is None:
        return step
    draft.environment.exports["PTO_TILE_LIB_CODE_PATH"] = str(draft.paths.release(draft.release) / "pto-isa")
    sources, pinned = _pto_isa_sources(draft), draft.settings.pto_isa_source is not None
    wrong_origin = pinned and found["origin"] != source_name(sources[0].name)
    inputs_change = draft.environment.pypto_changes or draft.new_cann
    if found["missing"] == [] and not wrong_origin and not inputs_change:
        return step
    step = {"use_cann": not pinned, "sources": [source.as_dict() for source in sources]}
    have = f"{found['origin']}, lacking {', '.join(found['missing'][:5])}" if found["missing"] else found["origin"]
    replaces = bool(found["origin"] and (found["missing"] or wrong_origin))
    want = f"the first that suits PyPTO of: {', '.join(['CANN', *(source.name for source in sources)])}"
    change = Change("PTO-ISA", have, want, replaces=replaces, disturbs_jobs=replaces and draft.environment.in_use)
    change.finding = "pto-isa-mismatch" if wrong_origin or found["missing"] or not found["origin"] else None
    if pinned:
        change.want, change.vendor_installer = layer.fetch(sources[0]), sources[0].name.endswith(".run")
    layer.changes.append(change)
    return step


SPEC = LayerSpec(
    "pto_isa",
    "Provide the PTO-ISA headers that suit the installed PyPTO",
    _plan,
    columns=("pto_isa",),
    cells=lambda draft, step: {"pto_isa": Cell(None, draft.stack["pto_isa"]["origin"])},
    removed="by all",
    # Whether CANN's own headers will do shows only once it is in place.
    fallbacks=lambda step: step["sources"] if step["use_cann"] else [],
    payload=lambda step: step["sources"],
)
