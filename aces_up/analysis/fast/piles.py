"""The four piles as bytes: a fast copy of the rules for players who never slide and discard at once.

The tests compare it with the core.
"""

from collections.abc import Iterable, Sequence

from aces_up.core.cards import ACE, CARDS, Card, Suit
from aces_up.core.moves import PILES, Move, Pile
from aces_up.core.position import Cards, Position
from aces_up.core.rules import Rules

Piles = tuple[bytes, ...]  # each pile from bottom to top

# A card's code is 16 * suit + rank, so it beats the lower codes that have the same high four bits.
CARD_CODE = {card: 16 * list(Suit).index(card.suit) + card.rank for card in CARDS}
_BYTES_BY_CODE = [bytes([code]) for code in range(64)]


def codes(cards: Iterable[Card]) -> bytes:
    """The cards as bytes, one code for each."""
    return bytes([CARD_CODE[card] for card in cards])


def board_of(piles: Sequence[Cards]) -> Piles:
    return tuple(map(codes, piles))


def is_ace(code: int) -> bool:
    return code & 15 == ACE


def card_count(board: Piles) -> int:
    """How many cards are on the board."""
    return sum(map(len, board))


def final_score(board: Piles) -> int:
    """The score if the game ends on this board."""
    return len(CARDS) - card_count(board)


def unordered(board: Piles) -> Piles:
    """The board with its piles sorted. Their order is irrelevant to a player who cannot see the stock."""
    return tuple(sorted(board))


def swept(piles: Iterable[bytes]) -> Piles:
    """The board after every possible discard. The order of the discards makes no difference."""
    board = list(piles)
    showing: dict[int, Pile] = {}  # for each suit, the pile with its highest top card so far
    for pile in PILES:
        while board[pile]:
            card = board[pile][-1]
            rival = showing.setdefault(card >> 4, pile)
            if rival == pile:
                break
            if board[rival][-1] < card:
                showing[card >> 4], pile = pile, rival
            board[pile] = board[pile][:-1]
    return tuple(board)


def dealt(board: Piles, row: Sequence[int]) -> Piles:
    """The board after a deal and its discards."""
    return swept([cards + _BYTES_BY_CODE[card] for cards, card in zip(board, row, strict=True)])


def uncovering(board: Piles, rules: Rules) -> list[Pile]:
    """The piles whose top card would uncover another by moving into a gap."""
    if all(board):
        return []
    return [
        pile
        for pile, cards in enumerate(board)
        if len(cards) > 1 and (not rules.aces_only or is_ace(cards[-1]))
    ]


def filled(board: Piles, pile: Pile) -> Piles:
    """The board after this pile's top card moves to the leftmost gap, and the discards that follow."""
    piles = list(board)
    piles[pile], piles[board.index(b"")] = board[pile][:-1], board[pile][-1:]
    return swept(piles)


def row_ends(board: Piles, rules: Rules, *, last_row: bool) -> list[Piles]:
    """Every board on which the row can end, once each and with sorted piles. `board` has no beaten card."""
    boards = [unordered(board)]
    seen = set(boards)
    ends = []
    for board in boards:
        piles = uncovering(board, rules)
        if not piles or not (rules.must_fill or last_row):
            ends.append(board)
        for pile in piles:
            after = unordered(filled(board, pile))
            if after not in seen:
                seen.add(after)
                boards.append(after)
    return ends


def best_final_score(board: Piles, rules: Rules) -> int:
    """The highest final score that can be reached once the last row has been dealt."""
    return max(map(final_score, row_ends(board, rules, last_row=True)))


def with_discards(position: Position, route: Iterable[Move]) -> tuple[Move, ...]:
    """Fills in the discards that come before, between and after these moves."""
    line: list[Move] = []
    for move in route:
        for step in (*position.sweep(), move):
            position = position.play(step)
            line.append(step)
    return (*line, *position.sweep())
