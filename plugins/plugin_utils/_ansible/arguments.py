"""An action declares its arguments once, as a TypedDict, and Ansible's argument spec is made from that.

An argument is required unless it has a Default or may be None. A Literal gives its choices.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypedDict, Union, get_args, get_origin, get_type_hints, is_typeddict

from ...module_utils._model.typing_forms import Json

# No `path`: Ansible would expand a node's ~ on the controller.
_TYPE_NAMES = {str: "str", bool: "bool", int: "int", float: "float", list: "list", dict: "dict", object: "raw"}


class NoArguments(TypedDict):
    pass


@dataclass(frozen=True)
class Default:
    """As in `Annotated[bool, Default(False)]`."""

    value: object


class Secret:
    """As in `Annotated[str | None, Secret]`."""


def _type_name(hint: Any) -> str:
    return "dict" if is_typeddict(hint) else _TYPE_NAMES[get_origin(hint) or hint]


def _option(hint: Any) -> Json:
    hint, *marks = get_args(hint) if get_origin(hint) is Annotated else [hint]
    default = next((mark for mark in marks if isinstance(mark, Default)), None)
    option: Json = {"default": default.value} if default else {}
    if get_origin(hint) in (Union, UnionType):
        (hint,) = set(get_args(hint)) - {NoneType}
    elif not default:
        option["required"] = True
    if Secret in marks:
        option["no_log"] = True
    if get_origin(hint) is Literal:
        return {**option, "type": "str", "choices": list(get_args(hint))}
    if get_origin(hint) is list:
        option["elements"] = _type_name(*get_args(hint))
    return {**option, "type": _type_name(hint)}


def spec_of(arguments: type) -> dict[str, Json]:
    return {name: _option(hint) for name, hint in get_type_hints(arguments, include_extras=True).items()}


def stand_ins(given: Json, spec: Mapping[str, Json]) -> Json:
    """For the arguments that validation must not see: it would copy a node's facts whole, and may quote a secret."""
    found: Json = {}
    for name, value in given.items():
        option = spec.get(name, {})
        if isinstance(value, Mapping) and option.get("type") == "dict":
            found[name] = {}
        elif option.get("no_log"):
            found[name] = ""
    return found
