"""Giving back the disk that the labs took: images, downloads and generated files. They create no volumes."""

import fcntl
import re
import shutil

from . import paths, tools
from .shell import podman, say

CONTAINER = re.compile(r"npuops-lab\d*-.+")
IMAGE = re.compile(r"localhost/npuops-lab-[a-z]+:[0-9a-f]{16}")


def give_back_disk():
    """Labs share their images and downloads, so those stay for as long as any lab has a container."""
    paths.SETUP_LOCK.parent.mkdir(exist_ok=True)
    with paths.SETUP_LOCK.open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if others := _listed(CONTAINER, "ps", "--all", "--format", "{{.Names}}"):
            say(
                f"the images and downloads stay, since another lab still has {', '.join(others)}. "
                "Run `make lab-down` again with LAB_NUMBER set to the number in those names."
            )
            return
        # Newest first, as podman lists them, so that none is still another's base.
        for image in _listed(IMAGE, "images", "--format", "{{.Repository}}:{{.Tag}}"):
            podman("rmi", image)
        for path in set(paths.SETUP_LOCK.parent.iterdir()) - {paths.SETUP_LOCK}:
            if path.is_dir() and not path.is_symlink():
                shutil.rmtree(path)
            else:
                path.unlink()
    say("removed the hosts, the images and the downloads")


def _listed(ours, *question):
    return list(filter(ours.fullmatch, podman(*question).stdout.split())) if tools.is_present("podman") else []
