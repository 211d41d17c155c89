"""A fast copy of the rules of Firing Squad. The tests compare it with the core.

A *cell* is one of the four piles or the reserve, stored as bytes. A *shift* moves a top card to an empty
cell.
"""

from collections.abc import Sequence

from aces_up.analysis.fast.piles import CARD_CODE, codes, is_ace
from aces_up.core.cards import CARDS, Card
from aces_up.core.moves import PILES, Discard, Fill, FromReserve, Move, Pile, ToReserve
from aces_up.core.position import WINNING_SCORE, Cards

Cells = tuple[bytes, ...]  # the four piles, each from bottom to top, and then the reserve
Moves = tuple[Move, ...]

# The index of the reserve in `Cells`.
RESERVE = len(PILES)

# The core's move for a discard from each pile, and for each shift (source cell, target cell).
DISCARD = tuple(map(Discard, PILES))
SHIFT: dict[tuple[int, int], Move] = {
    **{(pile, gap): Fill(pile, gap) for pile in PILES for gap in PILES},
    **{(pile, RESERVE): ToReserve(pile) for pile in PILES},
    **{(RESERVE, gap): FromReserve(gap) for gap in PILES},
}

# By a pile's top card: that card's bit, and the bits of the cards that beat it. The key is `pile[-1:]`, so a
# gap needs no special case.
_BIT_BY_TOP_CARD = {b"": 0} | {codes([card]): 1 << CARD_CODE[card] for card in CARDS}
_BEATER_BITS_BY_TOP_CARD = {b"": 0} | {
    codes([card]): sum(1 << CARD_CODE[other] for other in CARDS if other.beats(card)) for card in CARDS
}
# By card code: every card that it does not beat.
_NOT_BEATEN_BY = {CARD_CODE[card]: codes(other for other in CARDS if not card.beats(other)) for card in CARDS}


def cells_of(piles: Sequence[Cards], reserve: Card | None) -> Cells:
    return (*map(codes, piles), codes([reserve] if reserve else []))


def unordered(cells: Cells) -> Cells:
    """The cells with the piles sorted, so that boards that differ only in pile order are equal."""
    return (*sorted(cells[:RESERVE]), cells[RESERVE])


def final_score(cells: Cells) -> int:
    """The score if the game ends on this board."""
    return len(CARDS) - sum(map(len, cells))


def has_gap(cells: Cells) -> bool:
    return not (cells[0] and cells[1] and cells[2] and cells[3])


def has_ace_in_every_pile(cells: Cells) -> bool:
    return all(any(map(is_ace, pile)) for pile in cells[:RESERVE])


def beaten(cells: Cells) -> list[Pile]:
    """The piles whose top card can be discarded."""
    tops = cells[0][-1:], cells[1][-1:], cells[2][-1:], cells[3][-1:]
    showing = (
        _BIT_BY_TOP_CARD[tops[0]]
        | _BIT_BY_TOP_CARD[tops[1]]
        | _BIT_BY_TOP_CARD[tops[2]]
        | _BIT_BY_TOP_CARD[tops[3]]
    )
    return [pile for pile in PILES if showing & _BEATER_BITS_BY_TOP_CARD[tops[pile]]]


def beats_any(card: int, cards: bytes) -> bool:
    """Whether the card beats at least one of `cards`."""
    return bool(cards.translate(None, _NOT_BEATEN_BY[card]))


def is_over(cells: Cells) -> bool:
    """Whether the game ends here, once the stock is empty."""
    stuck = not has_gap(cells) and not beaten(cells)
    return stuck and (bool(cells[RESERVE]) or final_score(cells) == WINNING_SCORE)


def shifts(cells: Cells) -> list[tuple[int, int]]:
    """Each way to move a card from one cell to another, slides included."""
    empty = [cell for cell, cards in enumerate(cells) if not cards]
    return [(source, target) for source, cards in enumerate(cells) if cards for target in empty]


def shifted(cells: Cells, source: int, target: int) -> Cells:
    """The cells after the top card of `source` moves to the empty cell `target`."""
    after = list(cells)
    after[source], after[target] = cells[source][:-1], cells[source][-1:]
    return tuple(after)


def discarded(cells: Cells, pile: Pile) -> Cells:
    """The cells after this pile's top card is discarded."""
    after = list(cells)
    after[pile] = cells[pile][:-1]
    return tuple(after)


def swept(cells: Cells) -> Cells:
    """The cells after every possible discard."""
    while piles := beaten(cells):
        cells = discarded(cells, piles[0])
    return cells


def dealt(cells: Cells, row: bytes) -> Cells:
    """The cells after a deal, before any discard."""
    return cells[0] + row[:1], cells[1] + row[1:2], cells[2] + row[2:3], cells[3] + row[3:4], cells[RESERVE]
