"""The third-party archives that PyPTO's build unpacks."""

from __future__ import annotations

from ....module_utils._model.steps import ThirdPartyStep
from ..draft import Draft
from ..layer import Change, Layer, LayerSpec, ToolNeeds
from ..system_tools import BUILD_TOOLS, OLDEST_BUILD_TOOLS


def _plan(draft: Draft, layer: Layer) -> ThirdPartyStep:
    step: ThirdPartyStep = {"path": str(draft.paths.third_party), "files": []}
    if draft.cpu_only if draft.settings.third_party is None else not draft.settings.third_party:
        return step
    layer.tools = ToolNeeds(useful=BUILD_TOOLS, oldest=OLDEST_BUILD_TOOLS)
    draft.environment.exports["PYPTO_THIRD_PARTY_PATH"] = step["path"]
    for archive in draft.catalog.third_party():
        path = draft.paths.third_party / archive.name
        have = draft.stack["files"][str(path)]
        if have != draft.settings.checksums.get(archive.name, archive.sha256):
            source = draft.paths.cache / layer.fetch(archive)
            step["files"].append({"path": str(path), "source": str(source)})
            layer.changes.append(Change(archive.name, have and "another digest", "in place", replaces=bool(have)))
    return step


SPEC = LayerSpec(
    "third_party", "Provide the source archives that PyPTO's build needs", _plan, columns=("pypto",), removed="by all"
)
