"""What a rank table needs to know of one node."""

from __future__ import annotations

import re

from .._base.module import Run
from .._base.process import Runner
from .._base.process import run as run_command
from .._model.findings import Facts
from .._model.verdicts import chip_trouble
from .._read.hccn import read_ports
from .._read.npu import ask_npu_smi, read_npu


def read_super_pod(chip: Facts, prefix: str, runner: Runner = run_command) -> Facts:
    text = ask_npu_smi(["spod-info", "-i", str(chip["npu_id"]), "-c", str(chip["chip_id"])], prefix, runner=runner)
    values = dict(re.findall(r"(SDID|Super Pod ID)\s*:\s*([0-9]+)", text))
    return {"super_device_id": values.get("SDID"), "super_pod_id": values.get("Super Pod ID")}


def read_rank_facts(run: Run) -> None:
    npu = read_npu()
    found = read_ports(npu, even_if_unused=False)
    chips = {chip["physical_id"]: chip for chip in npu["chips"]}
    for port in found["ports"]:
        if npu["generation"] == "a3" and port["chip"] in chips:
            port.update(read_super_pod(chips[port["chip"]], npu["driver"]["prefix"]))
    error = chip_trouble(npu, owns_hardware=True) or found["error"]
    run.returns["node"] = {"generation": npu["generation"], "ports": found["ports"], "error": error}
