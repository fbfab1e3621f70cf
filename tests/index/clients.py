"""Questions to the index that pip is configured with. pip lists what it offers, and uv resolves from metadata alone."""

import configparser
import os
import re
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from packaging.version import Version
from uv import find_uv_bin

from tests.lab import pip_settings
from tests.lab.shell import run

ARCHITECTURES = ("x86_64", "aarch64")
PYTHONS = tuple(f"3.{minor}" for minor in range(7, 16))
GLIBC = "2.28"  # the oldest that every default row takes
_MANYLINUX = f"manylinux_{GLIBC.replace('.', '_')}"
_TIME_LIMIT = 600
_UV = find_uv_bin()  # here, since the first use of sysconfig is not safe among threads


def between(low, high):
    return list(PYTHONS[PYTHONS.index(low) : PYTHONS.index(high) + 1])


def for_each(function, cases):
    """Side by side, since most of the time is spent waiting for the index."""
    with ThreadPoolExecutor(4) as pool:
        return dict(zip(cases, pool.map(lambda case: function(*case), cases), strict=True))


def offered(package, python, arch):
    """The versions that have a wheel for this Python and architecture."""
    target = (f"--python-version={python}", f"--platform={_MANYLINUX}_{arch}", f"--platform=manylinux2014_{arch}")
    return published(package, "--pre", "--only-binary=:all:", *target)


def published(package, *options):
    result = run(sys.executable, "-m", "pip", "index", "versions", package, *options, check=False, timeout=_TIME_LIMIT)
    assert result.returncode == 0 or "No matching distribution" in result.stderr, result.stderr
    found = re.search(r"(?m)^Available versions: (.*)$", result.stdout)
    return set(map(Version, found[1].split(", "))) if found else set()


def _pips_settings_for_uv():
    """uv reads none of pip's configuration. They go by the environment, since an address may hold a password."""
    text, mounts = pip_settings.of_controller()
    parser = configparser.ConfigParser(interpolation=None)
    parser.read_string(text)
    pip = parser["global"]
    settings = {
        "UV_DEFAULT_INDEX": pip.get("index-url"),
        "UV_INDEX": pip.get("extra-index-url"),
        "UV_INSECURE_HOST": pip.get("trusted-host"),
        "ALL_PROXY": pip.get("proxy"),
        "SSL_CERT_FILE": next((str(path) for path, mounted in mounts.items() if mounted == pip.get("cert")), None),
    }
    return {name: value for name, value in settings.items() if value}


class Resolver:
    def __init__(self, folder):
        self.folder, self.wheels = folder, folder / "wheels"
        self.wheels.mkdir()
        patient = {"UV_HTTP_RETRIES": "6", "UV_HTTP_TIMEOUT": "180"}
        self._environment = {**os.environ, **patient, **_pips_settings_for_uv()}

    def resolve(self, requirements, python, arch, glibc, config, options):
        folder = Path(tempfile.mkdtemp(dir=self.folder))
        (folder / "requirements.txt").write_text("\n".join(requirements))
        (folder / "uv.toml").write_text(config)
        command = (_UV, "pip", "compile", "requirements.txt", "--config-file=uv.toml", *options)
        platform = f"{arch}-manylinux_{glibc.replace('.', '_')}"
        target = (f"--python={sys.executable}", f"--python-version={python}", f"--python-platform={platform}")
        # Like pip, it is to take the best version of all the indexes.
        places = ("--index-strategy=unsafe-best-match", f"--find-links={self.wheels}", f"--cache-dir={self.folder}/uv")
        style = "--annotation-style=line"
        return run(
            *command, *target, *places, style, check=False, cwd=folder, env=self._environment, timeout=_TIME_LIMIT
        )

    def fault(self, requirements, python, arch):
        """Why these cannot be installed from wheels, or None."""
        result = self.resolve(requirements, python, arch, GLIBC, "", ["--only-binary=:all:"])
        return result.stderr if result.returncode else None
