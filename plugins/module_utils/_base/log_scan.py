"""Reduce a log of any length to the few lines that hold given phrases, in linear time and bounded memory."""

from __future__ import annotations

import codecs
import re
import stat
import string
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import BinaryIO, Iterable, Iterator, NamedTuple, Pattern

from .._model.findings import StepError
from .._model.typing_forms import TypedDict

MAX_LOG_BYTES = 1 << 30
LINES_PER_RULE = 40
GAP = " ... "
BLOCK = 1 << 20
REACH = 600  # how much of a long line counts, on each side of a match

_COLOUR = re.compile(rb"\x1b\[[0-9;?]{0,40}[A-Za-z]")
_FOLD = bytes.maketrans(f'{string.ascii_uppercase}"`\t'.encode(), f"{string.ascii_lowercase}'' ".encode())
_LETTERS = bytes(byte if chr(byte) in string.ascii_lowercase else ord(" ") for byte in range(256))
_TOKENS = re.compile(rb"([{|}~^])")
_SYNTAX = {
    b"{": b"(?:",
    b"|": b"|",
    b"}": b")",
    b"~": rb"[^a-z0-9]{0,6}",
    b"^": rb"(?:(?<![a-z0-9])|(?![a-z0-9]))",
}
_FEW = 100  # so few hits in a block that looking for a rarer literal would cost more than checking them
_ARCHIVES = (b"\x1f\x8b", b"PK\x03\x04", b"\xfd7zXZ", b"BZh9", b"\x28\xb5\x2f\xfd")
_HEAD = 4096
# By the byte order mark, or else by the zero bytes between the first letters.
_WIDE = (
    ("UTF-32", rb"\xff\xfe\0\0|\0\0\xfe\xff"),
    ("UTF-16", rb"\xff\xfe|\xfe\xff"),
    ("UTF-16LE", rb"([^\0]\0){4}"),
    ("UTF-16BE", rb"(\0[^\0]){4}"),
)


def fold(text: str) -> bytes:
    """The form in which text is compared: without letter case, and with one kind of quote."""
    return text.encode(errors="replace").translate(_FOLD)


def _expression(piece: bytes) -> bytes:
    return b"".join(_SYNTAX.get(token) or re.escape(token) for token in _TOKENS.split(piece))


class _Literal(NamedTuple):
    text: bytes
    words: frozenset[bytes]  # with a space on each side where the word is known to end


@lru_cache(maxsize=None)
def _literal(choice: bytes) -> _Literal:
    spaced = max(choice.split(b"~"), key=len)
    words = re.findall(rb"(?=( [a-z]+ ?|^[a-z]+ ?))", spaced.translate(_LETTERS))
    return _Literal(max(spaced.split(b"^"), key=len), frozenset(words))


def _needs(pieces: list[bytes]) -> list[list[_Literal]]:
    """A match holds one literal of each list. Long ones come first, as they are the likeliest to be absent."""
    parts = [b"", *re.split(rb"[{}]", b"{}".join(pieces)), b""]
    needs = []
    for before, part, after in zip(parts, parts[1:], parts[2:]):
        left, right = b"^" * before.endswith(b"^"), b"^" * after.startswith(b"^")
        needs.append([_literal(left + choice + right) for choice in part.split(b"|")])
    shortest = [(min(len(literal.text) for literal in need), need) for need in needs]
    return [need for length, need in sorted(shortest, key=lambda pair: -pair[0]) if length]


class _Phrase:
    """Pieces that one line holds in order; signatures.yml has the syntax.

    Each piece is looked for once and has no unbounded repeat, so no line can make a match slow.
    """

    def __init__(self, text: str) -> None:
        self.text = text
        self._pieces = fold(text).split(GAP.encode())
        self._searches: list[Pattern[bytes]] = []
        self.needs = _needs(self._pieces)
        self._texts = [[literal.text for literal in need] for need in self.needs]

    def end_in(self, folded: bytes) -> int:
        """Where the match ends; 0 without one."""
        if not all(any(map(folded.__contains__, literals)) for literals in self._texts):
            return 0
        # Most phrases never get this far, and compiling them all would take longer than reading a usual log.
        self._searches = self._searches or [re.compile(_expression(piece)) for piece in self._pieces]
        position = 0
        for search in self._searches:
            match = search.search(folded, position)
            if not match:
                return 0
            position = match.end()
        return position


class RuleData(TypedDict):
    phrases: list[str]
    unless: list[str]


@dataclass
class Rule:
    phrases: list[_Phrase]
    unless: list[_Phrase]

    @classmethod
    def of(cls, phrases: list[str], unless: list[str]) -> Rule:
        return cls([*map(_Phrase, phrases)], [*map(_Phrase, unless)])

    def as_dict(self) -> RuleData:
        return {"phrases": [each.text for each in self.phrases], "unless": [each.text for each in self.unless]}

    def excludes(self, folded: bytes) -> bool:
        return any(phrase.end_in(folded) for phrase in self.unless)

    def end_in(self, folded: bytes) -> int:
        end = next(filter(None, (phrase.end_in(folded) for phrase in self.phrases)), 0)
        return 0 if not end or self.excludes(folded) else end


def _blocks(stream: BinaryIO) -> Iterator[bytes]:
    """Whole lines. Only a line longer than a block is cut, with an overlap so that no match is lost."""
    carried = b""
    for fresh in iter(lambda: stream.read(BLOCK), b""):
        block = carried + fresh.replace(b"\r", b"\n")
        cut = block.rfind(b"\n") + 1
        if not cut and len(block) > BLOCK:
            yield block
            cut = len(block) - 3 * REACH
        else:
            yield block[:cut]
        carried = block[cut:]
    yield carried


class _Block:
    """Finds the lines of one block that hold a phrase, starting from the phrase's rarest literals."""

    def __init__(self, folded: bytes, words: set[bytes]) -> None:
        self._folded = folded
        # A block has few distinct words, so looking among them first spares nearly every search of the block itself.
        vocabulary = b" %b " % b" ".join(set(folded.translate(_LETTERS).split()))
        self._present = {word for word in words if word in vocabulary}
        self._counts: dict[bytes, int] = {}
        self._lines: dict[bytes, dict[bytes, tuple[int, int]]] = {}

    def _count(self, literal: bytes) -> int:
        if literal not in self._counts:
            # One byte is found far faster, which settles every Chinese literal in an English log.
            self._counts[literal] = self._folded.count(literal) if literal[0] in self._folded else 0
        return self._counts[literal]

    def _present_needs(self, phrase: _Phrase) -> list[list[bytes]]:
        """Rarest first; none if the block cannot hold the phrase."""
        possible = []
        for literals in phrase.needs:
            possible.append([literal.text for literal in literals if literal.words <= self._present])
            if not possible[-1]:
                return []
        counted = []
        for texts in possible:
            counted.append((sum(map(self._count, texts)), [*filter(self._count, texts)]))
            if counted[-1][0] <= _FEW:
                break
        return [texts for _count, texts in sorted(counted)]

    def _lines_with(self, literal: bytes) -> dict[bytes, tuple[int, int]]:
        if literal not in self._lines:
            folded, lines = self._folded, self._lines.setdefault(literal, {})
            hit = folded.find(literal)
            while hit >= 0:
                low, high = max(hit - REACH, 0), min(hit + REACH, len(folded))
                newline = folded.find(b"\n", hit, high)
                start, end = max(low, folded.rfind(b"\n", low, hit) + 1), high if newline < 0 else newline
                lines.setdefault(folded[start:end], (start, end))
                hit = folded.find(literal, min(end, hit + REACH // 2))
        return self._lines[literal]

    def spans(self, rule: Rule) -> Iterator[tuple[int, int]]:
        for phrase in rule.phrases:
            anchors, *others = self._present_needs(phrase) or [[]]
            for lines in map(self._lines_with, anchors):
                held: Iterable[bytes] = lines
                for texts in others:
                    held = filter(re.compile(b"|".join(map(re.escape, texts))).search, held)
                matching = (lines[line] for line in held if phrase.end_in(line) and not rule.excludes(line))
                yield from islice(matching, LINES_PER_RULE)


def excerpt(stream: BinaryIO, rules: list[Rule]) -> list[str]:
    """Each rule's first lines, in the log's order."""
    room = [LINES_PER_RULE] * len(rules)
    literals = {literal for rule in rules for phrase in rule.phrases for need in phrase.needs for literal in need}
    words = {word for literal in literals for word in literal.words}
    lines: list[str] = []
    for coloured in _blocks(stream):
        text = _COLOUR.sub(b"", coloured)
        block = _Block(text.translate(_FOLD), words)
        kept: set[tuple[int, int]] = set()
        for index, rule in enumerate(rules):
            spans = sorted(set(block.spans(rule)))[: room[index]] if room[index] else []
            room[index] -= len(spans)
            kept.update(spans)
        lines += [text[start:end].decode(errors="replace") for start, end in sorted(kept)]
    return list(dict.fromkeys(lines))


def _require_text(path: Path, head: bytes) -> None:
    """Otherwise nothing would match, which reads as a log without a known fault."""
    if head.startswith(_ARCHIVES):
        raise StepError("log-unreadable", f"{path} is compressed.", "Unpack it, and name the text file that it holds.")
    for encoding, start in _WIDE:
        if re.match(start, head):
            fix = f"Convert it with iconv -f {encoding} -t UTF-8."
            raise StepError("log-unreadable", f"{path} is {encoding} text, and logs are read as UTF-8.", fix)
    if len(head) < _HEAD and not head.replace(codecs.BOM_UTF8, b"").strip():
        raise StepError("log-unreadable", f"{path} is empty.", "Capture the job's stderr too, with 2>&1.")


def excerpt_of_file(path: Path, rules: list[Rule]) -> list[str]:
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise StepError(
                "log-unreadable", f"{path} is not a regular file.", "Name the file that holds the job's output."
            )
        if status.st_size > MAX_LOG_BYTES:
            cause = f"{path} has {status.st_size} bytes; the limit is {MAX_LOG_BYTES >> 30} GiB."
            raise StepError(
                "log-too-large",
                cause,
                "Copy the part around the failure to a smaller file, for example with tail -c 200M.",
            )
        with path.open("rb") as stream:
            _require_text(path, stream.read(_HEAD))
            stream.seek(0)
            return excerpt(stream, rules)
    except OSError as error:
        cause = f"{path} cannot be read: {error.strerror}."
        raise StepError("log-unreadable", cause, "Check the path. For another user's log, add --become.") from error
