"""Taking what identifies a machine or a person out of vendor output, and leaving its versions and layout."""

from __future__ import annotations

import re
from ipaddress import IPv4Address
from typing import Iterable, Match

from .._model.hdk import DEFAULT_PREFIX, DRIVER_ACCOUNT
from .._model.secrets import MASK, masked

_SHARED_NAMES = {"root", DRIVER_ACCOUNT, "localhost"}
# A host or a user with such a name says nothing, and removing the word would change what the parsers read.
_VENDOR_WORDS = {"ascend", "cann", "complete", "device", "driver", "gateway", "health", "link", "net", "npu", "tls"}
_SYSTEM_PATHS = re.compile(rf"(?:{DEFAULT_PREFIX}|/(?:usr/(?:local/)?)?(?:s?bin|lib|lib64)|/etc|/dev|/var/log)(?:/|$)")
_PATH = re.compile(r"(?<![\w.)\]/])(?!(?<=:)//)/[^\s,;:|'\"()\[\]]*[\w/]")
_IDENTIFIER = re.compile(
    r"(?im)^([^:=\n]*(?:serial(?!i[sz])|die[ _]?id|[ug]uid(?![ae])|bar ?code|asset"
    r"|(?<![a-z])e?sn\b|host ?name|password)[^:=\n]*[:=][ \t]*)(.*\S)"
)
_URL = re.compile(r"(?i)\b([a-z][a-z0-9+]*://)([^\s'\"()<>]*[\w/*])")
_VENDOR_SITE = re.compile(r"(?i)(?:www\.|support\.)?(?:hiascend|huawei)\.com(?:/|$)")
_MAIL = re.compile(r"(?<![\w.+-])[\w.+-]+@[\w-]+(?:\.[\w-]+)*\.[A-Za-z]{2,}\b")
_KEY = re.compile(r"(?s)(-----BEGIN [A-Z ]+-----).*?(-----END [A-Z ]+-----|\Z)")
_CHIP_NAME = re.compile(r"(?i)(?:ascend)?(?:310|910|950)\w{0,5}(?:-[0-9])?")
_ACCOUNT = re.compile(r"(?im)^([ \t]*\w*(?:user_?name|group|owner|user)[ \t]*=[ \t]*)(.*\S)")
_CERTIFICATE = re.compile(r"(?i)\b((?:subject|issuer|start_time|end_time)\[).*(\])")
_MAC = re.compile(r"(?i)\b(?:[0-9a-f]{2}(?:[:-][0-9a-f]{2}){5,}|[0-9a-f]{4}(?:-[0-9a-f]{4}){2,})\b")
_IPV6 = re.compile(r"(?i)(?<!\w)(?:[0-9a-f]{0,4}:){2,8}[0-9a-f]{0,4}(?!\w)")
_FOUR_NUMBERS = re.compile(r"(?<![0-9.])[0-9]{1,3}(?:\.[0-9]{1,3}){3}(?![0-9]|\.\w)")
# Driver 24.1.0.3 looks like an address, so what comes before it on its line decides.
_BEFORE_VERSION = re.compile(
    r"(?i)(?:(?:version\w*\s*[:=(]|-atb\s*:)\s*(?:[^\s|/]*, )*[^\s|/]*"
    r"|(?:npu-smi|driver|firmware)\s+|cann-|(?:toolkit|nnae|atb)/)$"
)
_FIRST_PLACEHOLDER = IPv4Address("198.18.0.1")  # a range that is reserved for tests


def _crossed_out(match: Match[str]) -> str:
    return match.group(1) + (match.group(2) if match.group(2) == "NA" else re.sub(r"\S", "x", match.group(2)))


def _account(match: Match[str]) -> str:
    return match.group(1) + (match.group(2) if match.group(2) in _SHARED_NAMES else "someone")


def _url(match: Match[str]) -> str:
    return match.group() if _VENDOR_SITE.match(match.group(2)) else f"{match.group(1)}removed"


def _any_of(names: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(names, key=len, reverse=True))) or "(?!)"


def _ipv6(match: Match[str]) -> str:
    """Times, PCI addresses and C++ names have colons too."""
    text = match.group()
    return "2001:db8::1" if re.search("[0-9]|^f[cde]", text) and ("::" in text or text.count(":") >= 7) else text


def _without_process_names(text: str) -> str:
    """Every cell with words in it goes, so that a layout that nobody has seen gives no name away either."""
    lines, name_column = text.split("\n"), None
    for number, line in enumerate(lines):
        cells = line.split("|")
        if name_column is None:
            name_column = next((at for at, cell in enumerate(cells) if "process name" in cell.lower()), None)
        elif len(cells) > 1 and not re.match(r"(?i)\s*\|\s*No running processes", line):
            for at, cell in enumerate(cells):
                if cell.strip() and (at == name_column or not re.fullmatch(r"[0-9\s]+|\s*NA\s*", cell)):
                    cells[at] = " x".ljust(len(cell))
            lines[number] = "|".join(cells)
    return "\n".join(lines)


class Redactor:
    """One node's. An address or a prefix gets the same placeholder wherever it occurs."""

    def __init__(self, names: Iterable[str], prefixes: Iterable[str]) -> None:
        private = {name for name in names if re.search("[A-Za-z]", name) and name.lower() not in _VENDOR_WORDS}
        private = {name for name in private - _SHARED_NAMES if not _CHIP_NAME.fullmatch(name)}
        # A name such as rack7 is nobody else's word, so it goes in any case and from within other words too.
        unique = _any_of(name for name in private if re.fullmatch(r"(?=.*[0-9]).{5,}", name))
        anywhere = rf"(?<![A-Za-z0-9])(?i:{unique})(?![A-Za-z0-9])"
        self._names = re.compile(rf"(?:(?<![\w./-])(?:{_any_of(private)})(?![\w-])|{anywhere})(?:\.[\w-]+)*")
        self._named_path = re.compile(rf"/(?:etc|var/log)/(?:.*/)?(?:{_any_of(private)})(?![\w-])")
        own = sorted({prefix.rstrip("/") for prefix in prefixes} - {DEFAULT_PREFIX, ""}, reverse=True)
        self._prefixes = {prefix: f"/prefix{number}" for number, prefix in enumerate(own, 1)}
        self._addresses: dict[str, str] = {}

    def path(self, path: str) -> str:
        """For a path that the parsers made: only the prefix in it is the owner's choice."""
        for prefix, placeholder in self._prefixes.items():
            path = re.sub(rf"(?<![\w.-]){re.escape(prefix)}(?![\w.-])", placeholder, path)
        return path

    def text(self, text: str) -> str:
        text = _URL.sub(_url, masked(_KEY.sub(rf"\1{MASK}\2", text)))
        text = _MAIL.sub(lambda match: re.sub("[^@]", "x", match.group()), text)
        text = _PATH.sub(self._other_path, self.path(_without_process_names(text)))
        text = _IDENTIFIER.sub(_crossed_out, _ACCOUNT.sub(_account, _CERTIFICATE.sub(r"\1x\2", text)))
        text = _IPV6.sub(_ipv6, _FOUR_NUMBERS.sub(self._ipv4, text))
        text = _MAC.sub(lambda match: re.sub(r"\w", "x", match.group()), text)
        return self._names.sub(lambda match: "x" * len(match.group()), text)

    def _other_path(self, match: Match[str]) -> str:
        path = match.group()
        known = _SYSTEM_PATHS.match(path) or re.match(r"/prefix[0-9]+(?:/|$)|/[0-9]+$", path)
        return path if known and not self._named_path.match(path) else "/removed"

    def _ipv4(self, match: Match[str]) -> str:
        address, before = match.group(), match.string[: match.start()].rpartition("\n")[2]
        if address == "0.0.0.0" or address.startswith(("255.", "127.")) or _BEFORE_VERSION.search(before):
            return address
        return self._addresses.setdefault(address, str(_FIRST_PLACEHOLDER + len(self._addresses)))
