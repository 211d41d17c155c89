"""A game, a puzzle or a day's five as one word. docs/internals/codes.md describes the format.

Players keep codes in their chats, so a code that a release has made must mean the same for ever.
"""

import re
import zlib
from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from aces_up.core.cards import RANKS, Card, Suit
from aces_up.core.deals import Deck
from aces_up.core.moves import PILES, Deal, Discard, Fill, FromReserve, Move, ToReserve
from aces_up.core.position import Position
from aces_up.core.record import MAX_MOVES, Record
from aces_up.core.rules import Rules
from aces_up.formats.packing import DIGITS, Choice, one_of, pack, to_digits


class SentGame(NamedTuple):
    record: Record
    day: date | None = None  # if it is that day's daily deal


class SentPuzzle(NamedTuple):
    record: Record  # the game up to the puzzle


class SentFive(NamedTuple):
    rules: Rules
    day: date


Sent = SentGame | SentPuzzle | SentFive

PREFIX = "aces1"  # The digit is the version of the format.
CODE = re.compile(r"(?<![0-9a-z])aces[0-9][0-9a-z]{8,}", re.IGNORECASE)  # of any version, whole or not

# Codes hold places in these lists, so a new name goes at the end.
KINDS = ("game", "daily", "puzzle", "five")
RULE_NAMES = ("classic", "relaxed", "open-gaps", "aces-only", "firing-squad")
DEAL_FORMS = ("", "ms", "deck")
PLACES_IN_A_LIST = 16

FIRST_DAY = date(2000, 1, 1)
DAYS = 2**17
MOST_DIGITS = 20
MOVE_COUNTS = 2**15
SORTED_CARDS = tuple(Card(rank, Suit(suit)) for rank in RANKS for suit in "CDHS")
# The heavier a move, the fewer characters it takes.
_WEIGHTS = {Discard: 24, Deal: 4, Fill: 2, FromReserve: 6, ToReserve: 1}

CHECK_LENGTH = 7


def code_of(sent: Sent) -> str | None:
    """The code, or None for a game of more than `MAX_MOVES` moves."""
    if not isinstance(sent, SentFive) and len(sent.record.moves) > MAX_MOVES:
        return None
    body = PREFIX + to_digits(pack(list(_choices_of(sent))))
    return body + check_of(body)


def check_of(body: str) -> str:
    return to_digits(zlib.crc32(body.encode())).rjust(CHECK_LENGTH, DIGITS[0])


def _choices_of(sent: Sent) -> Iterator[Choice]:
    match sent:
        case SentFive(rules, day):
            kind = "five"
        case SentPuzzle(record):
            kind, rules, day = "puzzle", record.rules, None
        case SentGame(record, day):
            kind, rules = "daily" if day else "game", record.rules
    yield one_of(PLACES_IN_A_LIST, KINDS.index(kind))
    yield one_of(PLACES_IN_A_LIST, RULE_NAMES.index(rules.name))
    if day:
        yield one_of(DAYS, (day - FIRST_DAY).days)
    if not isinstance(sent, SentFive):
        yield from _choices_of_deck(sent.record.deck)
        yield from _choices_of_moves(sent.record)


def _choices_of_deck(deck: Deck) -> Iterator[Choice]:
    if deck.number:
        digits = deck.number.removeprefix("ms")
        yield one_of(PLACES_IN_A_LIST, DEAL_FORMS.index(deck.number.removesuffix(digits)))
        yield one_of(MOST_DIGITS, len(digits) - 1)
        yield one_of(10 ** len(digits), int(digits))
        return
    yield one_of(PLACES_IN_A_LIST, DEAL_FORMS.index("deck"))
    left = list(SORTED_CARDS)
    for card in deck.cards:
        yield one_of(len(left), left.index(card))
        left.remove(card)


def _choices_of_moves(record: Record) -> Iterator[Choice]:
    yield one_of(MOVE_COUNTS, len(record.moves))
    for position, move in zip(record.positions(), record.moves, strict=False):
        candidates, weights = candidate_moves(position)
        index = candidates.index(move)
        yield Choice(sum(weights[:index]), weights[index], sum(weights))


def candidate_moves(position: Position) -> tuple[list[Move], list[int]]:
    """The moves among which a code chooses, and their weights.

    They include all the legal moves. `legal_moves` would be slower, and its order is free to change.
    """
    moves: list[Move] = [Discard(pile) for pile in position.beaten]
    if not (moves and position.rules.must_discard):
        gaps = position.gaps
        piles = [pile for pile in PILES if pile not in gaps]
        if position.stock:
            moves.append(Deal())
        moves += [Fill(pile, gap) for pile in piles for gap in gaps]
        if position.reserve:
            moves += map(FromReserve, gaps)
        elif position.rules.reserve:
            moves += map(ToReserve, piles)
    return moves, [_WEIGHTS[type(move)] for move in moves]
