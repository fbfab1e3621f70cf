"""The optional layers: MPI, and PyPTO's editor extension."""

from __future__ import annotations

from ....module_utils._model.tools import DISTRIBUTION, OLDEST
from ....module_utils._model.versions import older
from ..draft import Change, Draft


def plan_mpi(draft: Draft) -> None:
    layer, found, version = draft.layers["mpi"], draft.stack["mpi"], draft.settings.mpi_version
    origin = DISTRIBUTION if draft.settings.mpi == DISTRIBUTION else version
    if draft.settings.mpi is None or (found["origin"] == origin and found["version"]):
        return
    layer.step = {"source": None}
    if origin != DISTRIBUTION:
        layer.step["source"] = layer.fetch(draft.catalog.mpich(version))
        if older(version, OLDEST):
            layer.block("invalid-setting", f"ascend_mpi_version is {version}.", f"Use {OLDEST} or later.")
    replaces = found["version"] is not None
    want = "the distribution's" if origin == DISTRIBUTION else f"{version}, from source"
    layer.changes.append(
        Change("MPICH", found["version"], want, replaces=replaces, disturbs_jobs=replaces, disk_mb={"stack": 1000})
    )
