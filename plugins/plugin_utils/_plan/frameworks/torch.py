"""Which torch and torch_npu go with this CANN."""

from __future__ import annotations

from ....module_utils._model.versions import older, release_of, same
from ..._config.catalog import torch_of
from ..._config.catalog_file import spelling_in
from ..._config.conversions import NONE
from ..draft import Draft


def _choose_cpu_torch(draft: Draft) -> None:
    pin, have = draft.settings.torch_version, draft.frameworks["packages"]["torch"]
    default = draft.catalog.data["cpu"]["torch"]
    if pin != NONE:
        kept = have and (draft.settings.python_env or not older(have, default))
        draft.torch = pin or (release_of(have) if kept else default)


def _line_of(torch: str) -> str:
    """A torch that was built from the sources of 2.8.0 calls itself 2.8.0a0+git..."""
    return release_of(torch).removesuffix("a0")


def _torch_to_keep(draft: Draft) -> str | None:
    """In an environment that is not ours, torch stays unless its torch_npu cannot work and no other fits it."""
    torch, torch_npu = (draft.frameworks["packages"][name] for name in ("torch", "torch_npu"))
    if not (draft.settings.python_env and torch):
        return None
    torch = _line_of(torch)
    paired = any(same(torch, torch_of(version)) for version in draft.catalog.torch_npu_versions(draft.release))
    return torch if paired or not torch_npu else None


def _choose_torch_npu(draft: Draft) -> str | None:
    layer, catalog, cann = draft.layers["frameworks"], draft.catalog, draft.release
    torch, pin = draft.settings.torch_version, draft.settings.torch_npu_version
    have = draft.frameworks["packages"]["torch_npu"]
    paired = catalog.torch_npu_versions(cann)
    choices = f"CANN {cann} takes torch_npu {', '.join(paired)}." if paired else "See Huawei's compatibility table."
    if pin:
        if torch and not same(torch, torch_of(pin)):
            cause = f"torch_npu {pin} needs torch {torch_of(pin)}, but ascend_torch_version is {torch}."
            layer.block("torch-npu-torch-mismatch", cause, "Pin only one of the two.")
        other = catalog.other_cann_of(pin, cann)
        if other:
            layer.block("framework-cann-mismatch", f"torch_npu {pin} was built for CANN {other}, not {cann}.", choices)
            return pin
        chosen: str | None = pin
    else:
        torch = torch or _torch_to_keep(draft)
        chosen = next((version for version in paired if not torch or same(torch, torch_of(version))), None)
        fits = have and not catalog.other_cann_of(have, cann) and (not torch or same(torch, torch_of(have)))
        if fits and (chosen is None or draft.settings.python_env or not older(have, chosen)):
            chosen = release_of(have)
    if chosen is None:
        cause = f"No torch_npu is known to go with CANN {cann}{f' and torch {torch}' if torch else ''}."
        # A CANN from before the catalog is only being kept in repair, so it gets no frameworks unasked.
        report = layer.block if draft.settings.torch_version or spelling_in(catalog.data["cann"], cann) else layer.warn
        report("version-unknown", cause, f"Set ascend_torch_npu_version, or none. {choices}")
    elif not spelling_in(paired, chosen):
        layer.warn("pairing-unknown", f"torch_npu {chosen} is not known to work with CANN {cann}.", choices)
    return chosen


def _choose_npu_torch(draft: Draft) -> None:
    torch, torch_npu = draft.settings.torch_version, draft.settings.torch_npu_version
    if torch == NONE and torch_npu not in (None, NONE):
        cause = f"torch_npu {torch_npu} needs torch, but ascend_torch_version is none."
        draft.layers["frameworks"].block("torch-npu-torch-mismatch", cause, "Unset one of the two.")
    if NONE in (torch, torch_npu):
        draft.torch = None if torch == NONE else torch
        return
    draft.torch_npu = _choose_torch_npu(draft)
    draft.torch = draft.torch_npu and torch_of(draft.torch_npu)


def choose_torch(draft: Draft) -> None:
    (_choose_cpu_torch if draft.cpu_only else _choose_npu_torch)(draft)


def torch_requirement(draft: Draft, torch: str) -> str:
    """torch_npu refuses to load beside a CUDA build, which is what the package index has for some platforms."""
    first = draft.catalog.data["cpu_build_from"].get(draft.host["arch"])
    have = draft.frameworks["packages"]["torch"]
    # conda's CPU build, or one from source, has no suffix.
    theirs = draft.settings.python_env and have and draft.frameworks.get("torch_for_cuda") is False
    if theirs and same(_line_of(have), torch):
        return f"torch=={release_of(have)}"
    suffixed = first is not None and not older(torch, first) and "+" not in torch
    return f"torch=={torch}{'+cpu' if suffixed else ''}"


def check_torch_platform(draft: Draft, torch: str) -> None:
    line, glibc = draft.catalog.torch_line(torch), draft.host["glibc"]
    if "python" in line:
        draft.python_ranges[f"torch {torch}"] = line["python"]
    minimum = line.get("glibc", {}).get(draft.host["arch"])
    if minimum and (glibc is None or older(glibc, minimum)):
        cause = f"The node has glibc {glibc}; torch {torch} needs {minimum} or later."
        draft.layers["frameworks"].block("system-libs-too-old", cause, "Upgrade the OS, or pin an older torch.")
