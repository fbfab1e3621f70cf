"""ascend_environments: each name, with pins and packages of its own."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from . import conversions as convert
from .refusal import Refused, excerpt
from .requirements_file import Packages, add_file, to_package

_MOST = 20
_PINS: dict[str, Callable[[Any], str | None]] = {
    "python_version": convert.to_python_version,
    "torch_version": convert.to_torch_version,
    "torch_npu_version": convert.to_version_or_none,
    "mindspore_version": convert.to_mindspore_version,
    "vllm_version": convert.to_version,
    "vllm_model": convert.to_node_path,
}
_LIST, _FILE = "python_packages", "python_requirements"


@dataclass
class NamedEnvironment:
    pins: dict[str, str | None]  # by the fields of Settings that they stand in for
    packages: Packages


def _add(environment: NamedEnvironment, key: str, value: Any) -> None:
    if key == _FILE:
        add_file(environment.packages, Path(convert.to_local_path(value)))
    elif key != _LIST:
        environment.pins[key] = _PINS[key](value)
    elif isinstance(value, list):
        environment.packages.requirements += [to_package(convert.to_text(one)) for one in value]
    else:
        raise Refused("is not a list", "Write a YAML list, with one requirement in each entry.")


def _to_environment(name: str, given: Any) -> NamedEnvironment:
    environment, known = NamedEnvironment(dict.fromkeys(_PINS), Packages()), (*_PINS, _LIST, _FILE)
    if not isinstance(given, dict | None):
        raise Refused(f"gives {name} something that is not a mapping", "Write its pins and packages as keys.")
    for typed, value in (given or {}).items():
        key = str(typed).strip().lower().removeprefix("ascend_")
        if key not in known:
            fix = f"An environment takes {', '.join(known)}. Everything else is the node's."
            raise Refused(f"gives {name} the key {excerpt(typed)}", fix)
        try:
            if value not in (None, ""):
                _add(environment, key, value)
        except Refused as refusal:
            raise Refused(f"gives {name} a {key} that {refusal.fault}", refusal.fix) from None
    if environment.pins["vllm_model"] and not environment.pins["vllm_version"]:
        raise Refused(f"gives {name} a vllm_model but no vllm_version", "Add vllm_version, or remove the model.")
    return environment


def to_environments(value: Any) -> dict[str, NamedEnvironment]:
    given = convert.to_mapping(value)
    if len(given) > _MOST:
        raise Refused(f"names more than {_MOST} environments", "Give each group of hosts only those that it needs.")
    for name in given:
        if not (isinstance(name, str) and re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9_-]{0,39}", name)):
            raise Refused(f"has the name {excerpt(name)}", "Write up to 40 letters, digits, - and _, as text.")
    return {str(name): _to_environment(name, one) for name, one in given.items()}
