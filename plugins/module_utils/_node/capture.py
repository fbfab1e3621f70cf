"""A recording of what the parsers read on a node, with the facts that they derive from it."""

from __future__ import annotations

import os
import platform
import pwd
from pathlib import Path
from typing import Any, Sequence

from .._base.files import read_pairs
from .._base.process import Outcome, Runner, run
from .._model.captures import Capture, CapturedCommand, CapturedFacts, CapturedFirmware, DerivedFacts
from .._model.chips import has_super_pod
from .._model.software_facts import FoundCann
from .._read.hccn import read_conf, read_ports
from .._read.hdk import installed_hdk
from .._read.npu import SMI_TIMEOUT, read_hardware
from .capture_files import pci_functions, vendor_files
from .rank_facts import read_super_pod
from .redaction import Redactor

_FIRST_HUMAN_UID = 1000


def command_line(argv: Sequence[str | Path]) -> str:
    return " ".join([Path(argv[0]).name, *map(str, argv[1:])])


def derive(root: Path, answer: Runner, hccn_conf: str, live: bool = False) -> DerivedFacts:
    """The facts, with `answer` in the place of every vendor command.

    Recording and replay both pass through the parsers themselves, so neither keeps a list of their commands.
    A `live` node is spared the queries that would write; a replay takes every answer that was recorded.
    """
    npu = read_hardware(SMI_TIMEOUT, root, None, answer)
    in_pod = npu["chips"] if has_super_pod(npu["generation"]) else []
    pod = [read_super_pod(chip, npu["driver"]["prefix"], answer) for chip in in_pod]
    ports = read_ports(npu, even_if_unused=True, runner=answer, conf=hccn_conf, may_write=not live)
    found = npu["firmware"]
    firmware: CapturedFirmware = {
        "version": found["version"],
        "prefix": found["prefix"],
        "running_version": found["running_version"],
    }
    return {"npu": {**npu, "firmware": firmware}, "super_pod": pod, "hccn": ports}


def _with_paths_redacted(value: Any, redactor: Redactor) -> Any:
    if isinstance(value, dict):
        return {key: _with_paths_redacted(item, redactor) for key, item in value.items()}
    if isinstance(value, list):
        return [_with_paths_redacted(item, redactor) for item in value]
    return redactor.path(value) if isinstance(value, str) else value


def capture(cann: FoundCann, names: list[str], root: Path = Path("/")) -> Capture:
    driver, firmware = (part["prefix"] for part in installed_hdk(root))
    host = platform.node()
    people = [account.pw_name for account in pwd.getpwall() if account.pw_uid >= _FIRST_HUMAN_UID]
    redactor = Redactor([*names, host, host.partition(".")[0], *people], [driver, firmware, cann["prefix"] or ""])
    commands: dict[str, CapturedCommand] = {}

    def record(argv: Sequence[str | Path], timeout: float, **options: Any) -> Outcome:
        """The parsers get the redacted text, so the facts cannot hold what it does not."""
        outcome = run(argv, timeout, **options)
        output = redactor.text(outcome.output)
        commands[command_line(argv)] = {"rc": outcome.rc, "output": output.split("\n")}
        return Outcome(outcome.rc, output)

    hccn_conf = redactor.text(read_conf())
    found: CapturedFacts = {**derive(root, record, hccn_conf, live=True), "cann": cann}
    facts: CapturedFacts = _with_paths_redacted(found, redactor)
    facts["npu"]["driver"]["group"] = redactor.text(f"group={facts['npu']['driver']['group']}").partition("=")[2]
    return {
        "node": {
            "arch": platform.machine(),
            "kernel": platform.release(),
            "os": read_pairs(root / "etc/os-release").get("pretty_name"),
            "root": os.geteuid() == 0,
        },
        "pci": pci_functions(root),
        "commands": commands,
        "hccn_conf": hccn_conf.split("\n"),
        **vendor_files(root, driver, firmware, cann["prefix"], redactor),
        "facts": facts,
    }
