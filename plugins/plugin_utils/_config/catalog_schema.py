"""The keys of catalog.yml and of ascend_catalog, and what each may hold."""

from __future__ import annotations

import re
import string
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from . import conversions as convert
from .addresses import checked_address


@dataclass
class Keys:
    """A mapping with these keys and no other."""

    shapes: dict[str, Shape]
    required: tuple[str, ...] = ()
    may_be_empty: bool = False


@dataclass
class Each:
    """A mapping by version, file name or address."""

    shape: Shape
    key: Callable[[Any], Any] = convert.to_text


@dataclass
class ListOf:
    item: Callable[[Any], Any]
    is_range: bool = False


@dataclass
class Maybe:
    """One value, or null."""

    conversion: Callable[[Any], Any]


# None stands for notes that only people read.
Shape = Keys | Each | ListOf | Maybe | Callable[[Any], Any] | None


def _matching(pattern: str, form: str) -> Callable[[Any], str]:
    def conversion(value: Any) -> str:
        if not re.fullmatch(pattern, convert.to_text(value)):
            raise ValueError(f"is not {form}")
        return convert.to_text(value)

    return conversion


def _hex(digits: int, form: str) -> Callable[[Any], str]:
    return lambda value: _matching(f"(?i)(sha256:)?[0-9a-f]{{{digits}}}", form)(value).lower()[-digits:]


def _address(*placeholders: str) -> Callable[[Any], str]:
    def conversion(value: Any) -> str:
        text = convert.to_text(value)
        try:
            used = {
                (name, form, flag) for _text, name, form, flag in string.Formatter().parse(text) if name is not None
            }
            sound = used <= {(name, "", None) for name in placeholders}
        except ValueError:
            sound = False
        if not sound:
            allowed = " and ".join(f"{{{name}}}" for name in placeholders) or "none"
            raise ValueError(f"has braces that are not a known placeholder; it takes {allowed}")
        return checked_address(text) if re.match(r"(?!file:)\w+://", text) else text

    return conversion


_VERSION = _matching(r"[0-9][\w.*+~-]*", "a version")
_NAME = _matching(r"(?!\.\.?$)[^/]+", "a file's name")
_SHA256 = _hex(64, "a sha256")
_VERSIONS, _RANGE, _REQUIREMENTS = ListOf(_VERSION), ListOf(_VERSION, is_range=True), ListOf(convert.to_text)
_DIGESTS = Each(Maybe(_SHA256), _NAME)
_BY_ARCHITECTURE = Keys({"x86_64": Maybe(_VERSION), "aarch64": Maybe(_VERSION)})


def _sourced(*required: str, **shapes: Shape) -> Keys:
    return Keys({**shapes, "sources": None}, required)


_RELEASE = _sourced(
    default=_sourced(driver=Maybe(_VERSION), torch_npu=Maybe(_VERSION)),
    drivers=_sourced(paired=_VERSIONS, compatible=_VERSIONS, incompatible=_VERSIONS),
    torch_npu=_sourced(versions=_VERSIONS),
    python=Keys({"range": _RANGE, "sources": None}, ("range",), may_be_empty=True),
    pypto=_sourced(version=Maybe(_VERSION)),
    pto_isa=Maybe(_matching(r"\w[\w.-]*", "a commit")),
    url=Maybe(_address("version", "arch")),
    files=_DIGESTS,
    file_sources=None,
)
_HDK = _sourced(firmware=Maybe(_VERSION), firmware_range=_RANGE, url=Maybe(_address()), url_seen=Maybe(convert.to_flag))

CATALOG = _sourced(
    default_cann=convert.to_cann_version,
    cpu=_sourced(torch=_VERSION, pypto=Maybe(_VERSION), mindspore=_VERSION),
    patterns=Keys(
        {
            "mpich": _address("version"),
            "cann": _address("version", "arch"),
            "hdk": _address("version"),
            "pto_isa": _address("commit"),
        }
    ),
    cann_python=_sourced(packages=_REQUIREMENTS, protobuf=convert.to_text, numpy2_from=_VERSION),
    hdk=Each(_HDK, _VERSION),
    torch=Each(_sourced(python=_RANGE, glibc=_BY_ARCHITECTURE), _VERSION),
    cpu_build_from=Keys({"x86_64": _VERSION, "aarch64": _VERSION}),
    pypto=_sourced(
        "python",
        python=_RANGE,
        oldest=_VERSION,
        bundled_from=_VERSION,
        bundled_requires=_REQUIREMENTS,
        oldest_driver=Each(Maybe(_VERSION)),
    ),
    mindspore=_sourced(
        accepts=Each(_VERSIONS, _VERSION),
        paired=Each(_VERSIONS, _VERSION),
        python=Each(_RANGE, _VERSION),
        numpy2_from=_VERSION,
        requires=Each(_REQUIREMENTS, _VERSION),
    ),
    third_party=Each(_sourced("url", "sha256", url=_address(), sha256=_SHA256), _NAME),
    wheels=Each(_DIGESTS, _address()),
    zips=_DIGESTS,
    cann=Each(_RELEASE, _VERSION),
)
