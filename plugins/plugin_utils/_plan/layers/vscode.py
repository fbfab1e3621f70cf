"""PyPTO's editor extension."""

from __future__ import annotations

from ....module_utils._model.findings import Finding
from ..._config.catalog import Artifact
from ..draft import Change, Draft


def plan_vscode(draft: Draft) -> None:
    layer, editors, file = draft.layers["vscode"], draft.stack["editors"], draft.survey["query"]["vsix"]
    lacking = [editor for editor, has_it in editors.items() if not has_it]
    if lacking:
        layer.step = {"file": layer.fetch(Artifact(file, None, setting="vscode_extension"))}
        layer.changes.append(Change(f"extension in {', '.join(lacking)}", None, file))
    elif file and not editors:
        cause = f"{file} was not installed: the node has neither code nor code-server."
        layer.findings.append(Finding("no-editor", cause, "Install one, if it is wanted here.", "info"))
