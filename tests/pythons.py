"""python -m tests.pythons VERSION FOLDER: print where that Python is, after installing it in FOLDER if need be."""

import os
import shutil
import subprocess
import sys
from pathlib import Path


def find_python(version):
    """pyenv has a shim on PATH for every version, which fails unless that version is selected."""
    name = f"python{version}"
    for path in filter(None, [shutil.which(name), *Path.home().glob(f".pyenv/versions/*/bin/{name}")]):
        found = subprocess.run([path, "-c", "import sys; print(sys.executable)"], capture_output=True, check=False)
        if found.returncode == 0:
            return os.fsdecode(found.stdout.strip())
    return None


def install_python(version, folder):
    if not shutil.which("micromamba"):
        sys.exit(f"Python {version} was not found. Put python{version} on PATH, or micromamba, which then installs it.")
    places = ["--root-prefix", folder / "downloads", "--prefix", folder / "python"]
    command = ["micromamba", "create", "--yes", "--quiet", *places, "--channel", "conda-forge", f"python={version}"]
    subprocess.run(command, stdout=sys.stderr, check=True)
    return folder / "python/bin/python"


if __name__ == "__main__":
    print(find_python(sys.argv[1]) or install_python(sys.argv[1], Path(sys.argv[2]).resolve()))
