"""Providing the Python that an environment has chosen, or saying why its pin cannot be met."""

from __future__ import annotations

from ...module_utils._model.steps import PythonStep
from ...module_utils._model.versions import minor_of, older
from .draft import Draft
from .layer import Change, Layer
from .own_python import may_provide, meets_pin

_DISK_MB = 300


def _check_pin(draft: Draft, layer: Layer) -> None:
    pin, python = draft.settings.python_version, draft.environment.python
    if not pin or not python or meets_pin(python["version"], pin):
        return
    cause = f"ascend_python_version is {pin}, but {python['executable']} is Python {python['version']}."
    if may_provide(draft.settings):
        builds = ", ".join(draft.catalog.pythons(draft.host["arch"])) or "none"
        fix = f"The catalog has no build of it, only {builds}. Pin one of those, or add the build to ascend_catalog."
        draft.node.block("python-unsupported", cause, fix)
    else:
        variable = "ascend_python_env" if draft.settings.python_env else "ascend_base_python"
        draft.node.block("python-unsupported", cause, f"Correct the pin, or change {variable}.")


def _check_node(draft: Draft, layer: Layer, version: str) -> None:
    glibc, oldest = draft.host["glibc"], draft.catalog.data["python"]["glibc"]
    if glibc is None or older(glibc, oldest):
        cause = f"The node has glibc {glibc}; the catalog's Python {version} needs {oldest} or later."
        fix = f"Install a Python {minor_of(version)} yourself, and name it in ascend_base_python."
        layer.block("system-libs-too-old", cause, fix)
    if not layer.chosen and any(spec.pip and draft.layers[spec.name].chosen for spec in draft.specs):
        cause = f"The venv needs Python {version} under {draft.paths.path}, which this run leaves out."
        draft.node.block("python-unsupported", cause, "Run site.yml, or add the tag or the role `python`.")


def plan_python(draft: Draft, layer: Layer) -> PythonStep | None:
    _check_pin(draft, layer)
    version = draft.own_python
    found = draft.stack["own_pythons"].get(version or "")
    if version is None or (found and not found["damage"]):
        return None
    artifact = draft.catalog.python(version, draft.host["arch"])
    if artifact is None:
        cause = f"{draft.paths.python(version)} is damaged, and the catalog no longer has that build."
        layer.block("files-damaged", cause, "Add it to ascend_catalog, and run again.", found and found["damage"])
        return None
    _check_node(draft, layer, version)
    have = f"damaged ({'; '.join(found['damage'])})" if found else None
    change = Change(f"Python {version}", have, str(draft.paths.python(version)), column="python")
    change.disk_mb, change.rewrites_environment = {"stack": _DISK_MB}, bool(found and found["in_venv"])
    change.finding = "files-damaged" if found else None
    layer.changes.append(change)
    layer.tools.required = ["tar", "gzip"]
    return {"version": version, "file": layer.fetch(artifact), "repairs": found is not None}
