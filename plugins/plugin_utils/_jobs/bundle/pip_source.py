"""A program: save a package's source archive. Usage: pip_source.py OPTION-OF-PIP-DOWNLOAD... NAME==VERSION

`pip download` would run the archive's build, to learn what it needs. This uses only pip's finder and its session, and
prints the file's name and what building it requires, as JSON.
"""

from __future__ import annotations

import importlib
import json
import sys
import tarfile
import zipfile
from pathlib import Path

_WITHOUT_A_DECLARATION = ["setuptools"]


def _project_file(archive: Path) -> str:
    def is_it(name: str) -> bool:
        return Path(name).parts[1:] == ("pyproject.toml",)

    if zipfile.is_zipfile(archive):
        with zipfile.ZipFile(archive) as zipped:
            return "".join(zipped.read(name).decode() for name in zipped.namelist() if is_it(name))
    with tarfile.open(archive) as tar:
        found = (tar.extractfile(member) for member in tar if is_it(member.name))
        return "".join(stream.read().decode() for stream in found if stream)


def _build_requirements(archive: Path) -> list[str]:
    toml = importlib.import_module("tomllib" if sys.version_info >= (3, 11) else "pip._vendor.tomli")
    system = toml.loads(_project_file(archive)).get("build-system", {})  # foreign
    return list(system.get("requires", _WITHOUT_A_DECLARATION))  # foreign


def main() -> None:
    command = importlib.import_module("pip._internal.commands").create_command("download")
    network = importlib.import_module("pip._internal.network.utils")
    options, (pin,) = command.parse_args([*sys.argv[1:], "--no-binary=:all:"])
    wanted = importlib.import_module("pip._vendor.packaging.requirements").Requirement(pin)
    with command.main_context():
        session = command.get_default_session(options)
        finder = command._build_package_finder(options=options, session=session, ignore_requires_python=True)
        found = finder.find_best_candidate(wanted.name, wanted.specifier).best_candidate
        if found is None:
            sys.exit(f"No matching distribution found for {pin}")
        answer = session.get(found.link.url_without_fragment, headers=network.HEADERS, stream=True)
        network.raise_for_status(answer)
        archive = Path(options.download_dir, Path(found.link.filename).name)
        with archive.open("wb") as stream:
            stream.writelines(network.response_chunks(answer))
    print(json.dumps([archive.name, _build_requirements(archive)]))


if __name__ == "__main__":
    main()
