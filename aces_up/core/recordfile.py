"""Reads records. Each is checked whole before anything uses it."""

import re
from collections import deque
from collections.abc import Iterator
from typing import BinaryIO

from aces_up.core import errors
from aces_up.core.deals import Deck
from aces_up.core.deckfile import deck_of, is_title
from aces_up.core.moves import MOVE_NAMED, Move
from aces_up.core.record import Record
from aces_up.core.rules import CLASSIC, RULE_SETS, Rules
from aces_up.core.text import MEGABYTE, lines, plain, words

MOST_MEGABYTES = 1
MOST_MOVES = 10_000
KEYS = ("rules", "deal", "deck", "moves")

_KEY = re.compile(r"""[^\w#]*([a-z]+)["'‘’“”*]* *([:=,;\t])""", re.IGNORECASE)
# `rule: relaxed` or `Rule set relaxed` must not pass for a title, or the game would be misread as classic.
_MEANT_AS_RULES = re.compile(
    rf"\W*(r\w*( set)?\W+|[\w ]+[:=]\W*)({'|'.join(RULE_SETS).replace('-', '[- ]')})\W*", re.IGNORECASE
)
_FILL = re.compile(r"(\d) *(?:->|[-–→]) *(\d)")
_LOOKALIKES = str.maketrans("×‐‑‒–—−_", "x-------")

Value = list[tuple[int, str]]  # the lines of a value, each with its number


def read_records(file: BinaryIO) -> Iterator[Record]:
    """Each record in a file. After a record's moves, another `rules:` begins the next record."""
    values: dict[str, Value] = {}
    value: Value | None = None
    start = 0
    for number, line, size in lines(file):
        if size - start > MOST_MEGABYTES * MEGABYTE:
            raise errors.TooLarge(MOST_MEGABYTES)
        key, rest = _split(plain(line), number, in_title=value is None)
        if key == "rules" and {"rules", "moves"} <= values.keys():
            yield _record(values)
            values, start = {}, size
        if key in values:
            raise errors.RepeatedKey(key, line=number)
        if key:
            value = values[key] = [(number, rest)]
        elif value is not None and words(rest):
            value.append((number, rest))
        elif value is None and not is_title(words(rest)):
            raise errors.NoDeal(line=number)
    yield _record(values)


def read_record(file: BinaryIO) -> Record:
    """The record in a file, or the last one if it holds several."""
    return deque(read_records(file), maxlen=1)[0]


def _split(line: str, number: int, in_title: bool) -> tuple[str, str]:
    """The key that a line begins with, if any, and the rest of the line."""
    match = _KEY.match(line)
    if match and match[1].lower() in KEYS:
        return match[1].lower(), line[match.end() :]
    if match and match[2] in ":=" and not in_title:
        raise errors.UnknownKey(match[1], line=number)
    if in_title and (meant := _MEANT_AS_RULES.fullmatch(line.partition("#")[0].translate(_LOOKALIKES))):
        raise errors.UnknownKey(meant[0].strip(), line=number)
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


def _rules(value: Value) -> Rules:
    text = " ".join(word for _, word in _words(value))
    name = text.lower().translate(_LOOKALIKES).replace(" ", "-") or CLASSIC.name
    if name not in RULE_SETS:
        raise errors.UnknownRules(text, line=value[0][0])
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


def _moves(spelt: Value) -> tuple[Move, ...]:
    if len(spelt) > MOST_MOVES:
        raise errors.TooManyMoves(MOST_MOVES, line=spelt[MOST_MOVES][0])
    moves = []
    for number, (line, word) in enumerate(spelt, 1):
        move = MOVE_NAMED.get(word.lower().translate(_LOOKALIKES).rstrip("."))
        if move is None:
            raise errors.UnknownMove(number, word, line=line)
        moves.append(move)
    return tuple(moves)
