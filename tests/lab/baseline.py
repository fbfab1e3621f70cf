"""Bringing hosts back to the state that a scenario's tests start from. What a test did is noted on the host."""

import sys

from . import hosts, paths
from .shell import run

MARK = "/etc/lab/used"
COPY = "/var/lib/lab-baseline"
# All that a run changes, short of packages, accounts and the driver.
PLACES = (
    "opt/ascend-stack usr/local/Ascend etc/Ascend etc/profile.d usr/local/share/jupyter home/ops/ascend-stack "
    "etc/hccn.conf run/lab/ports var/lib/lab var/log/lab"
)
_SAVE = f"""[ ! -e {COPY} ] || exit 0
set -e; rm -rf {COPY}.new; mkdir {COPY}.new; cd /
for place in {PLACES}; do [ ! -e $place ] || cp -a --parents $place {COPY}.new; done
mv {COPY}.new {COPY}"""
_PUT_BACK = f"""set -e; cd {COPY}
for place in {PLACES}; do rm -rf /$place; [ ! -e $place ] || cp -a $place /$place; done
rm {MARK}"""


def renew(*names):
    """Replace these hosts by fresh ones."""
    run(sys.executable, "-m", "tests.lab", "up", *names, cwd=paths.CLONE)


def restore(names, converge):
    """`converge` takes the names of fresh hosts, and brings them to the baseline."""
    marks = {name: hosts.run(name, f"[ ! -e {MARK} ] || cat {MARK}", check=False) for name in names}
    lost = [name for name, mark in marks.items() if mark.returncode or mark.stdout == "used up"]
    if lost:
        renew(*lost)
        converge(*lost)
    for name, mark in marks.items():
        if mark.stdout == "changed":
            hosts.run(name, _PUT_BACK)
        hosts.clear_faults(name)


def note_change(name):
    hosts.run(name, _SAVE)
    hosts.run(name, f"printf changed > {MARK}")


def note_used_up(name):
    hosts.run(name, f"printf 'used up' > {MARK}")
