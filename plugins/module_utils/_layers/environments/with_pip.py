"""Resolving and installing with pip alone, on a node whose sources have no uv. Such builds share no files."""

from __future__ import annotations

from pathlib import Path

from ..._act.pip import Environment
from ..._base.files import children, sha256_of
from ..._model.findings import StepError
from ..._model.locks import Locked, lock_text
from ..._model.markers import holds, marker_values
from ..._model.packages import file_pin, name_of
from ..._model.wording import the_environment
from ..._read.distributions import wheel_requires
from .workshop import Workshop, wrong_file


def _venv(shop: Workshop, path: Path) -> Environment:
    links = f"{shop.wheels.as_uri()} {shop.settings.get('find-links', '')}"
    venv = Environment(str(path), shop.stack, {**shop.pip_options, "find-links": links})
    venv.create(shop.step["python"])
    return venv


def _needs(file: Path, python: str) -> set[str]:
    lines = (line.partition(";") for line in (wheel_requires(file) if file.suffix == ".whl" else []))
    return {name_of(wanted) for wanted, _semicolon, marker in lines if holds(marker, marker_values(python))}


def resolve_with_pip(shop: Workshop, preferred: list[Locked]) -> list[Locked]:
    """pip knows no preference, so the `preferred` versions are constraints for as long as all of them can be."""
    inputs, venv, folder = shop.step["inputs"], _venv(shop, shop.scratch / "venv"), shop.scratch / "files"
    asked = set(map(name_of, inputs["requirements"]))
    choices = [preferred, [one for one in preferred if one.name not in asked], []]
    listed = shop.scratch / shop.write("requirements.in", "\n".join(inputs["requirements"]))
    for kept in choices:
        lines = [*inputs["constraints"], *(one.requirement for one in kept if "://" not in one.pin)]
        limits = shop.scratch / shop.write("constraints.txt", "\n".join(lines))
        try:
            venv.download([f"--dest={folder}", f"--requirement={listed}", f"--constraint={limits}"])
            break
        except StepError as error:
            if not kept or error.finding.id not in ("pip-conflict", "pip-failed"):
                raise
    files = {file_pin(file): file for file in children(folder)}
    needs = {name: _needs(file, shop.step["python_line"]) for (name, _version), file in files.items()}
    return [
        Locked(name, version, [sha256_of(file) or ""], sorted(user for user in needs if name in needs[user]))
        for (name, version), file in sorted(files.items())
    ]


def fill_with_pip(shop: Workshop, path: Path, entries: list[Locked]) -> Environment:
    venv, listed = _venv(shop, path), shop.scratch / shop.write("locked.txt", lock_text(entries))
    try:
        venv.pip(["install", "--no-deps", "--require-hashes", f"--requirement={listed}"])
    except StepError as error:
        if "DO NOT MATCH THE HASHES" not in error.log:
            raise
        raise wrong_file(the_environment(shop.step["name"]), error.finding.evidence) from None
    return venv
