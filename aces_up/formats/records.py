"""Reads records. Each is checked whole before anything uses it."""

import io
import json
import re
from collections import deque
from collections.abc import Iterator
from typing import Any, BinaryIO, NamedTuple

from aces_up.core import errors
from aces_up.core.deals import Deck
from aces_up.core.moves import MOVE_NAMED, Move
from aces_up.core.record import Record
from aces_up.core.rules import CLASSIC, RULE_SETS, Rules
from aces_up.formats.decks import deck_of, is_title
from aces_up.formats.text import MEGABYTE, lines, plain, words

MOST_MEGABYTES = 1
MOST_MOVES = 10_000
KEYS = ("rules", "deal", "deck", "moves")

_KEY = re.compile(r"""[^\w#]*([a-z]+)["'‘’“”*]*(?:\s*([:=])| *[,;\t])""", re.IGNORECASE)
_RULES_IN_TITLE = re.compile(
    rf"\W*(r\w*( set)?\W+|[\w. ]+[:=]\W*)(?P<name>{'|'.join(RULE_SETS).replace('-', '[- ]')})\W*"
    r"|\W*(rule|rule ?set)\s*[:=]\s*\S+",
    re.IGNORECASE,
)
_MOVES_IN_TITLE = re.compile(r"\bm[oves]{3,5}\b\W*(.+)", re.IGNORECASE)
_FILL = re.compile(r"(\d) *(?:->|[-–→]) *(\d)")
_LOOKALIKES = str.maketrans("×‐‑‒–—−_", "x-------")

Value = list[tuple[int, str]]  # the lines of a value, each with its number


class Entry(NamedTuple):
    line: int  # where it begins
    record: Record | errors.BadInput
    json: dict[str, Any] | None = None  # the whole object, if the entry is JSON


def read_entries(file: BinaryIO) -> Iterator[Entry]:
    """Each entry in a file, good or bad. Only a file that is not text raises."""
    group: Value = []
    for number, line, _ in lines(file):
        if line.startswith(("{", "rules:")) and group:
            yield _entry(group)
            group = []
        if group or words(line):
            group.append((number, line))
    if group:
        yield _entry(group)


def _entry(group: Value) -> Entry:
    text, found = "\n".join(line for _, line in group), None
    try:
        if text.startswith("{"):
            found = json.loads(text)
            text = found["record"]
        return Entry(group[0][0], read_record(io.BytesIO(text.encode())), found)
    except errors.BadInput as error:
        return Entry(group[0][0], error, found)
    except (ValueError, KeyError):
        return Entry(group[0][0], errors.NoDeal(), found)


def read_records(file: BinaryIO) -> Iterator[Record]:
    """Each record in a file. After a record's moves, another `rules:` begins the next record."""
    values: dict[str, Value] = {}
    value: Value | None = None
    title, start = _Title(), 0
    for number, line, size in lines(file):
        if size - start > MOST_MEGABYTES * MEGABYTE:
            raise errors.TooLarge(MOST_MEGABYTES)
        if value is None and title.takes(plain(line), number):
            continue
        key, rest = _split(plain(line), number, in_title=value is None)
        if key == "rules" and {"rules", "moves"} <= values.keys():
            yield _record(title.completed(values))
            values, title, start = {}, _Title(), size
        if key in values:
            raise errors.RepeatedKey(key, line=number)
        if key:
            value = values[key] = [(number, rest)]
        elif value is None:
            raise errors.NoDeal(line=number)
        elif words(rest):
            value.append((number, rest))
    yield _record(title.completed(values))


def read_record(file: BinaryIO) -> Record:
    """The record in a file, or the last one if it holds several."""
    return deque(read_records(file), maxlen=1)[0]


class _Title:
    """The lines above the first key.

    `Deal: my best game` may be a title or a bad value, and `move: x1` a title or a misspelt key. Such a line
    is a title if the record gives that key properly. If not, passing over it would misread the game.
    """

    def __init__(self) -> None:
        self._odd_values: dict[str, Value] = {}
        self._odd_keys: dict[str, errors.UnknownKey] = {}

    def takes(self, line: str, number: int) -> bool:
        key, rest = _split(line, number, in_title=True)
        if key:
            # One word after a colon is a value, however bad.
            is_odd = len(words(rest)) > (":" in line or "=" in line) and not _could_begin(key, rest)
            if is_odd:
                self._odd_values.setdefault(key, [(number, rest)])
            return is_odd
        bare = line.partition("#")[0].strip()
        rules, moves = _RULES_IN_TITLE.fullmatch(bare.translate(_LOOKALIKES)), _MOVES_IN_TITLE.search(bare)
        if rules and (rules["name"] or "").lower() != CLASSIC.name:
            self._odd_keys.setdefault("rules", errors.UnknownKey(bare, line=number))
        if moves and words(moves[1]) and all(map(_move_spelt, words(moves[1]))):
            self._odd_keys.setdefault("moves", errors.UnknownKey(bare, line=number))
        return is_title(words(line))

    def completed(self, values: dict[str, Value]) -> dict[str, Value]:
        given = {*values, "deal", "deck"} if values.keys() & {"deal", "deck"} else set(values)
        for key, error in self._odd_keys.items():
            if key not in given:
                raise error
        return values | {key: value for key, value in self._odd_values.items() if key not in given}


def _could_begin(key: str, text: str) -> bool:
    spelt = words(_FILL.sub(r"\1-\2", text))
    return {
        "rules": _rules_name(spelt) in RULE_SETS,
        "deal": "".join(spelt).lower().removeprefix("ms")[:1].isdigit(),
        "deck": not is_title(spelt),
        "moves": _move_spelt(spelt[0]) is not None,
    }[key]


def _split(line: str, number: int, in_title: bool) -> tuple[str, str]:
    """The key that a line begins with, if any, and the rest of the line."""
    match = _KEY.match(line)
    if match and match[1].lower() in KEYS:
        return match[1].lower(), line[match.end() :]
    if match and match[2] and not in_title:
        raise errors.UnknownKey(match[1], line=number)
    return "", line


def _record(values: dict[str, Value]) -> Record:
    spelt = _words([(number, _FILL.sub(r"\1-\2", line)) for number, line in values.get("moves", [])])
    rules = _rules(values["rules"]) if "rules" in values else CLASSIC
    record = Record(_deck(values), rules, _moves(spelt))
    try:
        record.positions()
    except errors.IllegalMove as error:
        error.line = spelt[error.number - 1][0]
        raise
    return record


def _words(value: Value) -> Value:
    return [(number, word) for number, line in value for word in words(line)]


def _rules_name(spelt: list[str]) -> str:
    return "-".join(spelt).lower().translate(_LOOKALIKES) or CLASSIC.name


def _rules(value: Value) -> Rules:
    spelt = [word for _, word in _words(value)]
    if (name := _rules_name(spelt)) not in RULE_SETS:
        raise errors.UnknownRules(" ".join(spelt), line=value[0][0])
    return RULE_SETS[name]


def _deck(values: dict[str, Value]) -> Deck:
    listed = deck_of(_words(values["deck"]), values["deck"][0][0]) if "deck" in values else None
    if "deal" not in values:
        if listed is None:
            raise errors.NoDeal
        return listed
    (line, first), *more = values["deal"]
    first = re.sub(r"^\W*#\s*(?=\d|ms)", "", first, flags=re.IGNORECASE)  # `#24` is a number, not a comment
    # Digits on a second line could be moves that lack their key, so a number has to stay on one line.
    parts = [" ".join(found) for text in (first, *(text for _, text in more)) if (found := words(text))]
    try:
        numbered = Deck.numbered(" / ".join(parts))
    except errors.BadDealNumber as error:
        error.line = line
        raise
    if listed and listed.cards != numbered.cards:
        raise errors.DealAndDeckDiffer(line=line)
    return numbered


def _move_spelt(word: str) -> Move | None:
    return MOVE_NAMED.get(word.lower().translate(_LOOKALIKES).rstrip("."))


def _moves(spelt: Value) -> tuple[Move, ...]:
    if len(spelt) > MOST_MOVES:
        raise errors.TooManyMoves(MOST_MOVES, line=spelt[MOST_MOVES][0])
    moves = []
    for number, (line, word) in enumerate(spelt, 1):
        move = _move_spelt(word)
        if move is None:
            raise errors.UnknownMove(number, word, line=line)
        moves.append(move)
    return tuple(moves)
