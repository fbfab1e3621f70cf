"""Builds the mirror's files and the folder that the hosts mount."""

import json
import platform
import shutil

from .. import cache, kernel_headers, paths
from ..shell import run, say
from . import archives, extension, installers, pypto_repo, real_wheels, wheels

# Names holding one of these have no published digest in the real world.
UNDIGESTED = ("-ops_", "kernels", "-driver_", "-firmware_", "pto-isa")
# What the scripts in standins/node/setup install.
FOR_SETUP = ("*910b-npu-*", "*-910-npu-*", "*8.2.RC1_linux-x86_64.run", "*-nnae_*", "torch-2.6.0+cpu-*")


def refresh():
    """Rebuild everything if any source has changed."""
    sources = (paths.SOURCES / "build", paths.SOURCES / "kernel_headers.py", paths.STANDINS)
    wanted = cache.fingerprint(*sources, platform.release())
    if paths.CHECKSUMS.exists() and all(cache.is_current(folder, wanted) for folder in (paths.MIRROR, paths.SHARE)):
        return
    downloaded = real_wheels.fetch()
    say("building the stand-in packages")
    _build_mirror()
    _build_share(downloaded)
    # They describe files that no longer exist.
    paths.LOCK_FILE.unlink(missing_ok=True)
    shutil.rmtree(paths.LOCK_FILE.with_suffix(".d"), ignore_errors=True)
    shutil.rmtree(paths.ARTIFACT_CACHE, ignore_errors=True)
    cache.mark_current(paths.MIRROR, wanted)
    cache.mark_current(paths.SHARE, wanted)


def _build_mirror():
    cache.empty(paths.MIRROR)
    installers.build(paths.MIRROR)
    archives.build(paths.MIRROR)
    extension.build(paths.MIRROR)
    wheels.build_cpu_torch(paths.MIRROR)
    pypto_repo.build(paths.GIT_HISTORY, paths.MIRROR)
    _publish_checksums()


def resize(name, size):
    """Until the next refresh, the mirror's package of this name has about this many bytes."""
    cache.mark_stale(paths.MIRROR)
    installers.resize(paths.MIRROR / name, size)
    _publish_checksums()


def published_checksums(mirror):
    return {
        path.name: run("sha256sum", path).stdout.split()[0]
        for path in sorted(mirror.iterdir())
        if not any(part in path.name for part in UNDIGESTED)
    }


def _publish_checksums():
    paths.CHECKSUMS.write_text(json.dumps(published_checksums(paths.MIRROR), indent=2) + "\n")


def _build_share(downloaded):
    cache.empty(paths.SHARE)
    # Contents only: a clone made under a strict umask has modes that would shut out the hosts' users.
    node = paths.STANDINS / "node"
    for source in node.rglob("*"):
        if source.is_file() and "__pycache__" not in source.parts:
            target = paths.SHARE / source.relative_to(node)
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, target)
            target.chmod(0o755 if target.parent.name == "bin" else 0o644)
    socket = paths.SHARE / "units/lab-mirror.socket"
    socket.write_text(socket.read_text().replace("@PORT@", str(paths.MIRROR_PORT)))
    kernel_headers.build(paths.SHARE / "debs")
    # A mount point, which cannot be made once the share is mounted read-only.
    (paths.SHARE / "collection").mkdir()
    wheels.build_leftovers(paths.SHARE / "setup")
    for package in (path for pattern in FOR_SETUP for path in paths.MIRROR.glob(pattern)):
        (paths.SHARE / "setup" / package.name).hardlink_to(package)
    paths.WHEELHOUSE.mkdir()
    wheels.build_index(paths.WHEELHOUSE)
    for wheel in downloaded:
        (paths.WHEELHOUSE / wheel.name).hardlink_to(wheel)
