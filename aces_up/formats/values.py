"""What the values of `rules`, `deal`, `deck` and `moves` mean, in a record or in JSON."""

import re

from aces_up.core.deals import Deck
from aces_up.core.errors import BadDealNumber, IllegalMove, UnknownRules
from aces_up.core.moves import MOVE_NAMED, Move
from aces_up.core.record import Record
from aces_up.core.rules import CLASSIC, RULE_SETS, Rules
from aces_up.formats import errors
from aces_up.formats.cards import deck_of, is_in_full, is_title, spellings
from aces_up.formats.text import words

KEYS = ("rules", "deal", "deck", "moves")
LOOKALIKES = str.maketrans("×‐‑‒–—−_", "x-------")

_ARROW = re.compile(r"(\d|\br) *(?:->|[-–→]) *(\d|r\b)", re.IGNORECASE)

Value = list[tuple[int, str]]  # the lines of a value, each with its number


def record_of(values: dict[str, Value]) -> Record:
    """The record that the values spell, if all its moves are legal."""
    rules, deck, moves = rules_in(values), deck_in(values), moves_in(values)
    record = Record(deck, rules, tuple(move for _, move in moves))
    try:
        record.positions()
    except IllegalMove as error:
        error.line = moves[error.number - 1][0]
        raise
    return record


def could_begin(key: str, text: str) -> bool:
    """Whether the text looks like the start of a value for this key."""
    match key:
        case "rules":
            return _rules_name(words(text)) in RULE_SETS
        case "deal":
            return "".join(words(text)).lower().removeprefix("ms")[:1].isdigit()
        case "deck":
            return is_in_full(spelt := spellings(text)) or not is_title(spelt)
    return move_spelt(move_words(text)[0]) is not None


def rules_in(values: dict[str, Value]) -> Rules:
    spelt = [word for _, text in values.get("rules", []) for word in words(text)]
    if (name := _rules_name(spelt)) not in RULE_SETS:
        raise UnknownRules(" ".join(spelt), line=values["rules"][0][0])
    return RULE_SETS[name]


def _rules_name(spelt: list[str]) -> str:
    return "-".join(spelt).lower().translate(LOOKALIKES) or CLASSIC.name


def deck_in(values: dict[str, Value]) -> Deck:
    listed = None
    if cards := values.get("deck"):
        listed = deck_of(((line, word) for line, text in cards for word in spellings(text)), cards[0][0])
    if "deal" not in values:
        if listed is None:
            raise errors.NoDeal
        return listed
    numbered = _numbered(values["deal"])
    if listed and listed.cards != numbered.cards:
        raise errors.DealAndDeckDiffer(line=values["deal"][0][0])
    return numbered


def _numbered(value: Value) -> Deck:
    (line, first), *more = value
    first = re.sub(r"^\W*#\s*(?=\d|ms)", "", first, flags=re.IGNORECASE)  # `#24` is a number, not a comment
    # Digits on a second line could be moves that lack their key, so a number has to stay on one line.
    parts = [" ".join(found) for text in (first, *(text for _, text in more)) if (found := words(text))]
    try:
        return Deck.numbered(" / ".join(parts))
    except BadDealNumber as error:
        error.line = line
        raise


def moves_in(values: dict[str, Value]) -> list[tuple[int, Move]]:
    """Each move, with its line."""
    moves: list[tuple[int, Move]] = []
    for line, text in values.get("moves", []):
        for word in move_words(text):
            if (move := move_spelt(word)) is None:
                raise errors.UnknownMove(len(moves) + 1, word, line=line)
            moves.append((line, move))
    return moves


def move_words(text: str) -> list[str]:
    """The words of a text, with `3 -> 1` as one."""
    return words(_ARROW.sub(r"\1-\2", text))


def move_spelt(word: str) -> Move | None:
    return MOVE_NAMED.get(word) or MOVE_NAMED.get(word.lower().translate(LOOKALIKES).rstrip("."))
