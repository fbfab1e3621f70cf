"""PyPTO's editor extension."""

from __future__ import annotations

from ....module_utils._model.findings import Finding
from ....module_utils._model.steps import VscodeStep
from ..._config.catalog import Artifact
from ..draft import Draft
from ..layer import Change, Layer, LayerSpec


def _plan(draft: Draft, layer: Layer) -> VscodeStep:
    editors, file = draft.stack["editors"], draft.query["vsix"] or ""
    lacking = [editor for editor, has_it in editors.items() if not has_it]
    if lacking:
        layer.fetch(Artifact(file, None, setting="vscode_extension"))
        layer.changes.append(Change(f"extension in {', '.join(lacking)}", None, file))
    elif file and not editors:
        cause = f"{file} was not installed: the node has neither code nor code-server."
        fix = "If the extension is wanted on this node, install one of the two editors and run again."
        layer.findings.append(Finding("no-editor", cause, fix, "info"))
    return {"file": file}


SPEC = LayerSpec("vscode", "Install an extension in the user's VS Code or code-server", _plan, columns=("system",))
