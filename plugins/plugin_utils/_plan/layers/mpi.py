"""MPICH, from the distribution or from source."""

from __future__ import annotations

from ....module_utils._model.steps import MpiStep
from ....module_utils._model.tools import DISTRIBUTION, OLDEST
from ....module_utils._model.versions import older
from ..draft import Draft
from ..layer import Cell, Change, Layer, LayerSpec
from ..system_tools import ARCHIVE_TOOLS


def _plan(draft: Draft, layer: Layer) -> MpiStep:
    step: MpiStep = {"source": None}
    if draft.settings.mpi is None:
        return step
    found, version, packaged = draft.stack["mpi"], draft.settings.mpi_version, draft.settings.mpi == DISTRIBUTION
    layer.tools.required = ["gcc", *(["mpich", "mpich-headers"] if packaged else ["g++", "make", *ARCHIVE_TOOLS])]
    draft.environment.exports["MPI_HOME"] = str(draft.paths.mpi)
    draft.environment.first_on_path.append(f"{draft.paths.mpi}/bin")  # conda may bring an mpiexec too
    draft.environment.checks.append("mpi")
    if found["origin"] == (DISTRIBUTION if packaged else version) and found["version"]:
        return step
    if not packaged:
        step["source"] = layer.fetch(draft.catalog.mpich(version))
        if older(version, OLDEST):
            cause = f"ascend_mpi_version is {version}, and PyPTO needs MPICH {OLDEST} or later."
            layer.block("invalid-setting", cause, "Set it to a later version, or unset it.")
    replaces = found["version"] is not None
    want = "the distribution's" if packaged else f"{version}, from source"
    change = Change("MPICH", found["version"], want, replaces=replaces, disturbs_jobs=replaces)
    change.disk_mb, change.moves = {"stack": 1000}, {"mpi": want}
    layer.changes.append(change)
    return step


def _cells(draft: Draft, step: MpiStep) -> dict[str, Cell]:
    return {"mpi": Cell(draft.settings.mpi == "source" and draft.settings.mpi_version, draft.stack["mpi"]["version"])}


SPEC = LayerSpec(
    "mpi", "Provide MPICH from the distribution or from source", _plan, columns=("mpi",), cells=_cells, removed="by all"
)
