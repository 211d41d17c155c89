"""Parses the values of the keys `rules`, `deal`, `deck` and `moves`, in a record or in JSON."""

import re

from aces_up.core.deals import Deck
from aces_up.core.errors import BadDealNumber, IllegalMove, UnknownRules
from aces_up.core.moves import MOVE_NAMED, Move
from aces_up.core.record import Record
from aces_up.core.rules import CLASSIC, RULE_SETS, Rules
from aces_up.formats import errors
from aces_up.formats.cards import card_words, deck_of, has_mostly_full_names, is_title
from aces_up.formats.text import words

KEYS = ("rules", "deal", "deck", "moves")
# Replaces characters that editors and people put in place of `x` and `-`.
LOOKALIKES = str.maketrans("×‐‑‒–—−_", "x-------")

_ARROW = re.compile(r"(\d|\br) *(?:->|[-–→]) *(\d|r\b)", re.IGNORECASE)

ValueLines = list[tuple[int, str]]  # the lines of a value, each with its number


def record_of(values: dict[str, ValueLines]) -> Record:
    """The record that the values describe. Raises `BadInput` if a value is bad or a move is illegal."""
    rules = parse_rules(values)
    deck = parse_deck(values)
    moves = parse_moves(values)
    record = Record(deck, rules, tuple(move for _, move in moves))
    try:
        record.positions()
    except IllegalMove as error:
        error.line = moves[error.number - 1][0]
        raise
    return record


def could_begin_value(key: str, text: str) -> bool:
    """Whether the text looks like the start of a value for this key."""
    match key:
        case "rules":
            return _rules_name(words(text)) in RULE_SETS
        case "deal":
            return "".join(words(text)).lower().removeprefix("ms")[:1].isdigit()
        case "deck":
            tokens = card_words(text)
            return has_mostly_full_names(tokens) or not is_title(tokens)
    return parse_move(move_words(text)[0]) is not None


def parse_rules(values: dict[str, ValueLines]) -> Rules:
    tokens = [word for _, text in values.get("rules", []) for word in words(text)]
    name = _rules_name(tokens)
    if name not in RULE_SETS:
        raise UnknownRules(" ".join(tokens), line=values["rules"][0][0])
    return RULE_SETS[name]


def _rules_name(tokens: list[str]) -> str:
    return "-".join(tokens).lower().translate(LOOKALIKES) or CLASSIC.name


def parse_deck(values: dict[str, ValueLines]) -> Deck:
    listed = None
    if cards := values.get("deck"):
        listed = deck_of(((line, word) for line, text in cards for word in card_words(text)), cards[0][0])
    if "deal" not in values:
        if listed is None:
            raise errors.NoDeal
        return listed
    numbered = _numbered_deck(values["deal"])
    if listed and listed.cards != numbered.cards:
        raise errors.DealAndDeckDiffer(line=values["deal"][0][0])
    return numbered


def _numbered_deck(value: ValueLines) -> Deck:
    (line, first), *more = value
    first = re.sub(r"^\W*#\s*(?=\d|ms)", "", first, flags=re.IGNORECASE)  # `#24` is a number, not a comment
    # Digits on a second line could be moves whose key is missing, so the number must be on one line. Joining
    # the lines with " / " makes a number of several lines invalid.
    texts = [first, *(text for _, text in more)]
    parts = [" ".join(words(text)) for text in texts if words(text)]
    try:
        return Deck.numbered(" / ".join(parts))
    except BadDealNumber as error:
        error.line = line
        raise


def parse_moves(values: dict[str, ValueLines]) -> list[tuple[int, Move]]:
    """Each move, with its line."""
    moves: list[tuple[int, Move]] = []
    for line, text in values.get("moves", []):
        for word in move_words(text):
            if (move := parse_move(word)) is None:
                raise errors.UnknownMove(len(moves) + 1, word, line=line)
            moves.append((line, move))
    return moves


def move_words(text: str) -> list[str]:
    """The words of a text, with `3 -> 1` as one."""
    return words(_ARROW.sub(r"\1-\2", text))


def parse_move(word: str) -> Move | None:
    """The move that this word names, or None."""
    return MOVE_NAMED.get(word) or MOVE_NAMED.get(word.lower().translate(LOOKALIKES).rstrip("."))
