"""Positions, games and reference rows for tests."""

import csv
from dataclasses import replace
from pathlib import Path

from aces_up import Deal, Deck, GameState, PlayPile, new_game, reduce
from aces_up.core.cards import CARD_NAMED, CARDS
from aces_up.core.moves import MOVE_NAMED
from aces_up.core.position import Position
from aces_up.core.record import Record
from aces_up.core.rules import CLASSIC
from aces_up.storage.game import SavedGame

DATA = Path(__file__).parents[1] / "data"


def rows(name):
    with (DATA / name).open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def cards(text):
    return tuple(CARD_NAMED[name] for name in text.split())


def moves(text):
    return tuple(MOVE_NAMED[name] for name in text.split())


def table(piles, stock="", rules=CLASSIC):
    """A position from piles written bottom to top, as in "2C AS | 7H | | KD"."""
    return Position(rules, tuple(cards(pile) for pile in piles.split("|")), cards(stock))


def by_thumb(deal, rules=CLASSIC):
    """A whole game, in which the leftmost card that can uncover another always takes the leftmost gap."""
    state = new_game(deal, rules)
    while not (position := state.position).is_over:
        piles = position.beaten or position.uncovering
        state = reduce(state, PlayPile(piles[0]) if piles else Deal())
    return state.record


def up_to(record, count):
    return replace(record, moves=record.moves[:count])


# Deal 24 begins 4♣ 5♥ Q♣ 5♦.
WIN = Record(
    Deck.numbered(24),
    moves=moves(
        "x1 d x2 x2 1-2 3-1 d x4 x4 d x3 x3 x4 x4 1-4 x1 d x1 x2 x3 x4 d x1 x2 x3 d x1 x3 x3 x4 1-3 2-1 "
        "d x4 x4 x4 1-4 x4 1-4 2-1 x1 4-1 2-4 d x2 x3 x4 x4 1-4 d d x1 x4 x4 x4 1-4 d x1 x2 x4 x4 1-4 2-1 "
        "x2 x1 2-1 x2 1-2 3-1 d x3 x3 x1 x1 2-1 x3 x1 3-1 x2 4-2"
    ),
)
LOSS = by_thumb(1)  # a deal that cannot be won; its best score is 44
IN_ORDER = Deck(CARDS)  # 2C 2D 2H 2S 3C...: nothing is ever beaten, and the piles grow to 13


def saved(record, **facts):
    """A record as a game that the player has played."""
    state = GameState.replaying(record)
    return SavedGame(state, **facts).at(state, moved=True)
