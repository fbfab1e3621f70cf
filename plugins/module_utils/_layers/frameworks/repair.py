"""Putting damaged packages back: the same version, from where it came."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Callable, Collection
from urllib.parse import unquote, urlsplit

from ..._act.pip import Environment
from ..._model.findings import StepError
from ..._read.distributions import Distribution


def _source(environment: Environment, package: Distribution, public: Collection[str]) -> str:
    """The index is asked only for a package that is known to be the same there: a name alone may be a stranger's."""
    origin, pinned = package.origin, f"{package.name}=={package.version}"
    if origin is None:
        return pinned
    if not origin.startswith("file:"):
        return origin
    file = Path(unquote(urlsplit(origin).path))
    # A folder would be built as it is today, and would no longer be editable.
    if os.path.isfile(file):
        environment.refuse_exposed(file)
        return str(file)
    if package.name in public and not os.path.isdir(file):
        return pinned
    raise StepError(
        "files-damaged",
        f"{pinned} in {environment.path} is damaged, and cannot be installed from {file} again.",
        f"Install it again or uninstall it with {environment.python} -m pip, and run again.",
    )


def reinstall(
    environment: Environment, names: Collection[str], wheel_of: Callable[[str], str | None], required: Collection[str]
) -> None:
    """`required` are the packages that we install ourselves."""
    installed = environment.records()
    python = environment.python_version()
    public = installed.with_dependencies(required, python)
    packages = [installed.by_name[name] for name in names if name in installed.by_name]
    # pip refuses to remove a package that has no RECORD.
    for flag, lost in (("--force-reinstall", False), ("--ignore-installed", True)):
        chosen = [one for one in packages if one.is_lost is lost]
        if chosen:
            sources = [wheel_of(one.name) or _source(environment, one, public) for one in chosen]
            environment.pip(["install", flag, "--no-deps", *sources])
