"""What PyPTO compiles against: the third-party archives and the PTO-ISA headers."""

from __future__ import annotations

from dataclasses import asdict

from ....module_utils._model.sources import is_commit, source_name
from ..._config.catalog import Artifact
from ..._config.conversions import file_name
from ..draft import Change, Draft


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
        else [draft.catalog.cann(draft.release).get("pto_isa")]
    )
    return [draft.catalog.pto_isa(commit) for commit in commits if commit]


def plan_pto_isa(draft: Draft) -> None:
    layer, found = draft.layers["pto_isa"], draft.stack["pto_isa"]
    if draft.cpu_only or draft.pypto is None:
        return
    sources, pinned = _pto_isa_sources(draft), draft.settings.pto_isa_source is not None
    wrong_origin = pinned and found["origin"] != source_name(sources[0].name)
    inputs_change = draft.layers["pypto"].changes or draft.layers["cann"].step["packages"]
    if found["missing"] == [] and not wrong_origin and not inputs_change:
        return
    layer.step = {"use_cann": not pinned, "sources": [asdict(source) for source in sources]}
    have = f"{found['origin']}, lacking {', '.join(found['missing'][:5])}" if found["missing"] else found["origin"]
    replaces = bool(found["origin"] and (found["missing"] or wrong_origin))
    want = f"the first that suits PyPTO of: {', '.join(['CANN', *(source.name for source in sources)])}"
    change = Change("PTO-ISA", have, want, replaces=replaces, disturbs_jobs=replaces and draft.environment_in_use)
    change.finding = "pto-isa-mismatch" if wrong_origin or found["missing"] or not found["origin"] else None
    if pinned:
        change.want, change.vendor_installer = layer.fetch(sources[0]), sources[0].name.endswith(".run")
    layer.changes.append(change)
