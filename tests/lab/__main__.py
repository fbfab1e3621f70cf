"""python -m tests.lab up|down [HOST...], or purge"""

import argparse
import fcntl
import os
import sys

from . import build, containers, images, mirror, paths, purge, tools
from .hosts import HOSTS
from .shell import LabError, say


def up(names):
    names = names or [name for name, host in HOSTS.items() if not host.spare]
    paths.STATE.mkdir(parents=True, exist_ok=True)
    # Tools, downloads and images are shared by the clone's labs.
    with paths.SETUP_LOCK.open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        tools.install_missing()
        containers.ensure_key()
        build.refresh()
        chosen = {name: getattr(images, HOSTS[name].image if HOSTS[name].spare else "bare")() for name in names}
    mirror.start(images.for_mirror())
    for name in names:
        containers.start(name, chosen[name])
    for name in names:
        containers.wait_for_ssh(name)
        containers.set_up(name)
        say(f"{name} is up at ops@127.0.0.1:{HOSTS[name].port}")
    say(f"the mirror is at {mirror.URL}")


def down(names):
    if not tools.is_present("podman"):
        return
    containers.stop(*(names or HOSTS))
    if not names:
        mirror.stop()


def down_and_purge(names):
    if names:
        raise LabError("purge takes no hosts, since it removes the whole lab; use down for single hosts")
    down([])
    purge.give_back_disk()


def main():
    commands = {"up": up, "down": down, "purge": down_and_purge}
    parser = argparse.ArgumentParser(prog="python -m tests.lab", description="Simulated Ascend nodes.")
    meanings = "start fresh hosts; remove them; or remove them with their images and downloads"
    parser.add_argument("command", choices=commands, help=meanings)
    parser.add_argument("hosts", nargs="*", metavar="HOST", help=", ".join(HOSTS))
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.hosts if name not in HOSTS]:
        parser.error(f"no such host: {', '.join(unknown)} (there are {', '.join(HOSTS)})")
    if os.geteuid() != 0:
        sys.exit("lab: run this as root, for example with sudo: the hosts are system containers")
    # Ordinary users inside the hosts read what is built here.
    os.umask(0o022)
    try:
        commands[arguments.command](arguments.hosts)
    except LabError as error:
        sys.exit(f"lab: {error}")


if __name__ == "__main__":
    main()
