"""What a rank table needs to know of one node."""

from __future__ import annotations

import re

from .._base.process import Runner, run
from .._model.chips import has_super_pod
from .._model.hardware_facts import ChipFacts, PlaceInPod
from .._model.results import RankFacts, RankPort
from .._model.verdicts import chip_trouble
from .._read.hccn import read_ports
from .._read.npu import ask_npu_smi, read_npu


def read_super_pod(chip: ChipFacts, prefix: str, runner: Runner = run) -> PlaceInPod:
    text = ask_npu_smi(["spod-info", "-i", str(chip["npu_id"]), "-c", str(chip["chip_id"])], prefix, runner=runner)
    values = dict(re.findall(r"(SDID|Super Pod ID)\s*:\s*([0-9]+)", text))
    return {"super_device_id": values.get("SDID"), "super_pod_id": values.get("Super Pod ID")}


def read_rank_facts() -> RankFacts:
    npu = read_npu()
    found = read_ports(npu, even_if_unused=False)
    in_pod = {chip["physical_id"]: chip for chip in npu["chips"] if has_super_pod(npu["generation"])}
    ports: list[RankPort] = []
    for port in found["ports"]:
        chip = in_pod.get(port["chip"])
        place: PlaceInPod = read_super_pod(chip, npu["driver"]["prefix"]) if chip else {}
        ports.append({**port, **place})
    error = chip_trouble(npu, owns_hardware=True) or found["error"]
    return {"generation": npu["generation"], "ports": ports, "error": error}
