"""A digest of the stack on which a verification passed.

Another value for the same node ends its verdict. So each key that counts is named here, and a new fact changes nothing.
What is to count from now on must be left out wherever it is absent, as later scripts are.
"""

from __future__ import annotations

import hashlib
import json
from pathlib import Path
from typing import TYPE_CHECKING

from .._model.packages import python_version
from .._read.access import device_nodes, modes_on_the_way

if TYPE_CHECKING:
    from .._model.facts import NodeFacts
    from .._model.software_facts import CannRelease

_COUNTED_EVEN_IF_ABSENT = (
    *("set_env.sh", "env_setup.sh", "bin/ascend-idle-chips"),
    *("lib/npu_smi.py", "lib/softmax_check.py", "lib/mpi_check.py"),
)


def _of_cann(release: CannRelease) -> dict[str, object]:
    ops = release["ops"]
    return {
        "version": release["version"],
        "layout": release["layout"],
        "path": release["path"],
        "home": release["home"],
        "complete": release["complete"],
        "ops": {"generation": ops["generation"], "version": ops["version"]} if ops else None,
    }


def fingerprint(facts: NodeFacts, vendor_files: str) -> str:
    """Changes with anything that a softmax passes through. `vendor_files` stands for the driver's and CANN's."""
    npu, stack, frameworks = facts["npu"], facts["stack"], facts["npu_frameworks"]
    driver, firmware = npu["driver"], npu["firmware"]
    cann, places = stack["cann_release"], [stack["environment"], stack["places"]["stack"]["path"]]
    parts = [
        # A stack on a shared disk, or in an image, must pass again on each machine, and after each of its boots.
        [stack["machine"], stack["boot"], *(chip["bus_id"] for chip in npu["chips"])],
        [driver["version"], driver["running_version"], firmware["version"], firmware["running_version"]],
        [
            stack["kernel"],
            _of_cann(cann) if cann else None,
            {name: digest for name, digest in stack["scripts"].items() if digest or name in _COUNTED_EVEN_IF_ABSENT},
            {"origin": stack["pto_isa"]["origin"], "missing": stack["pto_isa"]["missing"]},
            {"origin": stack["mpi"]["origin"], "version": stack["mpi"]["version"]},
            stack["user"],
        ],
        stack["groups"][stack["user"]],
        modes_on_the_way([*map(Path, places), *([Path(cann["path"]), *device_nodes()] if cann else [])]),
        vendor_files,
        [frameworks["distributions"], frameworks["bundled"], frameworks["te_repairs"]],
        python_version(frameworks),
        stack["environment_health"]["content"],
    ]
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()
