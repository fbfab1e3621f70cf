"""An environment's lock: a requirements file in which every package has one version, and its digests."""

from __future__ import annotations

import re
from typing import Iterable, NamedTuple

from .packages import canonical
from .sources import key_of
from .steps import Corrections, SourceBuild

_ENTRY = re.compile(r"([A-Za-z0-9][\w.-]*)(?:==([\w.!+-]+)| @ (\S+))((?:\s+--hash=sha256:[0-9a-f]{64})*)")
_COMMENT = re.compile(r"(?:^|\s)#")
_AT_A_COMMIT = re.compile(r"git\+.*@[0-9a-f]{40}(#.*)?")


class Locked(NamedTuple):
    name: str  # canonical
    pin: str  # a version, or an address
    digests: list[str]
    via: list[str]  # the packages that need it

    @property
    def requirement(self) -> str:
        return f"{self.name.replace('_', '-')}{' @ ' if '://' in self.pin else '=='}{self.pin}"

    @property
    def is_exact(self) -> bool:
        return bool(self.digests or _AT_A_COMMIT.fullmatch(self.pin))


def read_lock(text: str) -> list[Locked]:
    """Raises ValueError, with the line, for anything but a pinned package or a comment."""
    entries: list[Locked] = []
    for line in re.sub(r"\\[ \t]*\r?\n", " ", text).splitlines():
        code, *comment = (part.strip() for part in _COMMENT.split(line, maxsplit=1))
        match = _ENTRY.fullmatch(code)
        if match:
            digests = re.findall(r"sha256:(\w+)", match.group(4))
            entries.append(Locked(canonical(match.group(1)), match.group(2) or match.group(3), digests, []))
        elif code:
            raise ValueError(code[:100])
        if entries and comment and comment[0].startswith("via "):
            users = comment[0][len("via ") :].split(", ")
            entries[-1].via.extend(canonical(user) for user in users if not user.startswith("-"))
    return entries


def lock_text(entries: Iterable[Locked]) -> str:
    lines = []
    for entry in entries:
        lines.append(" \\\n    --hash=sha256:".join([entry.requirement, *entry.digests]))
        lines += [f"    # via {', '.join(entry.via).replace('_', '-')}"] if entry.via else []
    return "".join(f"{line}\n" for line in lines)


def source_builds(corrections: Corrections | None) -> list[SourceBuild]:
    return corrections["from_source"] if corrections else []


def pins_of(entries: Iterable[Locked]) -> dict[str, str]:
    return {entry.name: entry.pin for entry in entries}


def lock_key(entries: Iterable[Locked]) -> str:
    """The same for two locks that install the same, however they were saved."""
    return key_of(sorted((entry.name, entry.pin, sorted(entry.digests)) for entry in entries))


def chain_to(name: str, entries: Iterable[Locked], asked: Iterable[str]) -> list[str]:
    """The shortest way from a package that was asked for to this one."""
    by_name, roots = {entry.name: entry for entry in entries}, set(asked)
    ways = [[name]]
    for way in ways:
        if way[0] in roots:
            return [by_name[step].requirement for step in way]
        seen = {other[0] for other in ways}
        ways += [[user, *way] for user in by_name[way[0]].via if user in by_name and user not in seen]
    return [by_name[name].requirement]
