"""Requirements as people write them: one by one, or in a file for pip."""

from __future__ import annotations

import json
import re
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

from .python_packages import required_name
from .refusal import Refused, excerpt

_LARGEST_FILE, _MOST_FILES = 1 << 20, 50
_INCLUDE = re.compile(r"(-r|--requirement|-c|--constraint)[\s=]*(.+)")
_DIGEST = re.compile(r"\s+--hash[\s=]+sha256:([0-9a-fA-F]{64})")
_EGG = re.compile(r"([^#]+)#(?:(.*)&)?egg=([^&]+)(?:&(.*))?")
_WRITE = "Write it as for `pip install`, such as transformers>=4.50 or name @ git+https://host/name.git@v1."


@dataclass
class Packages:
    requirements: list[str] = field(default_factory=list)
    constraints: list[str] = field(default_factory=list)
    digests: dict[str, list[str]] = field(default_factory=dict)  # by package

    def __add__(self, other: Packages) -> Packages:
        requirements, constraints = self.requirements + other.requirements, self.constraints + other.constraints
        return Packages(requirements, constraints, self.digests | other.digests)


def _check_address(address: str) -> None:
    parts = urlsplit(address)
    if parts.password or (parts.username and not parts.scheme.endswith("ssh")) or parts.query:
        fix = "A lock is made to be committed. Give the node's git a credential helper, or put the package on an index."
        raise Refused("has an address with credentials or a query", fix)


def to_package(text: str) -> str:
    """A requirement, or a git address alone."""
    text = re.sub(r"^(-e|--editable)[\s=]*(?=git\+)", "", text.strip())
    egg = _EGG.fullmatch(text) if text.startswith("git+") else None
    if egg:
        text = f"{egg[3]} @ {egg[1]}#{'&'.join(filter(None, (egg[2], egg[4])))}".removesuffix("#")
    try:
        for address in re.findall(r"[\w+]+://\S+", text):
            _check_address(address)
    except Refused:
        raise
    except ValueError:
        raise Refused("has an address that cannot be read", _WRITE) from None
    if text.startswith("-"):
        option = re.split(r"[\s=]", text)[0]
        raise Refused(
            f"has the option {excerpt(option)}",
            "Leave it out. pip's settings go in ascend_pip_options.",
        )
    if not text.isprintable() or not (required_name(text) or re.fullmatch(r"git\+[a-z]+://\S+", text)):
        raise Refused(f"has {excerpt(text)}, which is not a requirement", _WRITE)
    return text


def _lines(path: Path) -> list[str]:
    try:
        with path.open("rb") as stream:
            content = stream.read(_LARGEST_FILE + 1)
        if len(content) > _LARGEST_FILE:
            raise Refused(f"leads to {path}, which is larger than 1 MB", "Check that it is a requirements file.")
        text = content.decode(json.detect_encoding(content), errors="replace")  # PowerShell's > writes UTF-16
    except OSError as error:
        fix = "Give the path on the controller. A relative one starts from the working folder."
        raise Refused(f"leads to {path}, which cannot be read ({error.strerror})", fix) from None
    bare = "\n".join(re.sub(r"(^|\s)#.*", "", line).strip() for line in text.splitlines())
    joined = bare.replace("\\\n", " ").removesuffix("\\")
    return [" ".join(line.split()) for line in joined.splitlines() if line.strip()]


def read_file(first: Path) -> Packages:
    packages = Packages()
    files = [(first.resolve(), packages.requirements)]
    for path, into in files:
        for line in _lines(path):
            include = _INCLUDE.fullmatch(line)
            if include:
                other = (path.parent / include[2].strip("'\"").replace("\0", "")).resolve()
                wanted = (other, packages.constraints if include[1] in ("-c", "--constraint") else into)
                files += [] if any(wanted[0] == seen and wanted[1] is kind for seen, kind in files) else [wanted]
                continue
            into.append(to_package(_DIGEST.sub("", line)))
            if _DIGEST.search(line):
                packages.digests[required_name(into[-1]) or ""] = sorted(map(str.lower, _DIGEST.findall(line)))
        if len(files) > _MOST_FILES:
            raise Refused(f"leads to more than {_MOST_FILES} files", "Merge some of them.")
    return packages
