"""python -m tests.footprint COMMAND...: how far a command raises the disk and memory in use on an idle machine.

It reads the whole machine, since containers are not the command's children.
"""

from __future__ import annotations

import re
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

SAMPLE_SECONDS = 0.5
# The clone, podman's store, and the temporary and cached files.
PLACES = (Path(__file__).parent, Path("/var/lib"), Path(tempfile.gettempdir()), Path("/var/tmp"), Path.home())


class Usage(NamedTuple):
    disk: int
    memory: int


def in_use() -> Usage:
    """In bytes. Memory that the kernel could free, such as its file cache, does not count."""
    disks = {place.stat().st_dev: shutil.disk_usage(place).used for place in PLACES}
    kilobytes = {name: int(size) for name, size in re.findall(r"(\w+): +(\d+) kB", Path("/proc/meminfo").read_text())}
    return Usage(sum(disks.values()), (kilobytes["MemTotal"] - kilobytes["MemAvailable"]) * 1024)


def main(command: list[str]) -> int:
    before = peak = in_use()
    started = time.monotonic()
    with subprocess.Popen(command) as process:
        while process.poll() is None:
            peak = Usage(*map(max, peak, in_use()))
            time.sleep(SAMPLE_SECONDS)
    print(f"time: {time.monotonic() - started:.0f} s")
    for name, first, highest, last in zip(Usage._fields, before, peak, in_use(), strict=True):
        print(f"{name}: {(highest - first) / 1e9:.2f} GB at the peak, {(last - first) / 1e9:.2f} GB afterwards")
    return process.returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]) if sys.argv[1:] else __doc__)
