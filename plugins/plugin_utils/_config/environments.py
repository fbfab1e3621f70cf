"""ascend_environments: each name, with pins and packages of its own."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ...module_utils._model.paths import DEFAULT
from . import conversions as convert
from .refusal import Refused, excerpt
from .requirements_file import Packages, read_file, to_package

_MOST = 20
PINS: dict[str, Callable[[Any], str | None]] = {
    "python_version": convert.to_python_version,
    "torch_version": convert.to_torch_version,
    "torch_npu_version": convert.to_version_or_none,
    "mindspore_version": convert.to_mindspore_version,
    "vllm_version": convert.to_version,
    "vllm_model": convert.to_node_path,
}


@dataclass
class NamedEnvironment:
    pins: dict[str, str | None]  # by the fields of Settings that they stand in for
    packages: Packages


def to_listed_packages(value: Any) -> Packages:
    if not isinstance(value, list):
        raise Refused("is not a list", "Write a YAML list, with one requirement in each entry.")
    return Packages([to_package(convert.to_text(one)) for one in value])


def to_filed_packages(value: Any) -> Packages:
    return read_file(Path(convert.to_local_path(value)))


def _add(environment: NamedEnvironment, key: str, value: Any) -> None:
    if key in _PACKAGES:
        environment.packages += _PACKAGES[key](value)
    else:
        environment.pins[key] = PINS[key](value)


_PACKAGES = {"python_packages": to_listed_packages, "python_requirements": to_filed_packages}


def _to_environment(name: str, given: Any) -> NamedEnvironment:
    environment, known = NamedEnvironment(dict.fromkeys(PINS), Packages()), (*PINS, *_PACKAGES)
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
        if name == DEFAULT:
            raise Refused(
                f"has the name {DEFAULT}", "Choose another. The host's own pins are the default environment's."
            )
    return {str(name): _to_environment(name, one) for name, one in given.items()}
