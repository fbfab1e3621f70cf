"""Who the node's programs run as, and on which Python."""

import functools
import os
import pwd
import shutil
import subprocess
import sys

# Never root, so that a mistake cannot reach this machine's own files.
USER = pwd.getpwnam("nobody") if os.geteuid() == 0 else pwd.getpwuid(os.geteuid())
AS_USER = {"user": USER.pw_uid, "group": USER.pw_gid, "extra_groups": []} if os.geteuid() == 0 else {}
# The stand-in wheels are for 3.11, and CANN's installer wants pip and the headers.
_SUITS = """
import ensurepip, os, sys, sysconfig
assert sys.version_info[:2] == (3, 11) and os.path.exists(sysconfig.get_path("include") + "/Python.h")
print(os.path.realpath(sys.executable))
"""


def hand_over(*folders):
    if AS_USER:
        subprocess.run(["chown", "-hR", f"{USER.pw_uid}:{USER.pw_gid}", *folders], check=True)


@functools.cache
def python():
    """The tests' own Python may lie in root's home, which the node's user cannot enter."""
    for program in filter(None, (os.path.realpath(sys.executable), shutil.which("python3.11"), "/usr/bin/python3.11")):
        probe = subprocess.run(["env", program, "-Ic", _SUITS], cwd="/", capture_output=True, check=False, **AS_USER)
        if probe.returncode == 0:
            return os.fsdecode(probe.stdout.strip())
    raise RuntimeError(
        f"A folder node needs a Python 3.11 with venv and headers that {USER.pw_name} can run, and none was found. "
        "Put one on PATH as python3.11; on Debian 12, install python3-venv and python3-dev."
    )
