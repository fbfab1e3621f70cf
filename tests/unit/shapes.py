"""A type of the model at run time: an example of it, and where a value departs from it."""

import importlib
import pkgutil
from collections.abc import Mapping
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from ansible_collections.npuops.ascend.plugins.module_utils import _model

_EXAMPLES = {bool: True, int: 1, float: 1.0, str: "text", NoneType: None, Any: "text", object: "text"}
_FILES = [importlib.import_module(f"{_model.__name__}.{one.name}") for one in pkgutil.iter_modules(_model.__path__)]
_MODEL = {name: value for file in _FILES for name, value in vars(file).items()}


def hints_of(annotated):
    """Node code imports many of the model's types for mypy alone."""
    return get_type_hints(annotated, localns={**_MODEL, **vars(importlib.import_module(annotated.__module__))})


def example(hint):
    """With every key, and with nothing empty or false. Of a union, it has what any member has."""
    origin, members = get_origin(hint), get_args(hint)
    if is_typeddict(hint):
        return {key: example(one) for key, one in hints_of(hint).items()}
    if origin in (Union, UnionType):
        examples = [example(one) for one in members if one is not NoneType]
        are_mappings = all(isinstance(one, dict) for one in examples)
        return {key: value for one in examples for key, value in one.items()} if are_mappings else examples[0]
    if origin is Literal:
        return members[0]
    if origin is list:
        return [example(members[0])]
    return {example(members[0]): example(members[1])} if origin in (dict, Mapping) else _EXAMPLES[hint]


def departures(value, hint, where):
    """A mapping may have more keys than its TypedDict, as one of a subtype does."""
    origin, members = get_origin(hint), get_args(hint)
    if is_typeddict(hint) and isinstance(value, dict):
        parts = [(value[key], one, f"{where}.{key}") for key, one in hints_of(hint).items() if key in value]
        missing = [f"{where}.{key} is missing" for key in sorted(hint.__required_keys__ - value.keys())]
        return missing + [line for part in parts for line in departures(*part)]
    if origin in (Union, UnionType):
        return min((departures(value, one, where) for one in members), key=len)
    if origin is list and isinstance(value, list):
        return [line for item in value for line in departures(item, members[0], f"{where}[]")]
    if origin in (dict, Mapping) and isinstance(value, dict):
        return [
            line
            for pair in value.items()
            for one in zip(pair, members, strict=True)
            for line in departures(*one, where)
        ]
    fits = (
        value in members
        if origin is Literal
        else hint in (Any, object, type(value)) or (hint, type(value)) == (float, int)
    )
    return [] if fits else [f"{where} is {value!r}, not {hint}"]
