"""Positions, games and reference rows for tests."""

import csv
from pathlib import Path

from aces_up.core.cards import CARD_NAMED
from aces_up.core.moves import MOVE_NAMED
from aces_up.core.position import Position
from aces_up.core.rules import CLASSIC

DATA = Path(__file__).parent / "data"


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
