"""Turns boards into the network's inputs. A card is described by how hard it is to discard, not by rank.

A 9♥ with one higher heart left is as hard to discard as a king. So a card's features say where the remaining
cards of its suit are, and what lies on it. Nothing here depends on the order of the piles or the suits.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from aces_up.analysis.fast.piles import Piles
from aces_up.core.cards import ACE
from aces_up.core.position import ROWS

Array = NDArray[Any]

_STOCK, _GONE = 4, 5  # the places of a card that is not in pile 0 to 3
_BEYOND_ANY_DEPTH = np.int8(ROWS)  # a depth greater than any real one, which stands for "no such card"
_RANKS = np.arange(2, ACE + 1, dtype=np.int8)[:, None]


class Features(NamedTuple):
    """The network's inputs for a batch of boards: matrices of 0s and 1s, and where each card belongs."""

    cards: Array  # a row for each card on the boards
    piles: Array  # four rows for each board
    suits: Array  # four rows for each board
    boards: Array  # a row for each board
    board_of: Array  # for each card, the index of its board; in rising order
    pile_of: Array
    suit_of: Array


def unseen_flags(stocks: Array) -> Array:
    """Converts each board's stock from card codes to the `unseen` flags of `extract_features`."""
    flags = np.zeros((len(stocks), 64), bool)
    flags[np.arange(len(stocks))[:, None], stocks] = True
    return flags


def extract_features(boards: Sequence[Piles], unseen: Array) -> Features:
    """The features of a batch. `unseen` has 64 flags for each board, set at the card codes in its stock."""
    count = len(boards)
    piles = [pile for board in boards for pile in board]
    sizes = np.fromiter(map(len, piles), np.intp, len(piles))
    # The arrays below have one entry for each card on the boards. A card's `height` counts the cards under
    # it, and its `depth` the cards on top of it.
    code = np.frombuffer(b"".join(piles), np.int8)
    pile_index = np.repeat(np.arange(len(piles)), sizes)
    board = pile_index >> 2
    pile = (pile_index & 3).astype(np.int8)
    suit = code >> 4
    rank = code & 15

    bottom = (np.cumsum(sizes) - sizes)[pile_index]
    height = np.arange(len(code)) - bottom
    depth = sizes[pile_index] - 1 - height
    aces_before = np.concatenate([[0], np.cumsum(rank == ACE)])
    aces_below = aces_before[:-1] - aces_before[bottom]
    aces_above = aces_before[bottom + sizes[pile_index]] - aces_before[1:]

    def of_same_suit(on_board: Array, elsewhere: Array) -> Array:
        """For each card on the board, a column with a fact about each of the 13 cards of its suit."""
        by_code = elsewhere.astype(np.int8)
        by_code[board, code] = on_board
        columns: Array = by_code.reshape(-1, 16).T[2 : ACE + 1].take(4 * board + suit, axis=1)
        return columns

    # These have a row for each of the 13 ranks, and describe the cards of each card's own suit.
    place = of_same_suit(pile, np.where(unseen, _STOCK, _GONE))
    their_depth = of_same_suit(depth, np.zeros_like(unseen))
    their_aces_above = of_same_suit(aces_above, np.zeros_like(unseen))
    higher = rank < _RANKS
    lower = rank > _RANKS
    in_stock = place == _STOCK
    in_other_pile = (place < _STOCK) & (place != pile)
    deeper = their_depth > depth.astype(np.int8)
    below = (place == pile) & deeper
    above = (place == pile) & ~deeper
    beaters = _count_flags_by_column(higher & (place != _GONE))

    def minimum(counts: Array, among: Array) -> Array:
        """For each card, the least count among the cards of its suit that `among` marks, or else 13."""
        lowest: Array = np.maximum(counts, ~among * _BEYOND_ANY_DEPTH).min(axis=0)
        return lowest

    def neighbour(step: int, exists: Array) -> list[tuple[Array, int]]:
        """The features of the card directly below (`step` 1) or directly above (-1) each card."""
        same_suit = exists & (np.roll(suit, step) == suit)
        is_higher = np.roll(rank, step) > rank
        return [(same_suit & is_higher, 1), (same_suit & ~is_higher, 1), (exists * np.roll(beaters, step), 3)]

    stock = unseen.reshape(-1, 16).T  # a column for each suit of each board
    suit_in_stock = _count_flags_by_column(stock)
    rows_left = suit_in_stock.reshape(count, 4).sum(axis=1) // 4
    sizes_by_board = sizes.reshape(count, 4)
    on_board = sizes_by_board.sum(axis=1)
    shortest = np.sort(sizes_by_board, axis=1)
    shortest_other = np.where(sizes[pile_index] == shortest[board, 0], shortest[board, 1], shortest[board, 0])

    # Each pair is a count and the highest value of it that the network can tell apart.
    return Features(
        cards=_thermometer_code(
            (beaters, 8),
            (_count_flags_by_column(higher & in_stock), 7),
            (_count_flags_by_column(higher & in_other_pile), 3),
            (_count_flags_by_column(higher & below), 2),
            (_count_flags_by_column(higher & above), 2),
            (_count_flags_by_column(lower & in_stock), 8),
            (_count_flags_by_column(lower & in_other_pile), 3),
            (_count_flags_by_column(lower & below), 3),
            (_count_flags_by_column(lower & above), 2),
            (minimum(their_depth, higher & in_other_pile), 6),
            (minimum(their_depth, lower & in_other_pile), 4),
            (minimum(their_aces_above, higher & in_other_pile), 2),
            (in_stock[-1], 1),  # whether the ace of the card's suit is in the stock
            (in_other_pile[-1], 1),
            (depth, 7),
            (height, 6),
            (aces_above, 2),
            (aces_below, 2),
            *neighbour(1, height > 0),
            *neighbour(-1, depth > 0),
            (shortest_other, 4),
            (rows_left[board], 11),
        ),
        piles=_thermometer_code((sizes, 10), (rows_left.repeat(4), 11)),
        suits=_thermometer_code((suit_in_stock, 12), (stock[ACE], 1), (rows_left.repeat(4), 11)),
        boards=_thermometer_code((on_board, 24), (rows_left, 11)),
        board_of=board,
        pile_of=pile,
        suit_of=suit,
    )


def _count_flags_by_column(flags: Array) -> Array:
    """How many flags are set in each column."""
    counts: Array = flags.view(np.int8).sum(axis=0, dtype=np.int8)
    return counts


def _thermometer_code(*counts: tuple[Array, int]) -> Array:
    """Encodes each (count, cap) as flags for "at least 1", "at least 2" and so on, up to the cap.

    Similar counts then give similar inputs. The first flag is always set, and serves as the layer's bias.
    """
    values = np.array([values for values, _ in counts], np.int8)
    source = [0] + [index for index, (_, cap) in enumerate(counts) for _ in range(cap)]
    at_least = [0] + [step for _, cap in counts for step in range(1, cap + 1)]
    flags: Array = values[source] >= np.array(at_least, np.int8)[:, None]
    return flags.T
