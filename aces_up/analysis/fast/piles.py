"""The four piles as bytes: a fast copy of the rules for players who never slide and discard at once.

The tests hold it to the core.
"""

from collections.abc import Iterable, Sequence

from aces_up.core.cards import ACE, CARDS, Card, Suit
from aces_up.core.moves import PILES, Move, Pile
from aces_up.core.position import Cards, Position
from aces_up.core.rules import Rules

Piles = tuple[bytes, ...]  # each pile from bottom to top

# A card is 16 * suit + rank, so a code beats the lower codes that share its high bits.
CODE = {card: 16 * list(Suit).index(card.suit) + card.rank for card in CARDS}
_ALONE = [bytes([code]) for code in range(64)]


def codes(cards: Iterable[Card]) -> bytes:
    return bytes([CODE[card] for card in cards])


def table_of(piles: Sequence[Cards]) -> Piles:
    return tuple(map(codes, piles))


def is_ace(code: int) -> bool:
    return code & 15 == ACE


def size(table: Piles) -> int:
    return sum(map(len, table))


def final_score(table: Piles) -> int:
    return len(CARDS) - size(table)


def unordered(table: Piles) -> Piles:
    """To a player who cannot see the stock, the order of the piles means nothing."""
    return tuple(sorted(table))


def swept(piles: Iterable[bytes]) -> Piles:
    """The table once every beaten card has gone. The order of the discards makes no difference."""
    table = list(piles)
    showing: dict[int, Pile] = {}  # for each suit, the pile with its highest top card so far
    for pile in PILES:
        while table[pile]:
            card = table[pile][-1]
            rival = showing.setdefault(card >> 4, pile)
            if rival == pile:
                break
            if table[rival][-1] < card:
                showing[card >> 4], pile = pile, rival
            table[pile] = table[pile][:-1]
    return tuple(table)


def dealt(table: Piles, row: Sequence[int]) -> Piles:
    """The table after a deal and its discards."""
    return swept([cards + _ALONE[card] for cards, card in zip(table, row, strict=True)])


def uncovering(table: Piles, rules: Rules) -> list[Pile]:
    """The piles whose top card would uncover another by moving into a gap."""
    if all(table):
        return []
    return [
        pile
        for pile, cards in enumerate(table)
        if len(cards) > 1 and (not rules.aces_only or is_ace(cards[-1]))
    ]


def filled(table: Piles, pile: Pile) -> Piles:
    """The table after this pile's top card moves to the leftmost gap, and the discards that follow."""
    piles = list(table)
    piles[pile], piles[table.index(b"")] = table[pile][:-1], table[pile][-1:]
    return swept(piles)


def row_ends(table: Piles, rules: Rules, *, last_row: bool) -> list[Piles]:
    """Every table on which the row can end, each once and unordered, from one with no beaten card."""
    tables = [unordered(table)]
    seen, ends = set(tables), []
    for table in tables:
        piles = uncovering(table, rules)
        if not piles or not (rules.must_fill or last_row):
            ends.append(table)
        for pile in piles:
            after = unordered(filled(table, pile))
            if after not in seen:
                seen.add(after)
                tables.append(after)
    return ends


def best_finish(table: Piles, rules: Rules) -> int:
    """The highest score that the last row allows."""
    return max(map(final_score, row_ends(table, rules, last_row=True)))


def with_discards(position: Position, route: Iterable[Move]) -> tuple[Move, ...]:
    """The moves of a route, with the discards that come before, between and after them."""
    line: list[Move] = []
    for move in route:
        for step in (*position.sweep(), move):
            position = position.play(step)
            line.append(step)
    return (*line, *position.sweep())
