"""How the network sees a table: each card by its fate, not by its name.

A 9♥ with one higher heart left is as hard to discard as a king. So a card is described by where the live
cards of its suit are, and by what lies on it. Nothing here depends on the order of the piles or the suits.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from aces_up.analysis.fast.piles import Piles
from aces_up.core.cards import ACE
from aces_up.core.position import ROWS

Array = NDArray[Any]

_STOCK, _GONE = 4, 5  # where a card can be, besides piles 0 to 3
_FAR = np.int8(ROWS)  # deeper than any card lies
_RANKS = np.arange(2, ACE + 1, dtype=np.int8)[:, None]


class Features(NamedTuple):
    """Rows of 0s and 1s for a batch of tables, and where each card belongs."""

    cards: Array  # a row for each card on the tables
    piles: Array  # four rows for each table
    suits: Array  # four rows for each table
    tables: Array
    table_of: Array  # for each card, in rising order
    pile_of: Array
    suit_of: Array


def unseen_flags(stocks: Array) -> Array:
    """From a row of card codes for each table, the `unseen` that `describe` takes."""
    flags = np.zeros((len(stocks), 64), bool)
    flags[np.arange(len(stocks))[:, None], stocks] = True
    return flags


def describe(tables: Sequence[Piles], unseen: Array) -> Features:
    """`unseen` has a row of 64 flags for each table, true at the code of each card in its stock."""
    count = len(tables)
    piles = [pile for table in tables for pile in table]
    sizes = np.fromiter(map(len, piles), np.intp, len(piles))
    code = np.frombuffer(b"".join(piles), np.int8)
    pile_index = np.repeat(np.arange(len(piles)), sizes)
    table, pile, suit, rank = pile_index >> 2, (pile_index & 3).astype(np.int8), code >> 4, code & 15

    bottom = (np.cumsum(sizes) - sizes)[pile_index]
    height = np.arange(len(code)) - bottom
    depth = sizes[pile_index] - 1 - height
    aces_before = np.concatenate([[0], np.cumsum(rank == ACE)])
    aces_below = aces_before[:-1] - aces_before[bottom]
    aces_above = aces_before[bottom + sizes[pile_index]] - aces_before[1:]

    def of_same_suit(on_table: Array, elsewhere: Array) -> Array:
        """For each card on the table, a column with a fact about each of the 13 cards of its suit."""
        by_code = elsewhere.astype(np.int8)
        by_code[table, code] = on_table
        columns: Array = by_code.reshape(-1, 16).T[2 : ACE + 1].take(4 * table + suit, axis=1)
        return columns

    place = of_same_suit(pile, np.where(unseen, _STOCK, _GONE))
    their_depth = of_same_suit(depth, np.zeros_like(unseen))
    their_aces_above = of_same_suit(aces_above, np.zeros_like(unseen))
    higher, lower = rank < _RANKS, rank > _RANKS
    coming, beside = place == _STOCK, (place < _STOCK) & (place != pile)
    deeper = their_depth > depth.astype(np.int8)
    below, above = (place == pile) & deeper, (place == pile) & ~deeper
    beaters = _count(higher & (place != _GONE))

    def least(facts: Array, among: Array) -> Array:
        lowest: Array = np.maximum(facts, ~among * _FAR).min(axis=0)
        return lowest

    def neighbour(step: int, exists: Array) -> list[tuple[Array, int]]:
        same_suit = exists & (np.roll(suit, step) == suit)
        is_higher = np.roll(rank, step) > rank
        return [(same_suit & is_higher, 1), (same_suit & ~is_higher, 1), (exists * np.roll(beaters, step), 3)]

    stock = unseen.reshape(-1, 16).T  # a column for each suit of each table
    suit_coming = _count(stock)
    rows_left = suit_coming.reshape(count, 4).sum(axis=1) // 4
    sizes_by_table = sizes.reshape(count, 4)
    on_table, shortest = sizes_by_table.sum(axis=1), np.sort(sizes_by_table, axis=1)
    shortest_other = np.where(sizes[pile_index] == shortest[table, 0], shortest[table, 1], shortest[table, 0])

    return Features(
        cards=_steps(
            (beaters, 8),
            (_count(higher & coming), 7),
            (_count(higher & beside), 3),
            (_count(higher & below), 2),
            (_count(higher & above), 2),
            (_count(lower & coming), 8),
            (_count(lower & beside), 3),
            (_count(lower & below), 3),
            (_count(lower & above), 2),
            (least(their_depth, higher & beside), 6),
            (least(their_depth, lower & beside), 4),
            (least(their_aces_above, higher & beside), 2),
            (coming[-1], 1),  # the ace of its suit
            (beside[-1], 1),
            (depth, 7),
            (height, 6),
            (aces_above, 2),
            (aces_below, 2),
            *neighbour(1, height > 0),
            *neighbour(-1, depth > 0),
            (shortest_other, 4),
            (rows_left[table], 11),
        ),
        piles=_steps((sizes, 10), (rows_left.repeat(4), 11)),
        suits=_steps((suit_coming, 12), (stock[ACE], 1), (rows_left.repeat(4), 11)),
        tables=_steps((on_table, 24), (rows_left, 11)),
        table_of=table,
        pile_of=pile,
        suit_of=suit,
    )


def _count(flags: Array) -> Array:
    counts: Array = flags.view(np.int8).sum(axis=0, dtype=np.int8)
    return counts


def _steps(*counts: tuple[Array, int]) -> Array:
    """Each count as flags for "at least 1", "at least 2" and so on to its cap, so near counts look alike.

    The first flag is always set, and stands in for a bias.
    """
    values = np.array([values for values, _ in counts], np.int8)
    source = [0] + [index for index, (_, cap) in enumerate(counts) for _ in range(cap)]
    at_least = [0] + [step for _, cap in counts for step in range(1, cap + 1)]
    flags: Array = values[source] >= np.array(at_least, np.int8)[:, None]
    return flags.T
