"""Whether the chips' ports can carry a job's traffic."""

from __future__ import annotations

import os
import time
from collections import defaultdict

from ._findings import Facts, Finding
from ._hccn import CONF, FINDING, family_of, read_ports

_SETTLING = ("Init", "Detect ip set")
# How long a link may take to come up: after the chips have started, and after its settings were written.
_GRACE_SECONDS = {"/dev/davinci_manager": 120, str(CONF): 30}
_POLL_SECONDS = 3


def chip_list(chips: list[int]) -> str:
    if len(chips) > 2 and chips == list(range(chips[0], chips[-1] + 1)):
        return f"chips {chips[0]}-{chips[-1]}"
    return f"chip{'s' * (len(chips) > 1)} {', '.join(map(str, chips))}"


def link_findings(ports: list[Facts], just_set: bool = False) -> list[Finding]:
    """hccn_tool exits 0 for all of these."""
    faults: dict[tuple[str, str], list[int]] = defaultdict(list)
    for port in filter(family_of, ports):
        # A port that has nothing to probe, or has only just been given it, has no verdict yet.
        no_verdict = port["health"] in _SETTLING and (just_set or not port["netdetect"])
        if port["link"] != "UP":
            cause = f"link is {port['link'] or 'unreadable'}; wanted UP"
            faults[cause, "Check the cable, the optical module and the switch port."].append(port["chip"])
        elif port["health"] != "Success" and not no_verdict:
            cause = f"net health is '{port['health'] or 'unreadable'}'; wanted 'Success'"
            fix = f"Check that the netdetect address ({port['netdetect'] or 'none is set'}) answers on that network."
            faults[cause, fix].append(port["chip"])
    return [Finding(FINDING, f"On {chip_list(chips)} the {cause}.", fix) for (cause, fix), chips in faults.items()]


def link_faults(network: Facts) -> list[str]:
    if network["error"]:
        return [f"The links cannot be read: {network['error']}"]
    return [finding.cause for finding in link_findings(network["ports"])]


def settled_ports(npu: Facts) -> Facts:
    """Read again while a link is down that may only be starting."""
    now = time.time()
    ages = [(now - os.stat(path).st_ctime, grace) for path, grace in _GRACE_SECONDS.items() if os.path.exists(path)]
    deadline = time.monotonic() + max((grace - max(age, 0) for age, grace in ages), default=0)
    network = read_ports(npu, even_if_unused=False)
    while link_faults(network) and time.monotonic() < deadline:
        time.sleep(_POLL_SECONDS)
        network = read_ports(npu, even_if_unused=False)
    return network
