"""uv reads none of pip's settings, so those that say where packages come from are restated for it."""

from __future__ import annotations

import ast
import json
import os
import re
from typing import Mapping
from urllib.parse import unquote, urlsplit

_SECTIONS = ("global", "install", ":env:")  # the later one wins
_VARIABLES = {
    "cert": "SSL_CERT_FILE",
    "client-cert": "SSL_CLIENT_CERT",
    "proxy": "ALL_PROXY",
    "default-timeout": "UV_HTTP_TIMEOUT",
    "timeout": "UV_HTTP_TIMEOUT",
    "retries": "UV_HTTP_RETRIES",
}


def read_listing(listing: str) -> dict[str, str]:
    """From what `pip config list` prints."""
    lines = re.findall(r"^(global|install|:env:)\.([\w-]+)=(['\"].*)$", listing, re.MULTILINE)
    ordered = sorted(lines, key=lambda line: _SECTIONS.index(line[0]))
    return {name: ast.literal_eval(value) for _section, name, value in ordered}


def _is_on(settings: Mapping[str, str], name: str) -> bool:
    return settings.get(name, "").lower() in ("1", "true", "yes", "on", "y", "t")


def _places(settings: Mapping[str, str], name: str) -> list[str]:
    """pip passes over a local one that is not there, where uv would stop."""

    def is_there(place: str) -> bool:
        address = urlsplit(place)
        return os.path.exists(unquote(address.path)) if address.scheme in ("", "file") else True

    return list(filter(is_there, settings.get(name, "").split()))


def _toml(table: Mapping[str, object]) -> str:
    """JSON's strings and lists are TOML's too."""
    return "".join(f"{key} = {json.dumps(value, ensure_ascii=False)}\n" for key, value in table.items())


def uv_config(settings: Mapping[str, str], wheels: str) -> str:
    """As uv.toml, so that a password stays out of the process list. `wheels` is a folder of ours to offer too."""
    table: dict[str, object] = {
        "find-links": [wheels, *_places(settings, "find-links")],
        "index-strategy": "unsafe-best-match",  # pip's only one: the best version, whichever index has it
    }
    if _is_on(settings, "no-index"):
        table["no-index"] = True
    else:
        table["extra-index-url"] = _places(settings, "extra-index-url")
        table.update({"index-url": settings["index-url"]} if settings.get("index-url") else {})
    table.update({"prerelease": "allow"} if _is_on(settings, "pre") else {})
    for name in (name for name in ("only-binary", "no-binary") if settings.get(name)):
        table[name] = settings[name].replace(",", " ").split()
    top = {"allow-insecure-host": settings.get("trusted-host", "").split(), "system-certs": True}
    return f"{_toml(top)}[pip]\n{_toml(table)}"


def uv_variables(settings: Mapping[str, str]) -> dict[str, str]:
    found = {variable: settings[name] for name, variable in _VARIABLES.items() if settings.get(name)}
    return {name: value.partition(".")[0] if name.startswith("UV_") else value for name, value in found.items()}


def constraint_files(settings: Mapping[str, str]) -> list[str]:
    return settings.get("constraint", "").split()


def compiles(settings: Mapping[str, str]) -> bool:
    """pip takes a false value of either name for --no-compile."""
    return all(_is_on(settings, name) for name in ("compile", "no-compile") if name in settings)
