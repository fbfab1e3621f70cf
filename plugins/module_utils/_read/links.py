"""Whether the chips' ports can carry a job's traffic."""

from __future__ import annotations

import os
import time
from typing import TYPE_CHECKING

from .._model.ports import CONF, link_faults
from .hccn import read_ports

if TYPE_CHECKING:
    from .._model.hardware_facts import ChipsAndDriver, PortReading

# How long a link may take to come up: after the chips have started, and after its settings were written.
_GRACE_SECONDS = {"/dev/davinci_manager": 120, str(CONF): 30}
_POLL_SECONDS = 3


def settled_ports(npu: ChipsAndDriver) -> PortReading:
    """Read again while a link is down that may only be starting."""
    now = time.time()
    ages = [(now - os.stat(path).st_ctime, grace) for path, grace in _GRACE_SECONDS.items() if os.path.exists(path)]
    deadline = time.monotonic() + max((grace - max(age, 0) for age, grace in ages), default=0)
    network = read_ports(npu, even_if_unused=False)
    while link_faults(network) and time.monotonic() < deadline:
        time.sleep(_POLL_SECONDS)
        network = read_ports(npu, even_if_unused=False)
    return network
