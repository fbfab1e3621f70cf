"""The chips' RoCE ports, as hccn_tool and /etc/hccn.conf describe them."""

from __future__ import annotations

import contextlib
import os
import re
import time
from typing import TYPE_CHECKING

from .._base.process import Outcome, Runner, run, which
from .._model.chips import chip_named
from .._model.findings import StepError
from .._model.ports import CONF, FINDING, blank_port, family_of
from .hdk import driver_variables

if TYPE_CHECKING:
    from .._model.hardware_facts import ChipsAndDriver, Port, PortReading

_TIMEOUT = 30
_BUSY_PAUSES = (0.2, 0.5, 1, 2, 4, 8)
IPV4 = r"([0-9]+(?:\.[0-9]+){3})"


class Tool:
    """One call at a time: the tool refuses a second one as busy."""

    def __init__(self, prefix: str, runner: Runner = run) -> None:
        own = f"{prefix}/driver/tools/hccn_tool"
        self.program = own if os.path.isfile(own) else which("hccn_tool") or own
        self.variables = driver_variables(prefix)
        self._run = runner

    def call(self, chip: int, *words: str) -> Outcome:
        """Raises where further calls would only wait as long again."""
        for pause in (0, *_BUSY_PAUSES):
            time.sleep(pause)
            outcome = self._run([self.program, "-i", str(chip), *words], _TIMEOUT, env=self.variables)
            if outcome.rc is None:
                raise _failure(
                    chip,
                    words,
                    outcome,
                    "Read `dmesg` on the node. If the chip still does not answer, reboot the node and run again.",
                )
            if "hccn_tool is busy" not in outcome.output:
                return outcome
        raise _failure(chip, words, outcome, "Another program keeps the tool busy. Run again once it has finished.")

    def demand(self, chip: int, *words: str) -> None:
        outcome = self.call(chip, *words)
        if outcome.rc != 0:
            raise _failure(chip, words, outcome)

    def query(self, chip: int, subject: str, pattern: str, unset: str | None = None) -> tuple[str, ...]:
        """Empty for no answer. With `unset`, the words of a setting that has no value, any other failure raises."""
        outcome = self.call(chip, subject, "-g")
        match = re.search(pattern, outcome.output)
        if not match and unset and unset not in outcome.output:
            raise _failure(chip, (subject, "-g"), outcome)
        return match.groups() if match else ()


def _failure(chip: int, words: tuple[str, ...], outcome: Outcome, fix: str = "") -> StepError:
    cause = f"`hccn_tool -i {chip} {' '.join(words)}` {outcome.ending}."
    fix = fix or "Read the tool's log in /var/log/hccn_tool/, fix the cause, and run again."
    return StepError(FINDING, cause, fix, outcome.tail(4))


def read_conf() -> str:
    """With its carriage returns: to the tool they are part of a value, which then does not come back at boot."""
    with contextlib.suppress(OSError):
        return CONF.read_bytes().decode(errors="replace")
    return ""


def _value(answer: tuple[str, ...]) -> str | None:
    return answer[0] if answer and answer[0] != "0.0.0.0" else None


def read_port(
    tool: Tool, chip: int, even_if_unused: bool = True, conf: str | None = None, may_write: bool = False
) -> Port:
    """Asked for a TLS switch that the file lacks, the tool adds it there. So it stays unknown unless `may_write`."""
    conf = read_conf() if conf is None else conf
    port = blank_port(chip, conf)
    address = tool.query(chip, "-ip", rf"ipaddr:\s*{IPV4}\s+netmask:\s*{IPV4}", "no ip was preset")
    if _value(address):
        port["address"], port["netmask"] = address
    if not (even_if_unused or family_of(port)):
        return port
    if port["address"]:
        port["gateway"] = _value(tool.query(chip, "-gateway", rf"gateway:\s*{IPV4}", "no gateway was preset"))
    port["netdetect"] = _value(tool.query(chip, "-netdetect", rf"netdetect addr\w*:\s*{IPV4}"))
    port["link"] = _value(tool.query(chip, "-link", r"link status:\s*(\w+)"))
    port["health"] = _value(tool.query(chip, "-net_health", r"net health status:\s*(.*\S)"))
    if may_write or re.search(rf"(?m)^tls_enable_{chip}=.+\n", conf):
        # A chip without a certificate cannot use TLS.
        tls = tool.query(chip, "-tls", r"(?i)(tls switch\[[01]\]|no certificate)")
        port["tls"] = "1" in tls[0] if tls else None
    return port


def started_chips(npu: ChipsAndDriver) -> list[int]:
    """npu-smi can drop a chip from its table, so the device nodes count too."""
    listed = {chip["physical_id"] for chip in npu["chips"]}
    return sorted(listed.union(npu["device_nodes"])) if listed and chip_named(npu["generation"]).ports else []


def read_ports(
    npu: ChipsAndDriver, even_if_unused: bool, runner: Runner = run, conf: str | None = None, may_write: bool = False
) -> PortReading:
    """`ports` is empty until the chips have started, and when there is an `error`."""
    tool = Tool(npu["driver"]["prefix"], runner)
    try:
        ports = [read_port(tool, chip, even_if_unused, conf, may_write) for chip in started_chips(npu)]
        return {"ports": ports, "error": None}
    except StepError as error:
        return {"ports": [], "error": " ".join([error.finding.cause, *error.finding.evidence])}
