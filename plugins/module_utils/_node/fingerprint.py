"""A digest of the stack on which a verification passed."""

from __future__ import annotations

import hashlib
import json
from pathlib import Path

from .._model.findings import Facts
from .._read.access import device_nodes, modes_on_the_way


def fingerprint(facts: Facts, vendor_files: str) -> str:
    """Changes with anything that a softmax passes through. `vendor_files` stands for the driver's and CANN's."""
    npu, stack, frameworks = facts["npu"], facts["stack"], facts["npu_frameworks"]
    cann, places = stack["cann_release"], [stack["environment"], stack["places"]["stack"]["path"]]
    parts = [
        # A stack on a shared disk, or in an image, must pass again on each machine, and after each of its boots.
        [stack["machine"], stack["boot"], *(chip["bus_id"] for chip in npu["chips"])],
        [npu[part][key] for part in ("driver", "firmware") for key in ("version", "running_version")],
        [stack[key] for key in ("kernel", "cann_release", "scripts", "pto_isa", "mpi", "user")],
        stack["groups"][stack["user"]],
        modes_on_the_way([*map(Path, places), *([Path(cann["path"]), *device_nodes()] if cann else [])]),
        vendor_files,
        [frameworks[key] for key in ("distributions", "bundled", "te_repairs")],
        frameworks["python"] and frameworks["python"]["version"],
        stack["environment_health"]["content"],
    ]
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()
