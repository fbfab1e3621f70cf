"""catalog.yml, and a user's additions in its shape and spelling."""

from __future__ import annotations

import difflib
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any

import yaml
from ansible.module_utils.common.yaml import SafeLoader

from ...module_utils._model.findings import Facts
from ...module_utils._model.versions import older, same
from .catalog_schema import CATALOG, Each, Keys, ListOf, Maybe, Shape
from .conversions import excerpt, to_mapping

# Ansible imports an action before it forks for each host, so this is read once a run. Nothing may change it.
SHIPPED: Facts = yaml.load((Path(__file__).parents[1] / "catalog.yml").read_text(encoding="utf-8"), Loader=SafeLoader)
_MAPPING, _LIST, _VALUE = "a mapping", "a list", "one value"


def spelling_in(known: Iterable[str], version: str) -> str | None:
    return next((name for name in known if same(name, version)), None)


def _kind(value: Any) -> str:
    return _MAPPING if isinstance(value, Mapping) else _LIST if isinstance(value, list) else _VALUE


def _where(keys: tuple[str, ...]) -> str:
    return " > ".join("an address" if "://" in key else key[:80] for key in keys) or "its top"  # it may hold a password


def _value(value: Any, conversion: Callable[[Any], Any], keys: tuple[str, ...], role: str = "value") -> Any:
    if isinstance(value, float):
        raise ValueError(f"holds {value} at {_where(keys)}, which YAML read as a number. Quote every version")
    if value is None or _kind(value) != _VALUE:
        raise ValueError(f"has {'null' if value is None else _kind(value)} at {_where(keys)}; wanted {_VALUE}")
    try:
        return conversion(value)
    except ValueError as error:
        raise ValueError(f"has a {role} at {_where(keys)} that {error}") from None


def _list(values: list[Any], shape: ListOf, keys: tuple[str, ...]) -> list[Any]:
    items = [_value(item, shape.item, keys) for item in values]
    if shape.is_range and items and (len(items) != 2 or older(items[1], items[0])):
        raise ValueError(f"has {excerpt(items)} at {_where(keys)}; wanted two versions, the lowest and the highest")
    return items


def _entry(key: Any, shape: Keys | Each, known: Facts, keys: tuple[str, ...]) -> tuple[str, Shape]:
    if isinstance(shape, Each):
        return _as_shipped(_value(key, shape.key, keys, "key"), known), shape.shape
    if key not in shape.shapes:
        nearest = difflib.get_close_matches(str(key)[:80].lower(), shape.shapes, n=1, cutoff=0)[0]
        raise ValueError(f"has the unknown key {excerpt(key)} at {_where(keys)}. The nearest known one is {nearest}")
    return key, shape.shapes[key]


def _mapping(value: Mapping[Any, Any], shape: Keys | Each, known: Facts, keys: tuple[str, ...]) -> Facts:
    parts = {}
    for typed, part in value.items():
        key, inner = _entry(typed, shape, known, keys)
        parts[key] = _conformed(part, inner, known.get(key), (*keys, key))
    merged = {**known, **parts}
    required = shape.required if isinstance(shape, Keys) and (merged or not shape.may_be_empty) else ()
    lacking = [key for key in required if not merged.get(key)]
    if lacking:
        raise ValueError(f"lacks {' and '.join(lacking)} at {_where(keys)}")
    return parts


def _conformed(value: Any, shape: Shape, shipped: Any, keys: tuple[str, ...]) -> Any:
    if shape is None:
        return value
    if isinstance(shape, Maybe):
        return None if value is None else _value(value, shape.conversion, keys)
    if callable(shape):
        return _value(value, shape, keys)
    wanted = _LIST if isinstance(shape, ListOf) else _MAPPING
    if value is not None and _kind(value) != wanted:
        raise ValueError(f"has {_kind(value)} at {_where(keys)}; wanted {wanted}")
    if isinstance(shape, ListOf):
        return _list(value or [], shape, keys)
    return _mapping(value or {}, shape, shipped or {}, keys)


def _as_shipped(key: str, known: Iterable[str]) -> str:
    """Huawei writes both 25.3.RC1 and 25.3.rc1. Beside the shipped spelling, another would never be looked at."""
    return (key[:1].isdigit() and spelling_in(known, key)) or key


def to_additions(value: Any) -> Facts:
    """A conversion, like those in _conversions."""
    return _conformed(to_mapping(value), CATALOG, SHIPPED, ())
