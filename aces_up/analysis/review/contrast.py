"""Says why one end of a row is better than another, when no habit explains it.

A fact can be true of two boards and still not be the cause. So this gives only those that a player gains by
following, as `tests/benchmarks/reasons.py` measures.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from aces_up.analysis.review.ways import Way
from aces_up.core.cards import Card
from aces_up.core.position import Cards, Position
from aces_up.model.game_kind import GameKind

_ORDERS_OF_LAST_FOUR = math.factorial(4)


@dataclass(frozen=True, slots=True)
class MoreDiscards:
    """Only the better way discards `cards`, and only the other discards `instead`, which are fewer."""

    cards: Cards
    instead: Cards


@dataclass(frozen=True, slots=True)
class FreesFromAces:
    """The better way discards as many, and leaves fewer under aces. Only the other leaves `cards` there."""

    cards: Cards


@dataclass(frozen=True, slots=True)
class WinsMoreOrders:
    """Of the 24 orders of the last four cards, the better way wins `count`, and the other `instead`."""

    count: int
    instead: int


@dataclass(frozen=True, slots=True)
class ScoresMoreOverOrders:
    """The better way wins no more orders of the last four cards, but it scores more over all of them."""


@dataclass(frozen=True, slots=True)
class CoachPrefers:
    """No simple fact is known to be the cause; only the coach's estimate favours the better way."""


Contrast = MoreDiscards | FreesFromAces | WinsMoreOrders | ScoresMoreOverOrders | CoachPrefers


def contrast(better_way: Way, other_way: Way) -> Contrast:
    """The most important fact in favour of the better of two ways through the same row."""
    better, other = better_way.end, other_way.end
    gone = cards_in_play(other) - cards_in_play(better)
    kept = cards_in_play(better) - cards_in_play(other)
    if len(gone) > len(kept):
        return MoreDiscards(_highest_first(gone), _highest_first(kept))
    if better.rows_left == 1:  # The coach has counted, so the cause is known.
        count, instead = (round(way.chance * _ORDERS_OF_LAST_FOUR) for way in (better_way, other_way))
        return WinsMoreOrders(count, instead) if count > instead else ScoresMoreOverOrders()
    breaks_tie = len(gone) == len(kept) and GameKind.of(better.rules) is GameKind.CLASSIC
    if breaks_tie and len(under_aces(better)) < len(under_aces(other)):
        return FreesFromAces(_highest_first(under_aces(other) - under_aces(better)))
    return CoachPrefers()


def under_aces(position: Position) -> set[Card]:
    """The cards that lie under an ace. Only moving the ace away can uncover them."""
    return {
        below for pile in position.piles for at, card in enumerate(pile) if card.is_ace for below in pile[:at]
    }


def cards_in_play(position: Position) -> set[Card]:
    """The cards on the piles and in the reserve."""
    return {card for pile in (*position.piles, [position.reserve]) for card in pile if card}


def _highest_first(cards: Iterable[Card]) -> Cards:
    return tuple(sorted(cards, reverse=True))
