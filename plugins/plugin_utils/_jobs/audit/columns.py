"""The audit's columns: for each layer what is wanted, what is on disk, and what runs."""

from __future__ import annotations

from ....module_utils._model.findings import Facts
from ....module_utils._model.overview import versions_of
from ..._plan.draft import NODE, Draft

COLUMNS = ["chips", "system", "driver", "firmware", "hccn", "cann", "ops", "python", "torch", "torch_npu"]
COLUMNS += ["mindspore", "pypto", "pto_isa", "mpi", "scripts", "softmax"]
_BY_ROLE = {
    NODE: "system",
    "os_packages": "system",
    "frameworks": "python",
    "third_party": "pypto",
    "vscode": "system",
    "env_scripts": "scripts",
    "verify": "softmax",
    "prune": "cann",
}
_BY_SUBJECT = {
    "CANN ops": "ops",
    "ops-package-missing": "ops",
    "reboot-pending": "driver",
    "npu-unverified": "softmax",
    "driver-cann-mismatch": "driver",
    "driver-firmware-mismatch": "firmware",
    "chips-busy": "softmax",
    "links-down": "hccn",
    "stack-withheld": "scripts",
}


def layer_of(role: str, subject: str) -> str:
    """`subject` is a change's, or a finding's id."""
    if role == "hccn":
        return role
    if subject in COLUMNS or subject in _BY_SUBJECT:
        return _BY_SUBJECT.get(subject, subject)
    if role == NODE and subject == "pairing-unknown":
        return "driver"
    return "chips" if "chip" in subject else _BY_ROLE.get(role, role)


def layer_table(draft: Draft, cann_pin: str | None) -> Facts:
    """`wanted` is null where nothing is managed, and `running` where nothing runs or nothing can tell."""
    npu, settings, found = draft.npu, draft.settings, versions_of(draft.facts)
    step, release = draft.layers["driver"].step, draft.stack["cann_release"] or {}
    has_cann = not draft.cpu_only
    in_jobs = sorted({holder["cann"] for holder in npu["holders"] if holder.get("cann")})
    ports = (draft.facts.get("hccn") or {}).get("ports", [])
    addressed = any(port.get("address") for port in draft.layers["hccn"].step.get("ports", []))
    rows = {
        "chips": (settings.chip_count, len(npu["pci_devices"]) or None, len(npu["chips"]) or None),
        **{
            part: (
                (step[part] or {}).get("version") or npu[part]["version"],
                npu[part]["version"],
                npu[part]["running_version"],
            )
            for part in ("driver", "firmware")
        },
        "hccn": (
            addressed and len(npu["pci_devices"]),
            sum("address" in port["stored"] for port in ports),
            sum(bool(port["address"]) for port in ports),
        ),
        "cann": (has_cann and (cann_pin or draft.release), release.get("version"), ", ".join(in_jobs)),
        "ops": (has_cann and draft.chip, (release.get("ops") or {}).get("generation"), None),
        "python": (None, found["python"], None),
        "torch": (draft.torch, found["torch"], None),
        "torch_npu": (draft.torch_npu, found["torch_npu"], None),
        "mindspore": (draft.mindspore, found["mindspore"], None),
        "pypto": (draft.pypto if draft.pypto and draft.pypto[0].isdigit() else None, found["pypto"], None),
        "pto_isa": (None, found["pto_isa"], None),
        "mpi": (settings.mpi == "source" and settings.mpi_version, found["mpi"], None),
    }
    keys = ("wanted", "on_disk", "running")
    return {
        name: {key: str(value) if value else None for key, value in zip(keys, row, strict=True)}
        for name, row in rows.items()
    }
